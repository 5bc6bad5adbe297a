import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The licence of every package that `scripts/` contains. */
export function licenceNotices(packageFolders: readonly string[]): string {
  const notices = packageFolders.map((folder) => {
    const read = (file: string): string => readFileSync(join(folder, file), 'utf8');
    const { name, version } = JSON.parse(read('package.json')) as { name: string; version: string };
    const licence = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
    if (!licence) throw new Error(`${name} has no licence file`);
    return `${name} ${version}\n\n${read(licence).replaceAll('\r\n', '\n').trim()}\n`;
  });
  return ['scripts/vendor/ contains these packages.\n', ...notices.sort()].join(`\n${'-'.repeat(80)}\n\n`);
}
