import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const DECLARATION =
  /^(?:\/\*\*(?:[^*]|\*(?!\/))*\*\/\n)?export (?:declare )?(?:function|const|interface|type) (\w+).*\n(?:[ }].*\n)*/gm;

/**
 * One self-contained declaration file for `specture/stale-lore`: its exports and the types that they name. The
 * compiler's own output would import the whole source, and libraries that the package does not install.
 */
export function libraryTypes(root: string): string {
  const output = mkdtempSync(join(tmpdir(), 'specture-types-'));
  try {
    const flags = [
      '--noEmit',
      'false',
      '--noCheck',
      '--declaration',
      '--emitDeclarationOnly',
      '--rootDir',
      '.',
      '--outDir',
      output,
    ];
    execFileSync(process.execPath, ['build/node_modules/typescript/bin/tsc', ...flags], {
      cwd: root,
      stdio: 'inherit',
    });
    const entry = readFileSync(join(output, 'src/commands/library/index.d.ts'), 'utf8');
    const engine = readdirSync(join(output, 'src/project/kit'), { recursive: true, encoding: 'utf8' })
      .filter((path) => path.endsWith('.d.ts'))
      .sort()
      .map((path) => readFileSync(join(output, 'src/project/kit', path), 'utf8'));
    const declarations = new Map(
      [...[...engine, entry].join('').matchAll(DECLARATION)].map(([text, name]) => [name, text]),
    );
    const namesIn = (text: string): string[] => text.replace(/\/\*\*.*?\*\//gs, '').match(/\w+(?![\w?:])/g) ?? [];
    const wanted = new Set(namesIn(entry));
    for (const name of wanted) for (const used of namesIn(declarations.get(name) ?? '')) wanted.add(used);
    const isOwn = (name: string): boolean => namesIn(entry).includes(name);
    return `${[...wanted].map((name) => (isOwn(name) ? declarations.get(name) : declarations.get(name)?.replace(/^export /m, '')) ?? '').join('')}export {};\n`;
  } finally {
    rmSync(output, { recursive: true });
  }
}
