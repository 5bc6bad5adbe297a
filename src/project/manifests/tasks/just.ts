import { beside, type Reading } from './reading.ts';

const RECIPE = /^(?:\[.*\] *)?@?([A-Za-z_][\w-]*)(?:[ \t][^\n]*?)?:(?!=)/;
const ALIAS = /^alias +([\w-]+) *:=/;
const IMPORT = /^import\?? +x?['"](.+?)['"]/;
const MODULE = /^mod\?? +([\w-]+)/;
const SETTING = /^(?:(?:export|set) +)?[\w-]+ *:=/;

export function readJustfile(reading: Reading, file: string): void {
  for (const line of (reading.text(file) ?? '').replaceAll('\\\n', ' ').split('\n')) {
    const imported = IMPORT.exec(line)?.[1];
    const module = MODULE.exec(line)?.[1];
    const recipe = (ALIAS.exec(line) ?? (SETTING.test(line) ? undefined : RECIPE.exec(line)))?.[1];
    if (imported) readJustfile(reading, beside(file, imported));
    else if (module) reading.openings.push((task) => task.split(':', 1)[0] === module);
    else if (/^set +fallback(?! *:= *false)/.test(line)) reading.open();
    else if (recipe) reading.define([recipe]);
  }
}
