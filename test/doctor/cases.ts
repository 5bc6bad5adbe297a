import assert from 'node:assert/strict';
import { test } from 'node:test';
import { type DoctorOptions, runDoctor } from '../../src/doctor/index.ts';
import { renderText } from '../../src/output/index.ts';
import { contextFor } from '../support/run.ts';
import { type Files, makeTree, SAVED_AS, savedAs, snapshot } from '../support/tree.ts';
import { AGENTS, project, type Spec, type Texts } from './trees.ts';

export const HOME = makeTree(AGENTS);

export function doctor(root: string, options: DoctorOptions = {}, home = HOME) {
  const { lines, findings, fields } = runDoctor(contextFor(root, { home }), options);
  return {
    ...fields,
    findings: findings as ((typeof findings)[number] & Record<string, unknown>)[],
    report: renderText(lines),
  };
}

export const withoutUndo = (files: Record<string, string>) =>
  Object.fromEntries(Object.entries(files).filter(([path]) => !path.startsWith('.specture/')));

/** Diagnoses, previews, fixes twice and undoes, and asserts what must hold of every fix. */
export function throughEveryMode(files: Files, options: DoctorOptions = {}) {
  const root = makeTree(files);
  const before = snapshot(root);
  const diagnosis = doctor(root, options);
  const preview = doctor(root, { ...options, fix: true, dryRun: true });
  assert.deepEqual(snapshot(root), before, 'a diagnosis and a preview write nothing');

  const fix = doctor(root, { ...options, fix: true });
  const after = snapshot(root);
  const asFixed = preview.findings.map((finding) => ({
    ...finding,
    status: finding.status.replace('would-fix', 'fixed'),
  }));
  assert.deepEqual(fix.findings, asFixed, 'the preview lists what the fix does');
  assert.deepEqual(fix.changes, preview.changes);
  const changed = Object.keys(withoutUndo({ ...before, ...after })).filter(
    (path) => !path.endsWith('/') && before[path] !== after[path],
  );
  assert.deepEqual(fix.changes.map(({ file }) => file).sort(), changed.sort());
  for (const finding of fix.findings)
    assert.ok(finding.status === 'fixed' || finding.suggestion, 'a skipped item has a command');

  const again = doctor(root, { ...options, fix: true });
  assert.deepEqual(snapshot(root), after, 'a second fix changes nothing');
  const left = ({ findings }: typeof fix) =>
    findings
      .filter(({ status, severity }) => status !== 'fixed' && severity !== 'info')
      // Only the fix that moves the position can tell that free text was left behind.
      .filter(({ code }) => code !== 'next-action-stale')
      .map(({ code, file }) => `${code} ${file}`)
      .sort();
  assert.deepEqual(left(again), left(fix), 'what is called fixed is gone');
  assert.deepEqual(
    again.findings.filter(({ status }) => status === 'fixed'),
    [],
  );

  doctor(root, { undo: true });
  assert.deepEqual(snapshot(root), before, 'undo restores every byte');
  return { diagnosis, preview, fix, before, after, changed };
}

export interface Case extends Spec {
  all?: boolean;
  /** The diagnosis, each as `code`, or as `code!` when the fix resolves it. */
  finds: string[];
  /** The project after the fix, where it differs from the one before. Without this the fix changes nothing. */
  becomes?: Spec;
}

/** Each case runs as written and with CRLF, and the fix must give exactly the tree that it names. */
export function cases(table: Record<string, Case>) {
  for (const [name, { finds, becomes, all, ...spec }] of Object.entries(table))
    test(name, () => {
      const files = project(spec);
      const expected = project({ ...spec, ...becomes, files: { ...spec.files, ...becomes?.files } as Texts });
      for (const save of [(text: string) => Buffer.from(text), SAVED_AS.crlf]) {
        const { diagnosis, after } = throughEveryMode(savedAs(files, save), { all });
        assert.deepEqual(
          diagnosis.findings.map(({ code, fixable }) => code + (fixable ? '!' : '')).sort(),
          finds.toSorted(),
        );
        const written = Object.entries(withoutUndo(after)).filter(([path]) => !path.endsWith('/'));
        const wanted = Object.entries(expected).map(([path, text]) => [
          path,
          (files[path]?.includes('\n') ? save(text) : Buffer.from(text)).toString('latin1'),
        ]);
        assert.deepEqual(Object.fromEntries(written), Object.fromEntries(wanted));
      }
    });
}
