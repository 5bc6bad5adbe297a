import {
  attempt,
  clip,
  type Edit,
  FileFailure,
  type HitOf,
  isTableRule,
  phrase,
  proseLines,
  type Span,
  tableCells,
} from '../../core/index.ts';
import type { Project } from '../../project/gsd/index.ts';
import type { PrefsFile, Schema } from '../../project/preferences/index.ts';
import { familyForPhase, judgeModel, modelOfFamily } from './model-ids.ts';
import { inForge, partWith } from './part.ts';
import { prefsOf } from './preferences.ts';

interface Data {
  'model-alias': { phase: string; written: string };
  'model-invalid': { phase: string; written: string };
  'model-row-uneven': string;
  'model-suspect': string;
  'model-unlisted': string;
}

interface Row {
  phase: string;
  line: number;
  /** The Model ID cell without its backticks, by its offset in the file. */
  model: Span;
  /** It has as many cells as the header. Otherwise another column's cell may stand in the model's place. */
  isEven: boolean;
}

const CELL_CHARACTERS = 100;

export const MODELS = partWith<Data>({
  name: 'C5',
  passed: { en: 'No Model ID to correct.', pt: 'Nenhum Model ID a corrigir.' },
  applies: inForge,
  vouches: (project) =>
    Object.values(prefsOf(project).layers).every(({ markdown }) =>
      markdown.every((file) => textOf(file) !== undefined),
    ),
  codes: {
    'model-alias': {
      severity: 'warning',
      meaning: 'The phase table has an alias in its Model ID column.',
      remedy: '`--fix` writes the full id.',
      say: {
        en: ({ phase, written }) => `An alias stands for the Model ID of ${phase}: ${written}`,
        pt: ({ phase, written }) => `Alias no lugar do Model ID de ${phase}: ${written}`,
      },
    },
    'model-invalid': {
      severity: 'warning',
      meaning: 'A Model ID cell is empty, or names no model.',
      remedy: '`--fix` writes the default of the phase.',
      say: {
        en: ({ phase, written }) => `Invalid Model ID for ${phase}: ${written || '(empty)'}`,
        pt: ({ phase, written }) => `Model ID inválido em ${phase}: ${written || '(vazio)'}`,
      },
    },
    'model-row-uneven': {
      severity: 'warning',
      meaning: 'A row of the phase table has more or fewer cells than the header.',
      remedy: 'Give it one cell for each column.',
      say: {
        en: (phase) => `The row of ${phase} has more or fewer cells than the header, so its Model ID is not known`,
        pt: (phase) => `A linha de ${phase} tem mais ou menos células que o cabeçalho, por isso seu Model ID é incerto`,
      },
    },
    'model-suspect': {
      severity: 'warning',
      meaning: 'A Model ID looks misspelt.',
      remedy: 'Correct it by hand.',
      say: {
        en: (written) => `This Model ID may be misspelt: ${written}`,
        pt: (written) => `Model ID com possível erro de digitação: ${written}`,
      },
    },
    'model-unlisted': {
      severity: 'info',
      meaning: 'A Model ID is well formed, but not on the known list.',
      remedy: 'Nothing, if the model exists.',
      say: {
        en: (written) => `A Model ID that is not on the known list is kept: ${written}`,
        pt: (written) => `Model ID fora da lista conhecida, mantido: ${written}`,
      },
    },
  },
  find: inBothLayers,
});

export function globalTables(project: Project): PrefsFile[] {
  const { layers, places } = prefsOf(project);
  return layers.global.markdown.map(({ path }) => places.named(path));
}

function inBothLayers(project: Project): HitOf<Data>[] {
  const { layers, schema } = prefsOf(project);
  const ofGlobal = (file: PrefsFile): HitOf<Data>[] =>
    ofTable(file, schema).map((hit) => ({ ...hit, file: file.path, workspace: file.workspace }));
  return [
    ...layers.local.markdown.flatMap((file) => ofTable(file, schema)),
    ...globalTables(project).flatMap(ofGlobal),
  ];
}

/** C5b reports a file that cannot be read. */
function textOf(file: PrefsFile): string | undefined {
  const text = attempt(() => file.read());
  return text instanceof FileFailure ? undefined : text;
}

function ofTable(prefsFile: PrefsFile, schema: () => Schema): HitOf<Data>[] {
  const [file, text] = [prefsFile.name, textOf(prefsFile) ?? ''];
  const noted = new Set<string>();
  const modelOf = modelOfFamily(schema, text);
  return phaseRows(text).flatMap(({ phase, line, model, isEven }): HitOf<Data>[] => {
    const written = clip(model.text, CELL_CHARACTERS);
    const verdict = judgeModel(written, schema);
    if (verdict.kind === 'fine') return [];
    if (!isEven && verdict.kind !== 'unlisted')
      return [{ code: 'model-row-uneven', file, line, subject: phase, data: phase }];
    if (verdict.kind === 'unlisted' || verdict.kind === 'suspect') {
      if (noted.has(written)) return [];
      noted.add(written);
      return [{ code: `model-${verdict.kind}`, file, line, subject: written, data: written }];
    }
    const hit = { code: `model-${verdict.kind}`, file, line, subject: phase, data: { phase, written } } as const;
    const name = verdict.kind === 'alias' ? verdict.family : familyForPhase(phase);
    if (!name) return [hit];
    const id = modelOf(name, written);
    const edit: Edit = { kind: 'splice', file, start: model.start, end: model.start + model.text.length, text: id };
    return [{ ...hit, edits: [edit], mended: phrase(id) }];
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
      const isEven = cells.length === columns.count;
      rows.push({ phase: clip(phase.text, CELL_CHARACTERS), line: line.number, model, isEven });
    }
  }
  return rows;
}
