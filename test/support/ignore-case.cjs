// Preloaded into a script: `docs` opens `Docs`, as it does on macOS and Windows.
const fs = require('node:fs');

for (const name of ['existsSync', 'openSync', 'statSync', 'mkdirSync', 'writeFileSync', 'renameSync']) {
  const real = fs[name];
  const folded = (path) => (typeof path === 'string' ? path.replace(/(?<=[\\/])docs(?=[\\/]|$)/, 'Docs') : path);
  fs[name] = (path, second, ...rest) => real(folded(path), name === 'renameSync' ? folded(second) : second, ...rest);
}
