import { indexCheck } from '../checks/index/index.ts';
import { runCheck } from '../core/index.ts';
import { INDEX_FILE } from '../project/docs-index/index.ts';
import { defineCommand } from './shell/index.ts';

export const main = defineCommand({
  name: 'audit-knowledge',
  summary:
    'Audits the docs index for orphans, duplicates, stale entries and uncovered docs. It never changes the index.',
  flags: { 'no-write': { help: 'Write neither the report nor the history, and list the findings instead' } },
  languages: ['es', 'en'],
  markers: [INDEX_FILE],
  run: (context, flags) => runCheck(indexCheck, context, { write: !flags['no-write'] }),
});
