import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { NOW, REPOSITORY, scratchEnv } from '../../../support/run.ts';
import { makeTree, readFile, snapshot } from '../../../support/tree.ts';
import { BLOCK, daysAgo, makeKit, receipt, receiptFile } from './support.ts';

Object.assign(process.env, scratchEnv());
const LIBRARY = join(REPOSITORY, 'scripts/lib/library.js');
const lore = createRequire(import.meta.url)(LIBRARY);
const ahora = new Date(NOW);

test('every name can be imported, as well as required', () => {
  const names = [
    'STALE_POR_DEFECTO_DIAS',
    'buscaRastroCapacidad',
    'diasSinRastro',
    'ejecutaRetiro',
    'ejecutaStaleLore',
    'leeCapacidadesCentrales',
    'marcaEjercido',
    'verificaStale',
  ];
  assert.deepEqual(Object.keys(lore).sort(), names);
  const script = `import { ${names.join()} } from '${pathToFileURL(LIBRARY).href}'; console.log(STALE_POR_DEFECTO_DIAS, typeof verificaStale)`;
  assert.equal(
    execFileSync(process.execPath, ['--input-type=module', '-e', script], { encoding: 'utf8' }),
    '7 function\n',
  );
});

test('leeCapacidadesCentrales derives a sorted list', () => {
  assert.deepEqual(lore.leeCapacidadesCentrales(makeKit(['x', 'a'], { 'skills/empty/': '', 'skills/README.md': '' })), [
    'a',
    'x',
  ]);
  assert.deepEqual(lore.leeCapacidadesCentrales(makeTree()), []);
});

test('buscaRastroCapacidad', () => {
  const none = { encontrado: false, ultimoUso: null, fuentes: [], sinDetector: false };
  const tree = makeTree({ ...receiptFile('vespi', [receipt('vespi')]), 'FASES.md': 'use-lore' });
  assert.deepEqual(lore.buscaRastroCapacidad('vespi', tree, { ahora }), {
    ...none,
    encontrado: true,
    ultimoUso: daysAgo(2),
    fuentes: ['recibos:kernel'],
  });
  for (const root of [tree, makeTree()]) assert.deepEqual(lore.buscaRastroCapacidad('use-lore', root), none);
  assert.deepEqual(lore.buscaRastroCapacidad('create-project', tree), { ...none, sinDetector: true });
  assert.ok(lore.buscaRastroCapacidad('use-lore', tree, { arboles: [makeTree({ 'CLAUDE.md': BLOCK })] }).encontrado);
  const unreadable = lore.buscaRastroCapacidad('vespi', makeTree({ '.lore/receipts/a.json': '{' }));
  assert.deepEqual([unreadable, lore.verificaStale('vespi', unreadable).stale], [{ ...none, sinMedir: true }, false]);
});

test('diasSinRastro rounds down, and invents nothing', () => {
  const dates = [daysAgo(10.9), new Date(daysAgo(10)), ahora, null, undefined, 'soon', new Date(Number.NaN)];
  assert.deepEqual(
    dates.map((date) => lore.diasSinRastro(date, ahora)),
    [10, 10, 0, null, null, null, null],
  );
});

test('marcaEjercido returns a copy of the same shape', () => {
  const original = Object.freeze(receipt('vespi'));
  assert.deepEqual(lore.marcaEjercido(original, 'ejercido', ahora), {
    ...original,
    ejercido: 'ejercido',
    ejercido_en: daysAgo(0),
  });
  const [marked] = lore.marcaEjercido([original], 'stale');
  assert.ok(marked.ejercido === 'stale' && Date.parse(marked.ejercido_en));
  assert.throws(() => lore.marcaEjercido(original, 'used'), TypeError);
});

test('verificaStale', () => {
  for (const [options, expected] of [
    [{ ultimoUso: daysAgo(10), umbralDias: 7 }, [true, 10, false, 7]],
    [{ ultimoUso: daysAgo(3), umbralDias: 7 }, [false, 3, false, 7]],
    [{ ultimoUso: daysAgo(8) }, [true, 8, false, 7]],
    [{ ultimoUso: daysAgo(1), umbralDias: 0 }, [true, 1, false, 0]],
    [{ ultimoUso: null }, [true, null, true, 7]],
    [{ ultimoUso: null, encontrado: true }, [false, null, false, 7]],
    [{ sinDetector: true }, [false, null, false, 7]],
  ] as const) {
    const { stale, dias, nuncaEjercida, umbral } = lore.verificaStale('x', { ...options, ahora });
    assert.deepEqual([stale, dias, nuncaEjercida, umbral], expected);
  }
});

test('ejecutaRetiro writes each entry once', () => {
  const kit = makeTree();
  const entries = [
    { capacidad: 'a', fecha: NOW, diasSinUso: 15, razon: 'Nadie\nla usa', reemplazo: null },
    { capacidad: 'b', fecha: ahora, diasSinUso: 20, razon: '', reemplazo: 'c' },
  ];
  for (const list of [[...entries, ...entries], entries]) assert.equal(lore.ejecutaRetiro(kit, list), undefined);
  assert.match(
    readFile(kit, 'CHANGELOG.md'),
    /^# Changelog\n\n## Capacidades retiradas\n\n- \*\*a\*\*.*2026-06-15.*15 días.*Nadie.*\n.*sin soporte.\n- \*\*b\*\*.*20 días.*\n {2}Migración.*`c`.\n$/,
  );
});

test('ejecutaStaleLore does as specified, even where the command would ask for a tree', () => {
  const kit = makeKit(['save-to-lore']);
  const before = snapshot(kit);
  const { retiros, dryRun } = lore.ejecutaStaleLore(kit, {
    ahora,
    dryRun: true,
    reemplazos: { 'save-to-lore': 'next' },
  });
  assert.deepEqual([retiros[0].diasSinUso, retiros[0].reemplazo, dryRun, snapshot(kit)], [null, 'next', true, before]);
  lore.ejecutaStaleLore(kit);
  assert.match(readFile(kit, 'CHANGELOG.md'), /save-to-lore/);

  const [used] = lore.ejecutaStaleLore(makeKit(['save-to-lore'], { 'lore/principios.md': '**Pista.** x' })).evaluadas;
  assert.deepEqual([used.encontrado, used.nuncaEjercida], [true, false]);
  assert.deepEqual(lore.ejecutaStaleLore(makeKit(['stale-lore'])).retiros, []);
  assert.deepEqual(lore.ejecutaStaleLore(makeTree()), { evaluadas: [], retiros: [], dryRun: false });
});
