import { plural } from '../../core/index.ts';
import { listOf, type Messages } from './table.ts';

const PHASE_PROBLEMS = {
  'no-checkpoint': 'the active slice has no continue.md',
  'no-task': 'no task is active',
  'plan-exists': 'the slice already has a plan',
  'tasks-pending': 'the slice has pending tasks',
  'roadmap-exists': 'the roadmap already exists',
  'no-milestone': 'no milestone is active',
};
const CHECKPOINT_PROBLEMS = {
  finished: 'its work is finished',
  'no-remaining-work': 'it has no Remaining Work',
  'not-active': 'it has Remaining Work, but the slice is not the active one',
  'active-unknown': 'it has Remaining Work, and STATE does not say which slice is active',
};
const HINDRANCES = {
  database: 'gsd.db owns this file',
  generated: 'a generated file is not edited',
  linked: 'a link leads out of .gsd/',
  'no-installer': 'the global repo_path leads to no install.sh',
  'installer-not-asked':
    'the installer overwrites edited agents and has no undo, so it runs only with --fix --run-installer',
};

export const en: Messages = {
  header: {
    diagnose: 'forge-doctor — diagnosis',
    fix: 'forge-doctor --fix — repair',
    preview: 'forge-doctor --fix --dry-run — preview',
  },
  notInitialised: "Project not initialised. Run Forge's /forge-init.",
  refusedWhileLive: (marker) =>
    `${marker}: a run is under way, so nothing was changed. Wait for it to end. After a crash, a marker counts for at most 30 minutes.`,
  dialect: {
    'gsd-2': 'A gsd-2 project: diagnosis only, since a database may own these files.',
    other: "This .gsd/ folder is neither Forge's nor gsd-2's. Nothing was checked or changed.",
  },
  passed: {
    'pre-flight': 'The base files are there, and no run is under way.',

    C1: 'STATE points at no closed work.',
    C1a: 'The active milestone is consistent.',
    C1b: 'The active slice is consistent.',
    C1c: 'The active task is consistent.',
    C1d: 'The phase is consistent.',
    C2a: 'Task boxes match their files.',
    C2b: 'Slice boxes match their files.',
    structure: 'Roadmaps, plans and dependencies are consistent.',
    C3a: 'No task is stuck in RUNNING.',
    C3b: 'Pending plans have every section.',
    C4: 'No orphan continue.md.',
    C5: 'No Model ID to correct.',
    C5a: 'No legacy Markdown preferences remain.',
    C5b: 'No parse-error flag is pending.',
    C5c: 'No invalid preference value.',
    'C5d:global': 'The global catalog is up to date.',
    'C5d:local': 'The local catalog is up to date.',
    C6: "Forge's agents are installed.",
    'C7:decisions': 'DECISIONS.md is in order.',
    'C7:memory': 'AUTO-MEMORY.md is in order.',
    'C7:standards': 'CODING-STANDARDS.md is there.',
    'C7:boundaries': 'No open roadmap lacks a Boundary Map.',
    'C7:events': 'No invalid line in events.jsonl.',
    C8: 'Git ignores the personal preferences.',
  },
  findings: {
    'file-missing': ({ file }) => `${file} does not exist`,
    'file-unreadable': ({ failure }) => failure.describe('en'),
    'run-live': () => 'A run is under way: --fix is refused until it ends',
    'stale-run-marker': ({ replayed }) =>
      replayed
        ? 'A run stopped in this transaction. Keep it: Forge replays it'
        : 'The marker of a run that stopped without ending',
    'state-missing': () => 'STATE.md does not exist: without it, every milestone is checked',
    'state-unreadable': ({ field = 'active work', contradicts }) =>
      contradicts
        ? `STATE gives two different values for the ${field}`
        : `STATE does not give the ${field} in a known form`,
    'state-milestone-missing': ({ milestone }) => `STATE points at milestone ${milestone}, which does not exist`,
    'state-slice-missing': ({ slice }) => `STATE points at slice ${slice}, which does not exist`,
    'state-task-missing': ({ task }) => `STATE points at task ${task}, which has no plan in the active slice`,
    'state-phase': ({ phase, because }) => `The phase is ${phase}, but ${PHASE_PROBLEMS[because]}`,
    'state-behind': ({ id, because, next }) =>
      ({
        archived: `STATE points at ${id}, which is archived`,
        closed: `STATE points at ${id}, which is closed`,
        done: `STATE points at ${id}, which is done${next ? `; next is ${next}` : ''}`,
        omitted: `STATE does not list ${id}, which exists`,
      })[because],
    'next-action-stale': ({ action }) => `Next Action does not match the position, and Forge goes by it: ${action}`,
    'work-unfinished': ({ id, unread }) =>
      unread ? `The recorded result of ${id} is not understood` : `${id} is recorded as partial, blocked or failed`,
    'task-open-has-summary': ({ task, done }) =>
      done
        ? `${task} is [ ], but it is done and has a summary`
        : `${task} is [ ], but has a summary that gives no pass`,
    'task-done-no-summary': ({ task }) => `${task} has status DONE, but is not [x] and has no summary`,
    'task-ticked-no-summary': ({ task }) => `${task} is [x], but has no summary`,
    'task-ticked-unverified': ({ task }) => `${task} is [x], but its summary gives no pass`,
    'placeholder-summary': ({ id }) => `The summary of ${id} is only a stub`,
    'slice-open-has-summary': ({ slice, tasksDone }) =>
      `${slice} is [ ], but has a summary${tasksDone ? '' : '; not every task is shown to be done'}`,
    'slice-open-tasks-done': ({ slice }) => `${slice} is [ ], but all its tasks are done`,
    'slice-awaits-closing': ({ slice }) => `${slice} has no pending task: waiting for complete-slice`,
    'slice-ticked-no-summary': ({ slice }) => `${slice} is [x], but has no summary`,
    'closed-slice-open-tasks': ({ slice, tasks }) =>
      `${slice} is shown as finished, but has open tasks: ${listOf(tasks)}`,
    'stuck-running': ({ task, active }) =>
      `${task} is stuck in status: RUNNING${active ? '' : ', outside the active slice'}`,
    'plan-sections-missing': ({ task, sections }) => `The plan of ${task} lacks sections: ${listOf(sections)}`,
    'orphan-continue': ({ slice, because }) => `Orphan continue.md in ${slice}: ${CHECKPOINT_PROBLEMS[because]}`,
    'continue-not-resumed': ({ slice, phase }) =>
      `${slice} has a continue.md with Remaining Work, but the phase is ${phase}`,
    'model-alias': ({ phase, written }) => `An alias stands for the Model ID of ${phase}: ${written}`,
    'model-invalid': ({ phase, written }) => `Invalid Model ID for ${phase}: ${written || '(empty)'}`,
    'model-row-uneven': ({ phase }) =>
      `The row of ${phase} has more or fewer cells than the header, so its Model ID is not known`,
    'model-suspect': ({ written }) => `This Model ID may be misspelt: ${written}`,
    'model-unlisted': ({ written }) => `A Model ID that is not on the known list is kept: ${written}`,
    'prefs-legacy': ({ file, rejected, isSoleSource }) =>
      `Legacy preferences in use: ${file}${rejected ? ' (the installed Forge rejects them)' : ''}${isSoleSource ? ' (the installed Forge reads nothing else: update it first)' : ''}`,
    'prefs-catalog-unread': ({ file }) =>
      `Keep ${file}: the installed Forge reads only Markdown, and not the JSONC catalog`,
    'prefs-shadowed': ({ file }) => `Legacy preferences shadowed (inert, safe to delete): ${file}`,
    'prefs-shadowed-values': ({ file, keys }) =>
      `Legacy preferences shadowed (inert, keep them): ${file} — ${keys.length > 0 ? `it holds values that the JSONC lacks: ${listOf(keys)}` : 'it could not be compared with the JSONC'}`,
    'prefs-error-flag': ({ place, message }) => `Preferences with a parse error: ${place} — ${message}`,
    'prefs-parse-error': ({ place, failure }) => `Preferences with a parse error: ${place} — ${failure.reason('en')}`,
    'prefs-invalid-value': ({ key, message }) => `Invalid value: ${key} — ${message}`,
    'prefs-catalog-stale': ({ sections }) =>
      `Catalog out of date (${plural(sections.length, 'new section')}): ${listOf(sections)}`,
    'agents-missing': ({ agents }) => `Forge's agents are missing: ${listOf(agents)}`,
    'decisions-header-missing': () => "DECISIONS.md lacks its table's header",
    'decisions-other-header': () => "The table in DECISIONS.md has other columns than Forge's",
    'memory-header-missing': () => 'AUTO-MEMORY.md does not start with its header',
    'boundary-map-missing': () => 'The roadmap has no Boundary Map',
    'bad-json-line': ({ count, braced }) =>
      braced
        ? 'An event that is not valid JSON'
        : plural(count, 'line of the log is not an event', 'lines of the log are not events'),
    'gitignore-missing': ({ path }) => `Git does not ignore ${path}`,
    'personal-file-exposed': ({ path }) =>
      `A rule in .gitignore is not enough for ${path}: it is tracked, or another rule cancels that one`,
    'roadmap-missing': ({ milestone }) => `${milestone} holds work, but has no roadmap`,
    'roadmap-unreadable': () => 'The slices of this roadmap cannot be read: write "- [ ] **S01: Title**"',
    'slice-not-in-roadmap': ({ slice }) => `${slice} has a folder, but is not on the roadmap`,
    'slice-plan-missing': ({ slice }) => `${slice} has tasks, but no plan`,
    'slice-plan-unreadable': () => 'The tasks of this plan cannot be read: write "- [ ] **T01: Title**"',
    'task-not-in-plan': ({ task }) => `${task} has files, but is not in the slice's plan`,
    'task-plan-missing': ({ task }) => `${task} is the next task, but has no plan`,
    'marks-unread': ({ ids }) => `Not checked, since the mark is in no known form or status column: ${listOf(ids)}`,
    'duplicate-id': ({ id }) => `The id ${id} is used twice`,
    'dependency-missing': ({ slice, needs }) => `${slice} depends on ${needs}, which is not on the roadmap`,
    'dependency-cycle': ({ slices }) => `Circular dependency: ${listOf(slices, ' → ')} → ${slices[0]}`,
  },
  remedies: {
    set: (values) => values,
    tick: () => 'mark [x]',
    untick: () => 'back to [ ]',
    stub: () => 'create a summary stub',
    'tick-and-stub': () => 'mark [x] and create a summary stub',
    'remove-status': () => 'remove the status line',
    add: (text) => `add ${text}`,
    create: () => 'create',
    delete: () => 'delete',
    cleared: () => 'resolved by another fix',
    move: (file) => `move to ${file}`,
    install: (installer) => `run ${installer} --update`,
  },
  hindrance(hindrance) {
    if (hindrance.because === 'file') return hindrance.failure.describe('en');
    return hindrance.because === 'installer-failed'
      ? `the installer did not install them: ${hindrance.detail}`
      : HINDRANCES[hindrance.because];
  },
  errorFlag: {
    removed: 'Parse-error flag removed (the preferences are corrected)',
    kept: 'Parse-error flag kept (the preferences are still invalid)',
  },
  advice: {
    migration: (command) => `Migration: ${command}`,
    migrate: 'Run /forge-update to migrate to JSONC.',
    rescaffold: 'Run /forge-update to re-scaffold (active blocks are kept).',
    correct: 'Correct it and run /forge-doctor again.',
  },
  suggested: (command) => `Suggested: ${command}`,
  deletions: {
    title: (count) => `Would delete (${count}):`,
    lines: (count, file) => `${plural(count, 'line')} of ${file}`,
  },
  footer: {
    toFix: (flags) => `To fix: /forge-doctor ${flags}`,
    counts: (fixed, passed, skipped) => `Fixed: ${fixed} OK: ${passed} Skipped: ${skipped}`,
    ready: "The project is ready for Forge's /forge-auto",
    holdup: {
      blocked: (file) => `The work is blocked, and waits for a person: ${file}`,
      'hollow-plan': (file) => `Fill in the next plan, whose steps are only placeholders: ${file}`,
    },
    nothingChanged: (flags) => `No file was changed. Run /forge-doctor ${flags} to apply.`,
    toUndo: 'To undo: /forge-doctor --undo',
    installerNotUndone: '--undo does not cover what the installer does.',
  },
};
