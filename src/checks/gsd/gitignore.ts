import { gitignoreVerdicts, type HitOf, nameOf, shellWord } from '../../core/index.ts';
import { EVENT_LOG, GITIGNORE, GSD, type Project, REJECTED_EVENTS } from '../../project/gsd/index.ts';
import { adding } from './fixes.ts';
import { inForge, oncePerRun, partWith, suggesting } from './part.ts';

type Data = { 'gitignore-missing': string; 'personal-file-exposed': string };

const PERSONAL_PREFS = `${GSD}/prefs.local.md`;
/** Git is asked about these in every project. */
export const MAY_BE_IGNORED = [PERSONAL_PREFS, EVENT_LOG, REJECTED_EVENTS];
const PERSONAL_ONCE_THERE = /^(?:forge-prefs\.jsonc|(?:prefs\.local\.md|forge-prefs\.jsonc)\.bak(?:-\d+)?)$/;

export const IGNORED = partWith<Data>({
  name: 'C8',
  passed: { en: 'Git ignores the personal preferences.', pt: 'Prefs pessoais ignoradas pelo git.' },
  applies: inForge,
  reads: /^\.gitignore$/,
  codes: {
    'gitignore-missing': {
      severity: 'warning',
      meaning: 'Git does not ignore a personal file.',
      remedy: '`--fix` adds it to `.gitignore`.',
      say: { en: (path) => `Git does not ignore ${path}`, pt: (path) => `${path} não é ignorado pelo git` },
    },
    'personal-file-exposed': {
      severity: 'warning',
      meaning: 'A personal file is tracked, or another rule cancels its ignore rule.',
      remedy: 'Run `git rm --cached` on it, or remove the other rule.',
      say: {
        en: (path) => `A rule in .gitignore is not enough for ${path}: it is tracked, or another rule cancels that one`,
        pt: (path) => `Uma regra no .gitignore não basta para ${path}: ele está versionado, ou outra regra a anula`,
      },
    },
  },
  find: (project) => exposedFiles(project).flatMap((path) => [...ofPath(project, path)]),
});

/** Git sees the disk and not the overlay. */
const onDisk = oncePerRun((project) => {
  const { checkout } = project.context;
  const present = project.reader.list(GSD).map(({ name }) => `${GSD}/${name}`);
  const personal = [PERSONAL_PREFS, ...present.filter((path) => PERSONAL_ONCE_THERE.test(nameOf(path)))];
  const ignored = checkout.ignored([...personal, ...MAY_BE_IGNORED], { evenIfTracked: true });
  // Listing what git tracks is slow, so it is asked only about files that exist.
  const tracked = personal.filter((path) => present.includes(path) && checkout.isTracked(path));
  const exposed = personal.filter((path) => !ignored.has(path) || tracked.includes(path));
  const hidesLogOnly = ignored.has(EVENT_LOG) && !ignored.has(REJECTED_EVENTS);
  return { exposed, tracked, rules: rulesOf(project), hidesLogOnly };
});

function rulesOf({ reader }: Project): string[] {
  return (reader.text(GITIGNORE) ?? '').split('\n').map((line) => line.trim());
}

function exposedFiles(project: Project): string[] {
  const { exposed, hidesLogOnly } = onDisk(project);
  // Lines moved out of an ignored log stay as private as they were.
  const hasMoved = hidesLogOnly && project.reader.find(REJECTED_EVENTS);
  return hasMoved && !project.context.checkout.isTracked(EVENT_LOG) ? [...exposed, REJECTED_EVENTS] : exposed;
}

function* ofPath(project: Project, path: string): Generator<HitOf<Data>> {
  const about = { file: GITIGNORE, subject: path, data: path };
  // The rules in `.gsd/` come after any that we could add, so they have the last word.
  const rulesIn = (folder: string): string =>
    folder === '' ? path : (project.reader.text(`${folder}/${GITIGNORE}`) ?? '');
  const isReincluded = !gitignoreVerdicts(rulesIn)(path);
  const fix = adding(path, { kind: 'append', file: GITIGNORE, text: `${path}\n` });
  if (!isReincluded && !rulesOf(project).includes(path)) yield { ...about, code: 'gitignore-missing', ...fix };
  const isTracked = onDisk(project).tracked.includes(path);
  const command = `git ${isTracked ? 'rm --cached --' : 'check-ignore -v'} ${shellWord(path)}`;
  if (isTracked || isReincluded || onDisk(project).rules.includes(path))
    yield { ...about, code: 'personal-file-exposed', ...suggesting(command) };
}
