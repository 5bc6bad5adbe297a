import { attempt, clip, FileFailure, isTableRule, proseLines, type Span, tableCells } from '../../core/index.ts';
import type { Prefs, PrefsFile } from '../../project/preferences/index.ts';
import type { DoctorFinding } from '../findings.ts';
import { familyForPhase, judgeModel, modelOfFamily } from '../model-ids.ts';

interface Row {
  phase: string;
  line: number;
  /** The Model ID cell without its backticks, by its offset in the file. */
  model: Span;
  /** It has as many cells as the header. Otherwise another column's cell may stand in the model's place. */
  isEven: boolean;
}

const CELL_CHARACTERS = 100;

/** Findings name the file as `shown`, and edit it by its name in its own workspace. */
export function phaseTableFindings(prefs: Prefs, file: PrefsFile, shown: string): DoctorFinding[] {
  const text = attempt(() => file.read());
  // C5b reports a file that cannot be read.
  if (text instanceof FileFailure) return [];
  const noted = new Set<string>();
  const modelOf = modelOfFamily(prefs.schema, text);
  return phaseRows(text).flatMap(({ phase, line, model, isEven }): DoctorFinding[] => {
    const written = clip(model.text, CELL_CHARACTERS);
    const verdict = judgeModel(written, prefs.schema);
    if (verdict.kind === 'fine') return [];
    if (!isEven && verdict.kind !== 'unlisted')
      return [{ code: 'model-row-uneven', severity: 'warning', file: shown, line, subject: phase, data: { phase } }];
    if (verdict.kind === 'unlisted' || verdict.kind === 'suspect') {
      if (noted.has(written)) return [];
      noted.add(written);
      const severity = verdict.kind === 'suspect' ? 'warning' : 'info';
      return [{ code: `model-${verdict.kind}`, severity, file: shown, line, subject: written, data: { written } }];
    }
    const finding = {
      code: `model-${verdict.kind}`,
      severity: 'warning',
      file: shown,
      line,
      subject: phase,
      data: { phase, written },
    } as const;
    const family = verdict.kind === 'alias' ? verdict.family : familyForPhase(phase);
    if (!family) return [finding];
    const id = modelOf(family, written);
    const edit = {
      kind: 'splice',
      file: file.name,
      start: model.start,
      end: model.start + model.text.length,
      text: id,
    } as const;
    return [{ ...finding, edits: [edit], remedy: { action: 'set', detail: id } }];
  });
}

function phaseRows(text: string): Row[] {
  const rows: Row[] = [];
  let columns: { phase: number; model: number; count: number } | undefined;
  for (const line of proseLines(text)) {
    const cells = tableCells(line.text);
    if (!cells) columns = undefined;
    else if (!columns) {
      const column = (name: RegExp): number => cells.findIndex((cell) => name.test(cell.text));
      columns = {
        phase: column(/^\W{0,2}(?:phase|fase)\b/i),
        model: column(/^\W{0,2}model[\s_-]?id\b/i),
        count: cells.length,
      };
    } else {
      const [phase, cell] = [cells[columns.phase], cells[columns.model]];
      if (!phase?.text || !cell || isTableRule(cells)) continue;
      const wrapping = /^(`|\*\*).*\1$/.exec(cell.text)?.[1]?.length ?? 0;
      const model = {
        text: cell.text.slice(wrapping, cell.text.length - wrapping),
        start: line.start + cell.start + wrapping,
      };
      rows.push({
        phase: clip(phase.text, CELL_CHARACTERS),
        line: line.number,
        model,
        isEven: cells.length === columns.count,
      });
    }
  }
  return rows;
}
