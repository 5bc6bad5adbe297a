import { gitignoreVerdicts, lazy, nameOf, shellWord } from '../../core/index.ts';
import type { Check, DoctorFinding } from '../findings.ts';
import { EVENT_LOG, REJECTED_EVENTS } from '../model/event-log.ts';
import type { Project } from '../model/project.ts';
import { GSD } from '../model/reader.ts';

export const GITIGNORE = '.gitignore';

const PERSONAL_PREFS = `${GSD}/prefs.local.md`;
const PERSONAL_ONCE_THERE = /^(?:forge-prefs\.jsonc|(?:prefs\.local\.md|forge-prefs\.jsonc)\.bak(?:-\d+)?)$/;

export function gitignoreCheck({ reader, context }: Project): Check {
  const rules = (): string[] => (reader.text(GITIGNORE) ?? '').split('\n').map((line) => line.trim());
  // Git sees the disk and not the overlay, so it is asked once.
  const onDisk = lazy(() => {
    const present = reader.list(GSD).map(({ name }) => `${GSD}/${name}`);
    const personal = [PERSONAL_PREFS, ...present.filter((path) => PERSONAL_ONCE_THERE.test(nameOf(path)))];
    const asked = [...personal, EVENT_LOG, REJECTED_EVENTS];
    const ignored = context.checkout.ignored(asked);
    const exposed = personal.filter((path) => !ignored.has(path));
    const tracked = exposed.filter((path) => present.includes(path) && context.checkout.isTracked(path));
    return { exposed, tracked, rules: rules(), hidesLogOnly: ignored.has(EVENT_LOG) && !ignored.has(REJECTED_EVENTS) };
  });

  /** The rules in `.gsd/` come after any that we could add, so they have the last word. */
  const isReincluded = (path: string): boolean =>
    !gitignoreVerdicts((folder) => (folder === '' ? path : (reader.text(`${folder}/${GITIGNORE}`) ?? '')))(path);

  const ofPath = (path: string): DoctorFinding[] => {
    const about = { severity: 'warning', file: GITIGNORE, subject: path, data: { path } } as const;
    const isTracked = onDisk().tracked.includes(path);
    const suggestion = isTracked ? `git rm --cached -- ${shellWord(path)}` : `git check-ignore -v ${shellWord(path)}`;
    const findings: DoctorFinding[] = [];
    if (isTracked || isReincluded(path) || onDisk().rules.includes(path))
      findings.push({ ...about, code: 'personal-file-exposed', suggestion });
    if (rules().includes(path) || isReincluded(path)) return findings;
    const edits = [{ kind: 'append', file: GITIGNORE, text: `${path}\n` } as const];
    return [{ ...about, code: 'gitignore-missing', edits, remedy: { action: 'add', detail: path } }, ...findings];
  };

  const run = (): DoctorFinding[] => {
    const { exposed, hidesLogOnly } = onDisk();
    // Lines moved out of an ignored log stay as private as they were.
    return [...exposed, ...(hidesLogOnly && reader.find(REJECTED_EVENTS) ? [REJECTED_EVENTS] : [])].flatMap(ofPath);
  };
  return { name: 'C8', run };
}
