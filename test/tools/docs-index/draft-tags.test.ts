import assert from 'node:assert/strict';
import { test } from 'node:test';
import { draftIndex } from '../../../src/tools/docs-index/index.ts';
import { indexedFiles } from '../../../src/project/docs-index/index.ts';
import { contextFor, run, runJson } from '../../support/run.ts';
import { commit, type Files, makeTree, SAVED_AS, savedAs, snapshot } from '../../support/tree.ts';
import { audit, docs, entry, findingsOf, INDEX, indexOf } from '../../support/docs-index.ts';

const draft = (root: string, write = false): any => draftIndex(contextFor(root), { write }).fields;
const entryOf = (file: string, text: string, more: Files = {}) =>
  draft(makeTree({ [`docs/${file}`]: text, ...more })).entries[0];

for (const [file, text, tag] of [
  ['seguridad/rotacion.md', '# Claves', 'security'],
  ['02-Arquitectura/capas/x.md', '', 'architecture'],
  ['BD/pedidos.md', '', 'database'],
  ['Integración/banco.md', '', 'external-integration'],
  ['deuda_tecnica/x.md', '', 'tech-debt'],
  ['Flujos/alta.md', '', 'functionalities'],
  ['QA/x.md', '', 'testing'],
  ['equipo/x.md', '', 'team'],
  ['sécurité/x.md', '', 'security'],
  ['convenciones.md', '', 'conventions'],
  ['x.md', '# Hoja de ruta', 'roadmap'],
  ['pedidos.md', '# Pedidos\n\nLa base de datos tiene una tabla por tienda.', 'database'],
  ['login.md', '# Login\n\nAuthentication comes first, then permissions.', 'security'],
  ['despliegue.md', '', 'infra'],
  ['push.md', '# Push\n\nIt works on Android and iOS.', 'mobile'],
] as const)
  test(`${file} gets the tag ${tag}`, () => assert.ok(entryOf(file, text).tags.includes(tag)));

test('part of a word, one keyword, everyday words and code give no category', () => {
  for (const text of ['The database is elsewhere.', 'The team has a plan, a plan and a table.', '```\ndb db\n```'])
    assert.deepEqual(entryOf('feedback/author.md', text).tags, ['feedback', 'author']);
});

test('a doc is tagged with the modules of the code that it names', () => {
  for (const [path, tags] of [
    ['src/billing/round.ts', ['billing']],
    ['src/billing.ts', ['billing']],
    ['packages/shop/src/order_items/a.py', ['shop', 'order_items']],
    ['src/main/java/com/acme/billing/Round.java', ['billing']],
    ['src/Acme.Billing/Round.cs', ['billing']],
    ['apps/web/src/index.ts', ['web', 'frontend']],
    ['src/utils/index.ts', []],
  ] as const)
    assert.deepEqual(entryOf('rounding.md', `See \`${path}\`.`, { [path]: '' }).tags, ['rounding', ...tags], path);
});

test('code that git ignores names no module', () => {
  const root = makeTree({ 'docs/cart.md': 'See `src/secret/a.ts`.', 'src/secret/a.ts': '', '.gitignore': 'secret\n' });
  commit(root);
  assert.deepEqual(draft(root).entries[0].tags, ['cart']);
});

const RECORDS = {
  'docs/plans/rollout.md': '# Rollout\n\n**Status:** ✅ Done\n',
  'docs/Planes/cobros.md': '---\nestado: Completado\n---\n# Cobros\n',
  'docs/move-plan.md': '# Moving\n\n- [x] Pack\n- [X] Drive\n',
  'docs/plans/2025-01-02-cart.md': '# Cart\n\nFirst the form.\n',
  'docs/plans/completed/cart.md': '# Cart\n',
  'docs/plans/decision-log.md': '# The decision log\n\nStatus: shipped\n',
  'docs/2026-05-01-postgres.md': '# Postgres\n\nStatus: done\n',
  'docs/novedades.md': '# Novedades\n\n## Marzo de 2026\n',
  'docs/CHANGELOG.md': '# Changelog\n\n## [1.2.0]\n',
  'docs/releases/v2.1.mdx': '# Credit notes\n',
  'docs/notas.md': '# Notas de la versión 3.1\n',
  'docs/adr/0003-cron.md': '# 3. Cron\n\n## Status\n\nAccepted\n\nSuperseded by [7](0007.md)\n\n## Decision\n',
  'docs/decisiones/4.md': '# Colas\n\n| Estado | Reemplazada por la 9 |\n',
  'docs/rfcs/5.md': '# Queues\n\n- Status: REJECTED\n',
  'docs/queues.md': '# Queues\n\n> **Superseded by** [jobs](jobs.md).\n',
  'docs/_archive/billing.md': '# Billing\n',
  'docs/actas/2026-06-01.md': '# Lunes\n',
};
const LIVING = {
  'docs/plans/2025-01-02-open.md': '# Open\n\n- [x] Pack\n- [ ] Drive\n',
  'docs/plans/2025-01-03-going.md': '# Going\n\nStatus: in progress\n\n- [x] Pack\n',
  'docs/plans/2026-06-10-new.md': '# New\n',
  'docs/plans/phases.md': '# Phases\n\n## Phase 1\n\nStatus: done\n\n## Phase 2\n',
  'docs/plans.md': '# Plans and prices\n',
  'docs/recovery-plan.md': '# Recovery plan\n\nStatus: complete\n',
  'docs/adr/2024-05-02-jobs.md': '# Jobs\n\n## Status\n\nAccepted. Supersedes ADR 3\n',
  'docs/adr/0008.md': '# Locks\n\nStatus: Partially superseded by ADR 9\n',
  'docs/adr/template.md': '# Title\n\nStatus: superseded | accepted\n',
  'docs/scheduled-tasks.md': '# Scheduled tasks\n\nStatus: Implemented\n',
  'docs/seat-plans.md': '# Seat plans\n\nStatus: shipped\n',
  'docs/refunds.md': '# Refunds\n\nStatus: Implemented\n',
  'docs/old-api.md': '---\nstatus: deprecated\n---\n# The first API\n',
  'docs/releases/process.md': '# Cutting a release\n\n## 1.2 Tagging\n',
  'docs/writing-release-notes.md': '# Writing release notes\n',
  'docs/features/changelog.md': '# The changelog widget\n',
  'docs/mail/archive/restore.md': '# Restoring mail\n',
  'docs/api/2024-06-20.md': '# The API\n',
  'docs/reports/sales.md': '# The sales report\n',
};

test('dated records, and no living doc, are kept from the tags that agents are picked by', () => {
  const files = { ...RECORDS, ...LIVING };
  for (const tree of [files, ...Object.values(SAVED_AS).map((save) => savedAs(files, save))]) {
    const records = draft(makeTree(tree)).entries.filter(({ tags }) => tags.includes('historical-record'));
    assert.deepEqual(records.map(({ file }) => file).sort(), Object.keys(RECORDS).sort());
    assert.ok(records.every(({ tags }) => tags.every((tag) => tag.includes('record'))));
  }
});

test('a record is covered, never goes stale, and has no references to keep true', () => {
  const cwd = makeTree({ ...RECORDS, ...docs('billing') });
  draft(cwd, true);
  const { audit: row } = runJson('audit-knowledge', ['--no-write', '--now', '2028-01-01'], { cwd });
  assert.deepEqual([row.uncovered, row.stale, row.health_score], [[], { '180d': [], '365d': ['billing'] }, 97]);
  assert.deepEqual(indexedFiles(contextFor(cwd).workspace), ['docs/billing.md']);
});

test("read_when has joining words only in the doc's own language", () => {
  for (const [text, opening] of [
    ['## Requisitos\n\n## Pasos', 'Tema. Requisitos; Pasos.'],
    ['La facture est émise en fin de mois, dès que la commande se termine.', 'Tema. La'],
    ['La fattura viene emessa alla fine del mese, con un solo invio per cliente.', 'Tema. La'],
    ['De factuur is in de map en wordt aan het eind van de maand verstuurd.', 'Tema. De'],
    ['Die Rechnung wird in der Nacht an den Kunden geschickt.', 'Tema. Die'],
    ['La factura es genera al final del mes i la rep el client per correu.', 'Tema. La'],
    ['Счёт выставляется в конце каждого месяца.', 'Tema. Счёт'],
    ['La factura se emite al final del mes y llega por correo.', 'Al trabajar en'],
    ['A fatura é emitida no fim do mês, com um só envio.', 'Ao trabalhar em'],
    ['The invoice is issued at the end of the month.', 'Working on'],
  ] as const)
    assert.equal(entryOf('tema.md', `# Tema\n\n${text}\n`).read_when.slice(0, opening.length), opening);
  assert.equal(entryOf('README.md', '# Índice\n').read_when, 'Índice.');
});

test('an .mdx doc is drafted, and reported without changing the score', () => {
  const root = makeTree({
    [INDEX]: indexOf(entry('a')),
    ...docs('a'),
    'docs/Refunds.MDX': "import A from 'a'\n\n# Refunds\n",
  });
  const report = audit(root);
  assert.deepEqual(
    [findingsOf(report, 'uncovered-mdx').map(({ file }) => file), report.audit.health_score, report.coverage.docs],
    [['docs/Refunds.MDX'], 100, 2],
  );
  assert.equal(draft(root, true).entries[0].concept, 'refunds');
  assert.deepEqual(audit(root).findings, []);
});

test('a preview shows the diff, and a page the lines that it would take away', () => {
  const cwd = makeTree({ [INDEX]: 'source_of_truth_dir: gone/\nentries: []\n', ...docs('a') });
  const before = snapshot(cwd);
  const { patch, report } = runJson('docs-index', ['draft', '--dry-run'], { cwd });
  assert.match(patch, /^-source_of_truth_dir: gone\/\n[^]*^\+ {2}- concept: a$/m);
  assert.ok(report.includes(patch));
  const page = JSON.parse(run('docs-index', ['draft', '--brief', '--page', '1'], { cwd }).stdout);
  assert.match(page.report, /^-source_of_truth_dir: gone\/$/m);
  assert.deepEqual(snapshot(cwd), before);
});

test('a long preview keeps its deletions in the brief form', () => {
  const names = Array.from({ length: 80 }, (_, n) => `doc-${n}`);
  const long = `Changing ${'the rules of '.repeat(15)}it`;
  const entries = [...names.map((name) => entry(name)), entry('last', { read_when: 'Written by a person' })];
  const cwd = makeTree({ [INDEX]: indexOf(...entries), ...docs(...names, 'last') });
  const operations = [
    ...names.map((concept) => ({ op: 'update', concept, read_when: long })),
    { op: 'remove', concept: 'last' },
  ];
  const brief = JSON.parse(
    run('docs-index', ['apply', '-', '--dry-run', '--brief'], { cwd, input: JSON.stringify(operations) }).stdout,
  );
  assert.ok(brief.omittedFrom.report > 0);
  assert.match(brief.report, /^- +read_when: Written by a person$/m);
});

test('an embedded image of megabytes does not stop a draft', () => {
  assert.equal(
    entryOf('cart.md', `# Cart\n\n![Screen](data:image/png;base64,${'A/b9'.repeat(2_300_000)})\n`).concept,
    'cart',
  );
});
