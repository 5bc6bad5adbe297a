import { spawnSync } from 'node:child_process';
import { availableParallelism } from 'node:os';
import fastGlob from 'fast-glob';

// Node 20's runner expands no globs, and passes when it finds no test.
const patterns = process.argv.length > 2 ? process.argv.slice(2) : ['test/**/*.test.ts', '!test/e2e/**'];
const files = fastGlob.sync(patterns, { ignore: ['**/node_modules/**'] }).sort();
if (files.length === 0) throw new Error(`No test file matches ${patterns.join(' ')}`);
const runner = [
  '--import',
  import.meta.resolve('tsx'),
  '--test',
  '--test-reporter=spec',
  `--test-concurrency=${availableParallelism()}`,
];
process.exitCode = spawnSync(process.execPath, [...runner, ...files], { stdio: 'inherit' }).status ?? 1;
