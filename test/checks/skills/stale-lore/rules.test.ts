import assert from 'node:assert/strict';
import { test } from 'node:test';
import { withdrawal } from '../../../../src/tools/withdrawal/index.ts';
import { cases } from '../../../support/cases.ts';
import { BLOCK, json, makeKit, receipt, receiptFile, skills, staleLore } from './support.ts';

const ledgerOf = (skill: string) => ({
  '.lore/ejercido.json': json({ version: 1, capacidades: { [skill]: { ejercido: 'ejercido' } } }),
});

cases(withdrawal, {
  'a withdrawn skill that cannot be measured has not returned': {
    files: { ...skills(['a']), 'CHANGELOG.md': '## Withdrawn capabilities\n\n- **a**: withdrawn on 2026-01-01.\n' },
    finds: [],
  },
  'a sealed receipt of a skill in use is no news': {
    files: {
      ...skills(['use-lore']),
      ...ledgerOf('use-lore'),
      ...receiptFile('use-lore', receipt('use-lore', { digest: 'x' })),
      'CLAUDE.md': BLOCK,
    },
    finds: [],
  },
  'evidence is called weak only where it is absent': {
    files: { ...skills(['brainstorming-lore']), ...ledgerOf('brainstorming-lore'), 'acuerdo.md': '# Acuerdo\n' },
    finds: [],
  },
  'a kit with no artifact at all asks for a tree': { files: skills(['use-lore', 'vespi']), finds: ['needs-tree'] },
});

test('the ledger is written before any file whose date it keeps', () => {
  const { changes }: any = staleLore(makeKit(['vespi'], receiptFile('vespi', receipt('vespi', {}, 40)))).fields;
  assert.deepEqual(
    changes.map(({ file }) => file),
    ['.lore/ejercido.json', '.lore/receipts/vespi.json', 'CHANGELOG.md'],
  );
});
