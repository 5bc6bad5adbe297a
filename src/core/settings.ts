import * as v from 'valibot';
import { FileFailure } from './failure.ts';
import type { Workspace } from './files/workspace.ts';
import { isSimpleGlob } from './formats/globs.ts';
import { validate } from './formats/schema.ts';
import { parseYaml } from './formats/yaml.ts';
import { LANGUAGES, type Language } from './language.ts';

const SETTINGS_FILE = '.specture/checks.yml';

export interface Settings {
  lang?: Language | undefined;
  ignore?: string[] | undefined;
  ignore_references?: string[] | undefined;
}

/** A function, so that a project without settings loads no library for them. */
export function settingsSchema(): v.GenericSchema<unknown, Settings> {
  const patterns = (description: string): v.GenericSchema<unknown, string[] | undefined> =>
    v.optional(v.pipe(v.array(v.pipe(v.string(), v.minLength(1))), v.description(description)));
  return v.strictObject({
    lang: v.optional(v.pipe(v.picklist(LANGUAGES), v.description('The language of reports.'))),
    ignore: patterns('Files or folders that need no index entry and are not searched for references.'),
    ignore_references: patterns('References that are never reported, as written or as resolved.'),
  });
}

export function readSettings(workspace: Workspace): Settings {
  const text = workspace.read(SETTINGS_FILE);
  if (text === undefined) return {};
  const document = parseYaml(text, SETTINGS_FILE);
  const settings = validate(settingsSchema(), document);
  for (const key of ['ignore', 'ignore_references'] as const) {
    const position = settings[key]?.findIndex((pattern) => !isSimpleGlob(pattern)) ?? -1;
    const detail = `${key}: a pattern may have 400 characters, five wildcards and four {a,b} groups`;
    if (position >= 0) throw new FileFailure('file-invalid', SETTINGS_FILE, detail, document.lineOf([key, position]));
  }
  return settings;
}
