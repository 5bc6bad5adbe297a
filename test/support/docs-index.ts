import { indexCheck } from '../../src/checks/index/index.ts';
import { runCheck } from '../../src/core/index.ts';
import { documentOf } from '../../src/output/index.ts';
import { contextFor, NOW } from './run.ts';
import { type Files, makeTree } from './tree.ts';

export const INDEX = '.specture/docs-index.yml';
export const REPORT = 'docs/.specture-meta/last-audit.md';
export const HISTORY = 'docs/.specture-meta/audit-history.jsonl';
export const LEARNED = 'docs/.specture-meta/learn-history.jsonl';

export const daysAgo = (days: number) => new Date(Date.parse(NOW) - days * 86_400_000).toISOString().slice(0, 10);

/** A healthy entry, with `fields` as written in YAML. An undefined one is left out. */
export function entry(concept: string, fields: Record<string, string | undefined> = {}) {
  const all = {
    concept,
    file: `docs/${concept}.md`,
    read_when: `Changing ${concept}`,
    tags: '[a]',
    last_verified: daysAgo(1),
    ...fields,
  };
  const lines = Object.entries(all).flatMap(([key, value]) => (value === undefined ? [] : [`${key}: ${value}`]));
  return `  - ${lines.join('\n    ')}\n`;
}

export const indexOf = (...entries: string[]) =>
  `schema_version: 1\nsource_of_truth_dir: docs/\nentries:\n${entries.join('')}`;

export const docs = (...names: string[]) => Object.fromEntries(names.map((name) => [`docs/${name}.md`, `# ${name}\n`]));

/** Audits in this process, in English, and writes nothing. */
export function audit(tree: Files | string): any {
  const root = typeof tree === 'string' ? tree : makeTree(tree);
  return JSON.parse(JSON.stringify(documentOf(runCheck(indexCheck, contextFor(root, { lang: 'en' }), {}))));
}

export const findingsOf = (document, code: string) => document.findings.filter((finding) => finding.code === code);
