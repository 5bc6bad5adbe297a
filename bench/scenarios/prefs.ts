import { join } from 'node:path';
import { renderCatalog } from '../../src/tools/preferences/index.ts';
import { builtInSchema, type Key, SCHEMA_FILE } from '../../src/project/preferences/index.ts';
import { commitAll, put, type Random, type Scenario, type Size, words } from '../scenario.ts';

const DOMAINS: Record<Size, number> = { small: 1, usual: 10, large: 100, limit: 4000 };
const CATALOG = join('.gsd', 'forge-prefs.jsonc');

function jsonSchemaOf({ types, choices, children, others, ...rest }: Key): object {
  const properties = children && Object.fromEntries([...children].map(([name, key]) => [name, jsonSchemaOf(key)]));
  return { type: types, enum: choices, properties, additionalProperties: others !== undefined, ...rest };
}

const domainNames = (size: Size, random: Random): string[] =>
  Array.from({ length: DOMAINS[size] }, (_, index) => `${words(random, 1)}-${index}`);

function catalog(size: Size, random: Random): string {
  const tiers = { standard: ['claude-sonnet-5'], heavy: ['claude-opus-5', 'gpt-5'], fallback: 'claude-sonnet-5' };
  const routing = Object.fromEntries(domainNames(size, random).map((name) => [name, { executor: tiers }]));
  return renderCatalog(builtInSchema(), SCHEMA_FILE, { main_branch: 'main', review: { rounds: 2 }, routing });
}

function markdown(size: Size, random: Random): string {
  const routes = domainNames(size, random).map(
    (name) => `## ${name}\n\n${words(random, 30)}\n\n\`\`\`
routing:
  ${name}:
    executor:
      standard: claude-sonnet-5  # ${words(random, 3)}
      heavy: [claude-opus-4-8[1m], gpt-5]
\`\`\`\n`,
  );
  return ['# Preferences\n\nmain_branch: main\n\nreview:\n  rounds: 2\n', ...routes].join('\n');
}

export const scenarios: Scenario[] = [
  {
    name: 'prefs',
    make({ project, home }, size, random) {
      put(home, `.claude/${SCHEMA_FILE}`, JSON.stringify(jsonSchemaOf(builtInSchema().root), null, 2));
      put(home, '.claude/forge-agent-prefs.jsonc', catalog(size, random));
      // Without its banner, a section is missing.
      put(project, CATALOG, catalog(size, random).replace(/\/\/ ── (?:retry|verify|app) .*/g, ''));
      return `two catalogs of ${DOMAINS[size]} routing domains`;
    },
    runs: [
      { script: 'forge-prefs', args: ['--resolved'], target: 2 },
      { script: 'forge-prefs-scaffold', args: ['--diff', CATALOG] },
      { script: 'forge-prefs', args: ['--rescaffold', CATALOG, '--write'], writes: true },
      { script: 'forge-prefs-migrate', args: ['--set', 'review.rounds=3'], writes: true },
    ],
  },
  {
    name: 'prefs-legacy',
    make(place, size, random) {
      put(place.home, '.claude/forge-agent-prefs.md', markdown(size, random));
      put(place.project, '.gsd/claude-agent-prefs.md', markdown(size, random));
      commitAll(place);
      put(place.project, '.gsd/prefs.local.md', 'auto_push: true\n');
      return `two Markdown files of ${DOMAINS[size]} routing domains`;
    },
    runs: [
      { script: 'forge-prefs', args: ['--resolved'], target: 2 },
      { script: 'forge-prefs-migrate', args: ['--dry-run', '--json'] },
      { script: 'forge-prefs-migrate', args: ['--json'], writes: true },
    ],
  },
];
