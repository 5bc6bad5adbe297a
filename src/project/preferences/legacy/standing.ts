import { cached, foldCase, lazy, type MarkdownLine } from '../../../core/index.ts';
import type { Schema } from '../schema/key.ts';
import type { Path } from '../values.ts';
import type { Entry } from './outline.ts';
import { type Passage, surroundingsOf } from './passages.ts';

/** Whether a top-level scalar or section is meant to be in force. */
export type Standing = 'setting' | 'example' | 'unclear';

/** The only scalars that Forge's own reader takes, and only outside a fence. */
const READ_BY_FORGE = new Set(['repo_path', 'auto_commit', 'merge_strategy', 'auto_push', 'main_branch']);
/** What Forge does with these cannot be taken back. */
const FAR_REACHING = /^(?:auto_(?:push|commit) true|\w+_cleanup delete)$/;

// In English, and in the Portuguese and Spanish of Forge's users.
const NOUN = '(?:examples?|samples?|exemplos?|ejemplos?)';
const EXAMPLE = new RegExp(`\\b(?:${NOUN}\\b|e\\.g\\.|for instance|illustrat|ilustra)`, 'i');
const EXAMPLE_FIRST = new RegExp(`^\\W{0,4}(?:for |por |an? )?${NOUN}\\b`, 'i');
const EXAMPLE_HEADING = new RegExp(`\\b${NOUN}$|^${NOUN} ?[:—-]`, 'i');
/** A comment that says "for example" is about other values. */
const CALLED_EXAMPLE = new RegExp(`(?<!for |por )\\b${NOUN}\\b`, 'i');
const HEDGE = new RegExp(
  "(?<![a-zà-ÿ])(?:not|no|never|[a-z]{1,9}n['’]t|avoid|if|would|could|might|may|was|used to|old|previous(?:ly)?|" +
    'former(?:ly)?|other|optional|disabled|deprecated|obsolete|unused|later|future|todo|proposed|suggested|' +
    'alternatives?|this|these|following|below|above|não|nunca|evite|si|antig[ou][a-z]?|así|assim|abaixo|acima|arriba|abajo)(?![a-zà-ÿ])',
  'i',
);
const SETTINGS_HEADING = /\b(?:settings?|pref|config|ajustes|git\b)/i;
const PLAIN_FENCE = /^(?:ya?ml|te?xt|plain(?:text)?|ini|conf)?$/i;

/**
 * Judges the entries of one file. Forge's template keeps its real settings in fences, and people show examples in
 * fences too. So a line that Forge's reader skips counts only where nothing around it speaks against it.
 */
export function standingJudge(
  lines: readonly MarkdownLine[],
  entries: readonly Entry[],
  { root }: Schema,
): (entry: Entry, setting: { path: Path; value: unknown }) => Standing {
  const keyLines = new Set(
    entries.filter(({ name }) => root.children?.has(name.toLowerCase())).map(({ line }) => line),
  );
  const surroundings = lazy(() => surroundingsOf(lines, keyLines));
  const leadIns = new Map<readonly string[], LeadIn>();
  const hedging = new Map<Passage, boolean>();
  const passages = new Map<Passage, boolean>();
  // Of the sections with one name, Forge reads the last whose header stands alone, fenced or not.
  const lastSections = new Map(entries.filter(({ bare }) => bare).map((entry) => [entry.name, entry]));
  const isReadByForge = (entry: Entry): boolean =>
    entry.written === ''
      ? lastSections.get(entry.name) === entry && root.children?.has(entry.name) === true
      : !entry.fenced && READ_BY_FORGE.has(entry.name);
  return (entry, { path, value }) => {
    const { name, written, line, fenced } = entry;
    const around = isReadByForge(entry) ? undefined : surroundings().get(line);
    if (!around) return 'setting';
    const { passage } = around;
    const [heading, fenceLabel] = [passage.headings[0]?.title ?? '', lines[line - 1]?.block?.info ?? ''];
    const leadIn = cached(leadIns, around.leadIn, () => leadInOf(around.leadIn.join(' ')));
    if (leadIn === 'example' || EXAMPLE.test(fenceLabel)) return 'example';
    if (EXAMPLE_HEADING.test(heading)) return fenced ? 'example' : 'unclear';
    const comments = [/^#.*/.exec(lines[line - 2]?.text ?? ''), /\s(?:#|<!--).*/.exec(written)];
    if (comments.some((comment) => comment && CALLED_EXAMPLE.test(comment[0]))) return 'unclear';
    if (!fenced) return 'setting';
    if (leadIn === 'points' || !PLAIN_FENCE.test(fenceLabel)) return 'unclear';
    if (cached(passages, passage, () => raisesDoubt(passage))) return 'unclear';
    const [hasProse, onTopic] = [passage.prose.length > 0, isAbout(heading, path)];
    if (FAR_REACHING.test(`${name.toLowerCase()} ${String(value)}`))
      return !hasProse && (onTopic || heading === '') ? 'setting' : 'unclear';
    if (onTopic) return 'setting';
    const hedges = (): boolean => passage.prose.some((text) => HEDGE.test(text));
    return around.followsProse || cached(hedging, passage, hedges) ? 'unclear' : 'setting';
  };
}

/** A paragraph announces an example, points at what follows without saying what it is, or only describes. */
type LeadIn = 'example' | 'points' | 'describes';

function leadInOf(text: string): LeadIn {
  const announces = /:[*_\s]{0,9}$/.test(text);
  if (EXAMPLE_FIRST.test(text) || (announces && EXAMPLE.test(text))) return 'example';
  return announces || HEDGE.test(text) ? 'points' : 'describes';
}

function raisesDoubt({ headings, prose, comments }: Passage): boolean {
  return (
    headings.some(({ title }) => EXAMPLE.test(title) || HEDGE.test(title)) ||
    prose.some((text) => EXAMPLE.test(text)) ||
    comments.some((text) => CALLED_EXAMPLE.test(text))
  );
}

/** The heading speaks of settings, or names the key, or what a section holds: one domain of `routing`, say. */
function isAbout(heading: string, [key = '', member = key]: Path): boolean {
  const title = foldCase(heading);
  if (SETTINGS_HEADING.test(title) || title === foldCase(member)) return true;
  return key.split('_').some((word) => word.length > 3 && title.includes(word));
}
