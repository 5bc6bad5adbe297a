// Preloaded into a script: makes its Nth change to the disk go wrong, as FAULT=kill:N or FAULT=ENOSPC:N says.
const fs = require('node:fs');

const [kind, at] = process.env.FAULT.split(':');
let count = 0;

for (const name of ['writeFileSync', 'renameSync', 'rmSync', 'mkdirSync']) {
  const real = fs[name];
  fs[name] = (...args) => {
    if ((kind !== 'kill' && name === 'rmSync') || ++count !== Number(at)) return real(...args);
    if (name === 'writeFileSync') real(args[0], args[1].slice(0, args[1].length >> 1), args[2]);
    fs.writeSync(2, 'fault injected\n');
    if (kind === 'kill') process.kill(process.pid, 'SIGKILL');
    throw Object.assign(new Error(kind), { code: kind });
  };
}
