import { proseLines } from '../../core/index.ts';
import { receiptDates, RECEIPTS_FOLDER } from '../records/receipts.ts';
import { hasBlock, headingsWith, statedDate } from './marks.ts';
import { type Dating, type Detector, filesProbe, pathsProbe } from './probe.ts';

const CONTRACTS = ['CLAUDE.md', 'AGENTS.md'];

/** What may stand before a label: quote marks, a bullet, and a number. */
const LEAD = String.raw`^[ \t>]{0,12}(?:[-*+][ \t]{1,4})?(?:\d{1,4}[.)][ \t]{1,4})?`;
const WORD = String.raw`(?:pista|clue)(?![a-z\d])`;
const NOTE = String.raw`(?: ?\(([^()]{0,200})\))?`;
/** A bold or heading label may go on in any way. A plain one needs its colon, or it is just a sentence. */
const CLUE = new RegExp(
  String.raw`${LEAD}(?:(?:#{1,6}[ \t]{1,4}(?:[\d.)]{1,9} )?[*_]{0,2}|\*\*|__)${WORD}${NOTE}|[*_]?${WORD}(?: [^\s:(]{1,30})?${NOTE}[*_]? ?[:—–])`,
  'i',
);

function clues(text: string): Dating[] {
  if (!/pista|clue/i.test(text)) return [];
  // Only the label can date a clue: a date in its text is about something else.
  return proseLines(text).flatMap((line) => {
    const label = CLUE.exec(line.text);
    return label ? [statedDate(label[1] ?? label[2] ?? '')] : [];
  });
}

const generatedOn = (text: string): Dating[] => [
  statedDate(/^[-*> ]{0,6}(?:generado|generated)\b(.{0,80})/im.exec(text)?.[1] ?? ''),
];

const block =
  (name: string, dating: Dating) =>
  (text: string): Dating[] =>
    hasBlock(name, text) ? [dating] : [];

/** The detectors of the Lore kit's own skills. */
export const LORE_DETECTORS: ReadonlyMap<string, Detector> = new Map<string, Detector>([
  ['save-to-lore', { probes: [filesProbe('lore:Pista', ['lore/**/*.md'], clues)] }],
  [
    'use-lore',
    { probes: CONTRACTS.map((file) => filesProbe(`contrato:${file}`, [file], block('lore:always-on', 'undated'))) },
  ],
  [
    'transmute-lore',
    {
      probes: [
        filesProbe('cristalizaciones', ['cristalizaciones/**/*.md'], generatedOn),
        filesProbe('cristalizaciones', ['**/*lore-cristalizado.md', '**/*lore-crystallized.md'], (text) =>
          /^<!-- ?lore:extract /m.test(text) ? generatedOn(text) : [],
        ),
        pathsProbe('mycelium', [['.lore-mycelium']]),
      ],
    },
  ],
  [
    'brainstorming-lore',
    {
      probes: [
        filesProbe('specs:acuerdo', ['specs/**/*.md', 'acuerdo.md'], (text) =>
          headingsWith(/\b(?:acuerdo|agreement)s?\b/i, text),
        ),
      ],
      absenceIsWeak: true,
    },
  ],
  ['create-area', { probes: [pathsProbe('area:lore+proyectos', [['lore/'], ['proyectos/', 'projects/']])] }],
  ['create-bot', { probes: [pathsProbe('bot:canon+lore+contrato', [['canon/'], ['lore/'], CONTRACTS])] }],
  [
    'vespi',
    {
      probes: [
        filesProbe('recibos:kernel', [`${RECEIPTS_FOLDER}/*.json`], receiptDates),
        filesProbe('operations:recibo', ['operations/**/*.md'], (text) =>
          headingsWith(/\b(?:recibo|receipt)\b/i, text),
        ),
        filesProbe('fases:operacion', ['FASES.md'], block('vespi:operaci[oó]n', 'file')),
      ],
    },
  ],
]);
