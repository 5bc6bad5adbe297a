import { childOf } from '../../../core/index.ts';
import { at, entriesAt, textsAt } from '../data.ts';
import type { Reading } from './reading.ts';

export const MISE_FILES = [
  ...['', '.local', '.dev', '.development', '.ci', '.test'].flatMap((part) => [
    `mise${part}.toml`,
    `.mise${part}.toml`,
  ]),
  ...['mise', '.mise', '.config/mise'].map((folder) => `${folder}/config.toml`),
  '.config/mise.toml',
];
const TASK_FOLDERS = ['mise-tasks', '.mise-tasks', 'mise/tasks', '.mise/tasks', '.config/mise/tasks'];

/** mise merges all of a folder's settings files, and takes each script in certain folders for a task. */
export function readMise(reading: Reading, _file: string, folder: string): void {
  const inFolder = (path: string): string => childOf(folder, path.replace(/^\.\/|\/$/g, ''));
  const define = (tasks: unknown): void => {
    for (const [task, body] of entriesAt(tasks)) reading.define([task, ...textsAt(body, 'alias')]);
  };
  const includes = [...TASK_FOLDERS, '.config/mise/conf.d'];
  const readSettings = (file: string): void => {
    const data = reading.data(file);
    define(at(data, 'tasks'));
    includes.push(...textsAt(data, 'task_config', 'includes'));
  };
  MISE_FILES.map(inFolder).filter(reading.source.isFile).forEach(readSettings);
  for (const include of new Set(includes)) {
    const path = inFolder(include);
    if (include.endsWith('.toml')) define(reading.data(path));
    else if (/[:*{]|^\.\./.test(include)) reading.open();
    else
      for (const file of reading.source.filesBelow(path))
        if (include.endsWith('conf.d')) readSettings(file);
        else if (file.endsWith('.toml')) define(reading.data(file));
        else defineScript(reading, file, file.slice(path.length + 1));
  }
}

function defineScript(reading: Reading, file: string, path: string): void {
  const task = path.replace(/\/_default(?:\.\w+)?$/, '').replaceAll('/', ':');
  const aliases = /^(?:#|\/\/) ?\[?MISE\]? alias(?:es)? ?=(.*)/m.exec(reading.text(file, task) ?? '')?.[1];
  reading.define([task, task.replace(/\.\w+$/, ''), ...(aliases?.match(/[\w:.-]+/g) ?? [])]);
}
