// What is done to esbuild's output so that it starts quickly. Start-up is most of a run.

const REQUIRE = /^var (\w+) = ((?:__toESM\()?require\("([^"]+)"\)(?:, 1\)|\))?);\n/gm;
const EXPORTS =
  /^var (\w+_exports) = \{\};\n(?:__export\(\1, \{\n([^}]*)\}\);\n)?module\.exports = __toCommonJS\(\1\);\n/m;
const HELPERS = /^var __\w+ = [^]*?(?=^\/\/ )/m;

const usesOf = (variables: string): RegExp => new RegExp(String.raw`(?<![\w$])(${variables})\.(\w+)`, 'g');

/** The names that a bundle takes from each file that it requires. */
export function importsOf(code: string): { path: string; name: string }[] {
  return [...code.matchAll(REQUIRE)].flatMap(([, variable = '', , path = '']) =>
    [...code.matchAll(usesOf(variable))].map(([, , name = '']) => ({ path, name })),
  );
}

/** The exported names, each with the expression that holds it. */
export function exportsOf(code: string): Map<string, string> {
  const rows = (EXPORTS.exec(code)?.[2] ?? '').matchAll(/(\w+): \(\) => ([\w.]+)/g);
  return new Map([...rows].map(([, name = '', value = '']) => [name, value]));
}

/** esbuild makes each export a getter, which is slow to define and which V8 cannot inline. */
export function withPlainExports(code: string): string {
  if (!EXPORTS.test(code) || code.includes('__reExport(')) throw new Error('A bundle must name each of its exports');
  const members = [...exportsOf(code)].map(([name, value]) => `  ${name === value ? name : `${name}: ${value}`},\n`);
  const body = code.replace(EXPORTS, '');
  const withoutHelpers = body.replace(HELPERS, '');
  const needsHelpers = /\b__[a-z]\w+\(/.test(withoutHelpers);
  return `${needsHelpers ? body : withoutHelpers}module.exports = {\n${members.join('')}};\n`;
}

/**
 * Each required file gets one stand-in, which replaces itself with the module on first use.
 * `holderOf` may send a name to another file than the one that was required.
 */
export function loadingOnFirstUse(code: string, holderOf: (path: string, name: string) => string): string {
  const required = new Map(
    [...code.matchAll(REQUIRE)].map(([, variable = '', call = '', path = '']) => [variable, { call, path }]),
  );
  const standIns = new Map<string, string>();
  const standInFor = (call: string, path: string): string => {
    const name = `import_${path.replace(/^.*\/|\.js$/g, '').replace(/\W/g, '_')}${call.startsWith('__') ? '_esm' : ''}`;
    if ((standIns.get(name) ?? call) !== call) throw new Error(`Two imports would be called ${name}`);
    standIns.set(name, call);
    return name;
  };
  // A namespace import has a name of the author's choice, which a search cannot safely replace.
  const isGenerated = (variable: string): boolean => variable.startsWith('import_');
  for (const [variable, { call }] of required) if (!isGenerated(variable)) standIns.set(variable, call);
  const body = code
    .replace(REQUIRE, '')
    .replace(usesOf(String.raw`import_\w+`), (use, variable: string, name: string) => {
      const { call, path } = required.get(variable) ?? {};
      if (!call || !path) return use;
      const holder = holderOf(path, name);
      return `${standInFor(call.replace(path, holder), holder)}.${name}`;
    });
  const declarations = [...standIns].map(
    ([name, call]) => `var ${name} = new Proxy({}, { get: (_, name) => (${name} = ${call})[name] });\n`,
  );
  return `"use strict";\n${declarations.join('')}${body.replace(/^"use strict";\n/, '')}`;
}
