import { readdirSync } from 'node:fs';
import { join, posix, relative, resolve, sep } from 'node:path';
import { build, type BuildOptions, type Plugin } from 'esbuild';
import { rulesByCommand } from '../src/checks/index.ts';

export const ROOT = resolve(import.meta.dirname, '..');

const LIBRARIES = [
  '@rgrove/parse-xml',
  'diff',
  'entities',
  'fast-glob',
  'fastest-levenshtein',
  'github-slugger',
  'gray-matter',
  'ignore',
  'js-yaml',
  'jsonc-parser',
  'picomatch',
  'semver',
  'smol-toml',
  'unbash',
  'valibot',
  'yaml',
];

// The browser build is the same parser as ES modules, so it tree-shakes, and it does not read the environment per token.
const ALIASES = { yaml: './node_modules/yaml/browser/index.js' };

const REQUIRE = /^var (\w+) = ((?:__toESM\()?require\("([^"]+)"\)(?:, 1\)|\))?);$/gm;

// esbuild makes each export a getter, which V8 cannot inline. Node finds the public library's names only in that form.
const PLAIN_EXPORTS = 'module.exports = { ...module.exports };\n';

const OPTIONS = {
  absWorkingDir: ROOT,
  bundle: true,
  format: 'cjs',
  platform: 'node',
  target: 'node20',
  // jsonc-parser's main file requires its parts in a way that no bundler can follow.
  mainFields: ['module', 'main'],
  charset: 'utf8',
  legalComments: 'none',
  preserveSymlinks: true,
  write: false,
  metafile: true,
} as const satisfies BuildOptions;

export interface Bundles {
  /** Contents by path under `scripts/`. */
  files: Map<string, string>;
  /** The folders of the packages that they contain. */
  packages: Set<string>;
}

/** One script for each command, and one file for each source folder with an `index.ts` and for each library. */
export async function makeBundles(): Promise<Bundles> {
  const sources = readdirSync(join(ROOT, 'src'), { recursive: true, encoding: 'utf8' })
    .map((path) => `src/${path.replaceAll(sep, '/')}`)
    .sort();
  const outputOf = new Map<string, string>(LIBRARIES.map((name) => [name, `vendor/${name}.js`]));
  for (const source of sources) {
    const folder = /^src\/(?:commands\/)?(.+)\/index\.ts$/.exec(source)?.[1]?.replaceAll('/', '-');
    const command = /^src\/commands\/([^/]+)\.ts$/.exec(source)?.[1];
    if (folder) outputOf.set(source, `lib/${folder}.js`);
    else if (command) outputOf.set(source, `${command}.js`);
  }

  const codes = [...new Set([...rulesByCommand().values()].flat().map(({ code }) => code))];
  const files = new Map<string, string>();
  const bundleOf = new Map<string, string>();
  const usedNames = new Map<string, Set<string>>();
  for (const [source, output] of outputOf) {
    if (!source.startsWith('src/')) continue;
    const isScript = !output.includes('/');
    const { outputFiles, metafile } = await build({
      ...OPTIONS,
      entryPoints: [source],
      define: { ALL_CODES: JSON.stringify(codes) },
      plugins: [linkToOthers(output, outputOf)],
      banner: { js: isScript ? '#!/usr/bin/env node' : '' },
      footer: { js: isScript ? 'if (require.main === module) main(process.argv.slice(2));' : '' },
    });
    const stray = Object.keys(metafile.inputs).find((input) => input.includes('node_modules/'));
    if (stray) throw new Error(`${source} bundles ${stray}: add its package to LIBRARIES`);
    for (const input of Object.keys(metafile.inputs).filter((path) => path.startsWith('src/'))) {
      if (bundleOf.has(input))
        throw new Error(`${input} is in ${bundleOf.get(input)} and ${output}: import it through an index.ts`);
      bundleOf.set(input, output);
    }
    const code = outputFiles[0]?.text ?? '';
    noteUsedNames(code, usedNames);
    files.set(output, loadOnFirstUse(code) + (/^lib\/(?!library)/.test(output) ? PLAIN_EXPORTS : ''));
  }

  const packages = new Set<string>();
  for (const name of LIBRARIES) {
    const used = [...(usedNames.get(name) ?? [])].sort();
    const contents = used.includes('default')
      ? `import library from '${name}'; module.exports = library;`
      : `export { ${used.join(', ')} } from '${name}';`;
    const output = `vendor/${name}.js`;
    const { outputFiles, metafile } = await build({
      ...OPTIONS,
      stdin: { contents, resolveDir: ROOT },
      alias: ALIASES,
      plugins: [linkToOthers(output, outputOf)],
    });
    files.set(output, outputFiles[0]?.text ?? '');
    for (const input of Object.keys(metafile.inputs)) {
      const folder = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input)?.[0];
      if (folder) packages.add(folder);
    }
  }
  return { files, packages };
}

/** An import of what another bundle holds becomes a `require` of that bundle. */
function linkToOthers(output: string, outputOf: ReadonlyMap<string, string>): Plugin {
  return {
    name: 'link-to-other-bundles',
    setup(builder) {
      builder.onResolve({ filter: /./ }, ({ path, resolveDir }) => {
        if (path === 'js-yaml' && resolveDir.includes('gray-matter')) return { path: join(ROOT, 'build/empty.cjs') };
        const source = path.startsWith('.') ? relative(ROOT, resolve(resolveDir, path)).replaceAll(sep, '/') : path;
        const target = outputOf.get(source);
        if (!target || target === output) return undefined;
        return { path: posix.relative(posix.dirname(output), target).replace(/^(?!\.)/, './'), external: true };
      });
    },
  };
}

/** Collects which exports of each library our code uses, so that the rest can be left out. */
function noteUsedNames(code: string, usedNames: Map<string, Set<string>>): void {
  for (const [, variable, , path = ''] of code.matchAll(REQUIRE)) {
    const library = /vendor\/(.*)\.js$/.exec(path)?.[1];
    if (!library) continue;
    const uses = [...code.matchAll(new RegExp(String.raw`(?<![\w$])${variable}\.(\w+)`, 'g'))].map(
      (use) => use[1] ?? '',
    );
    usedNames.set(library, new Set([...(usedNames.get(library) ?? []), ...uses]));
  }
}

/** Start-up is most of a run, so each import is a stand-in that replaces itself with the module on first use. */
function loadOnFirstUse(code: string): string {
  return code.replace(REQUIRE, 'var $1 = new Proxy({}, { get: (_, name) => ($1 = $2)[name] });');
}
