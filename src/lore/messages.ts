import { markdownCode, plural, type Rules, type Sentences } from '../core/index.ts';
import type { Observation } from '../usage/index.ts';
import type { Doubt } from './assess.ts';
import type { Evaluada, Retiro } from './types.ts';

export type LoreLanguage = 'es' | 'en';

/** `candidates`: a preview that has not looked at recorded runs, which may yet clear a skill. */
export type Mode = 'written' | 'preview' | 'candidates';

export interface LoreData {
  unexercised: Retiro & { mode: Mode };
  withdrawn: Retiro;
  returned: { name: string };
  'needs-tree': null;
  unreadable: { reason: string };
  'receipt-not-marked': { reason: string };
  'sealed-receipt': null;
  'weak-evidence': { name: string };
  'used-after-decision': { name: string; day: string };
  'unknown-replacement': { name: string; successor: string };
}

export interface ChangelogWords {
  section: string;
  withdrawn: string;
  withdrawnAgain: string;
  details: (day: string, days: number | null, reason: string) => string;
  migration: (successor: string | null) => string;
  returned: (day: string) => string;
}

export interface Words {
  lang: LoreLanguage;
  findings: Sentences<LoreData>;
  changelog: ChangelogWords;
  reasons: {
    old: (days: number, threshold: number) => string;
    noArtifact: string;
    gone: string;
    noRun: (observed: Observation) => string;
  };
  title: (skills: number, threshold: number) => string;
  states: Record<Exclude<Evaluada['estado'], 'stale' | 'sin-medir'>, (days: number | null) => string>;
  doubts: Record<Doubt, (observed: Observation) => string>;
  /** `count` is that of the new withdrawals, and `files` are those that change. */
  summary: Record<Mode, (count: number, files: string) => string>;
  declareDetectors: string;
  notAKit: (folder: string) => string;
}

const dias = (count: number): string => plural(count, 'día');
const sesiones = ({ days, sessions }: Observation): string =>
  `${dias(days)} y ${plural(sessions, 'sesión', 'sesiones')}`;
const migracion = (successor: string | null): string =>
  successor ? `Migración: usar ${successor}.` : 'Queda sin soporte.';
const RETIRO: Record<Mode, string> = { written: 'retirada', preview: 'se retiraría', candidates: 'candidata a retiro' };

const es: Words = {
  lang: 'es',
  findings: {
    unexercised: ({ capacidad, mode, razon, reemplazo }) =>
      `${capacidad}: ${RETIRO[mode]}. ${razon} ${migracion(reemplazo)}`,
    withdrawn: ({ capacidad, fecha, razon }) => `${capacidad}: ya retirada (${fecha}). ${razon}`,
    returned: ({ name }) => `${name}: estaba retirada y está de nuevo en uso.`,
    'needs-tree': () =>
      'El kit no contiene ningún artefacto de sus capacidades, así que su ausencia no prueba nada. Indicá con --tree la carpeta donde se usan.',
    unreadable: ({ reason }) => reason,
    'receipt-not-marked': ({ reason }) => `el recibo queda sin marcar: ${reason}`,
    'sealed-receipt': () => 'el recibo está sellado y no se modifica. La marca se guarda en el kit.',
    'weak-evidence': ({ name }) =>
      `${name} no siempre deja un acuerdo escrito, así que su ausencia es una prueba débil.`,
    'used-after-decision': ({ name, day }) => `${name}: se declaró sin uso, pero hay un rastro posterior, del ${day}.`,
    'unknown-replacement': ({ name, successor }) =>
      `${name}: su reemplazo ${successor} no está en el kit, así que no se anuncia.`,
  },
  changelog: {
    section: 'Capacidades retiradas',
    withdrawn: 'retirada el',
    withdrawnAgain: 'Retirada de nuevo el',
    details: (day, days, reason) =>
      `${day}${days === null ? '' : `, tras ${dias(days)} sin ejercicio`}. ${reason}`.trimEnd(),
    migration: (successor) =>
      successor ? `Migración: usar ${markdownCode(successor)}.` : 'Sin reemplazo: queda sin soporte.',
    returned: (day) => `De nuevo en uso: el retiro queda sin efecto desde el ${day}.`,
  },
  reasons: {
    old: (days, threshold) => `Último rastro hace ${dias(days)}; el umbral es de ${dias(threshold)}.`,
    noArtifact: 'Nunca ejercida: no hay rastro de lo que produce.',
    gone: 'El kit ya no la incluye.',
    noRun: (observed) => `Sin ejecuciones registradas en ${sesiones(observed)}.`,
  },
  title: (skills, threshold) => `${plural(skills, 'capacidad', 'capacidades')}, con un umbral de ${dias(threshold)}`,
  states: {
    ejercido: (days) =>
      days === null ? 'en uso' : `en uso (último rastro ${days === 0 ? 'hoy' : `hace ${dias(days)}`})`,
    'no-ejercido': () => 'declarada sin uso por una persona; no se toca',
    'sin-detector': () => 'no se mide, porque el kit no declaró qué artefacto deja',
    reciente: () => 'sin uso todavía, pero es más nueva que el umbral',
    exenta: () => 'es la que mide, y no se retira',
  },
  doubts: {
    unreadable: () => 'sin medir, porque hay archivos que no se pueden leer',
    'no-tree': () => 'sin medir, porque falta el árbol donde se usa',
    'transcripts-not-read': () => 'sin medir, porque no se leyeron las ejecuciones registradas',
    'few-transcripts': (observed) => `sin medir, porque el historial legible no alcanza (${sesiones(observed)})`,
  },
  summary: {
    written: (count, files) =>
      `${plural(count, 'retiro nuevo', 'retiros nuevos')}. ${files ? `Se escribió: ${files}.` : 'Sin cambios.'}`,
    preview: (count, files) =>
      `Vista previa: ${plural(count, 'retiro nuevo', 'retiros nuevos')}. ${files ? `Se escribiría: ${files}.` : 'Nada que escribir.'}`,
    candidates: (count) =>
      `${plural(count, 'candidata')} a retiro. stale-lore revisa además las ejecuciones registradas.`,
  },
  declareDetectors: 'Para medir las que faltan, declará sus detectores en stale-lore.yml o usá --detector invocation.',
  notAKit: (folder) =>
    `${folder} no es un kit: no tiene skills/<nombre>/SKILL.md. Indicá uno con --kit, o corré skill-usage para ver lo instalado.`,
};

const days = (count: number): string => plural(count, 'day');
const sessions = (observed: Observation): string =>
  `${days(observed.days)} and ${plural(observed.sessions, 'session')}`;
const migration = (successor: string | null): string =>
  successor ? `Migration: use ${successor}.` : 'Unsupported: it has no replacement.';
const WITHDRAWAL: Record<Mode, string> = {
  written: 'withdrawn',
  preview: 'would be withdrawn',
  candidates: 'a candidate for withdrawal',
};

const en: Words = {
  lang: 'en',
  findings: {
    unexercised: ({ capacidad, mode, razon, reemplazo }) =>
      `${capacidad}: ${WITHDRAWAL[mode]}. ${razon} ${migration(reemplazo)}`,
    withdrawn: ({ capacidad, fecha, razon }) => `${capacidad}: already withdrawn (${fecha}). ${razon}`,
    returned: ({ name }) => `${name}: was withdrawn, and is back in use.`,
    'needs-tree': () =>
      'The kit holds no artifact of any capability, so their absence proves nothing. Name the folder where they are used with --tree.',
    unreadable: ({ reason }) => reason,
    'receipt-not-marked': ({ reason }) => `the receipt is left unmarked: it ${reason}`,
    'sealed-receipt': () => 'the receipt is sealed and is not changed. The mark is kept in the kit.',
    'weak-evidence': ({ name }) =>
      `${name} does not always leave a written agreement, so its absence is weak evidence.`,
    'used-after-decision': ({ name, day }) => `${name}: was declared unused, but has a later trace, of ${day}.`,
    'unknown-replacement': ({ name, successor }) =>
      `${name}: its replacement ${successor} is not in the kit, so it is not announced.`,
  },
  changelog: {
    section: 'Withdrawn capabilities',
    withdrawn: 'withdrawn on',
    withdrawnAgain: 'Withdrawn again on',
    details: (day, count, reason) =>
      `${day}${count === null ? '' : `, after ${days(count)} without use`}. ${reason}`.trimEnd(),
    migration: (successor) => migration(successor && markdownCode(successor)),
    returned: (day) => `Back in use: the withdrawal is lifted as of ${day}.`,
  },
  reasons: {
    old: (count, threshold) => `Last trace ${days(count)} ago; the threshold is ${days(threshold)}.`,
    noArtifact: 'Never exercised: there is no trace of what it produces.',
    gone: 'The kit no longer includes it.',
    noRun: (observed) => `Not seen in ${sessions(observed)}.`,
  },
  title: (skills, threshold) =>
    `${plural(skills, 'capability', 'capabilities')}, with a threshold of ${days(threshold)}`,
  states: {
    ejercido: (count) =>
      count === null ? 'in use' : `in use (last trace ${count === 0 ? 'today' : `${days(count)} ago`})`,
    'no-ejercido': () => 'declared unused by a person; left alone',
    'sin-detector': () => 'not measured, as the kit has not declared what artifact it leaves',
    reciente: () => 'not used yet, but newer than the threshold',
    exenta: () => 'does the measuring, and is not withdrawn',
  },
  doubts: {
    unreadable: () => 'not measured, as some files cannot be read',
    'no-tree': () => 'not measured, for lack of the tree where it is used',
    'transcripts-not-read': () => 'not measured, as recorded runs were not read',
    'few-transcripts': (observed) => `not measured, as the readable history is too short (${sessions(observed)})`,
  },
  summary: {
    written: (count, files) => `${plural(count, 'new withdrawal')}. ${files ? `Wrote ${files}.` : 'Nothing changed.'}`,
    preview: (count, files) =>
      `Preview: ${plural(count, 'new withdrawal')}. ${files ? `Would write ${files}.` : 'Nothing to write.'}`,
    candidates: (count) => `${plural(count, 'candidate')} for withdrawal. stale-lore also checks recorded runs.`,
  },
  declareDetectors: 'To measure the rest, declare their detectors in stale-lore.yml, or use --detector invocation.',
  notAKit: (folder) =>
    `${folder} is not a kit: it has no skills/<name>/SKILL.md. Name one with --kit, or run skill-usage to see what is installed.`,
};

export const WORDS: Record<LoreLanguage, Words> = { es, en };

export const RULES: Rules<keyof LoreData> = {
  unexercised: {
    meaning: "A skill's detector found no trace of use within the threshold, or the skill was replaced and is gone.",
    fix: 'Run stale-lore to record the withdrawal, or correct the detector if the skill is in use.',
  },
  withdrawn: {
    meaning: 'The changelog already lists the skill as withdrawn, and it is still unused.',
    fix: 'Nothing is needed. Delete the skill when you no longer want to ship it.',
  },
  returned: {
    meaning: 'A skill that the changelog lists as withdrawn is in use again.',
    fix: 'Run stale-lore to record its return.',
  },
  'needs-tree': {
    meaning: 'No tree was named, and the kit itself holds no artifact of any skill.',
    fix: 'Pass --tree with the folder where the skills are used.',
  },
  unreadable: {
    meaning: 'A file or folder that may hold evidence cannot be read, so its skill is not withdrawn for lack of any.',
    fix: "Correct the file or its permissions, or narrow the detector's pattern.",
  },
  'receipt-not-marked': {
    meaning: 'A receipt cannot be written. Its mark is kept in the kit.',
    fix: 'Make the receipt writable.',
  },
  'sealed-receipt': {
    meaning: 'A receipt carries a digest, which a mark would break. Its mark is kept in the kit.',
    fix: 'Nothing is needed.',
  },
  'weak-evidence': {
    meaning: 'The skill often leaves no artifact, so finding none says little.',
    fix: 'Declare invocation as its detector in stale-lore.yml.',
  },
  'used-after-decision': {
    meaning: 'A person declared the skill unused, and it has been used since.',
    fix: 'Remove the no-ejercido mark if the decision no longer holds.',
  },
  'unknown-replacement': {
    meaning: 'The replacement of a withdrawn skill is not in the kit, so the skill is announced as unsupported.',
    fix: "Add the replacement, or name another plugin's skill as plugin:skill.",
  },
};
