import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { execute, median } from './measure.ts';
import { PEER } from './scenarios/references.ts';

const { values: flags, positionals: folders } = parseArgs({
  allowPositionals: true,
  options: { rounds: { type: 'string', default: '5' } },
});
const ours = [process.execPath, join(import.meta.dirname, '../scripts/check-refs.js'), '--json'];
const peer = join(import.meta.dirname, 'peers/node_modules/.bin', PEER.program);

if (folders.length === 0 || !existsSync(peer)) {
  console.error(
    'Usage: npm ci --prefix bench/peers && npm run tool -- tsx bench/repositories.ts [--rounds N] FOLDER...',
  );
  process.exit(2);
}

const row = (name: string, [own = 0, theirs = 0]: number[]): string =>
  `| ${name} | ${own.toFixed(0)} | ${theirs.toFixed(0)} | ${(own / theirs).toFixed(2)} |`;

const home = mkdtempSync(join(tmpdir(), 'specture-bench-'));
try {
  console.log(`| Folder | check-refs, ms | ${PEER.program}, ms | Ratio |\n|---|--:|--:|--:|`);
  const medians = folders.map((folder) => {
    const place = { project: resolve(folder), home };
    // The two take turns, so that a busy moment slows both.
    const rounds = Array.from({ length: Number(flags.rounds) }, () =>
      [ours, [peer, ...PEER.args]].map((command) => execute(command, place).milliseconds),
    );
    const times = [0, 1].map((index) => median(rounds.map((round) => round[index] ?? 0)));
    console.log(row(basename(place.project), times));
    return times;
  });
  const totals = [0, 1].map((index) => medians.reduce((sum, times) => sum + (times[index] ?? 0), 0));
  console.log(row('Total', totals));
} finally {
  rmSync(home, { recursive: true, force: true });
}
