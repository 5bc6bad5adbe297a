import type { Rules } from '../../core/index.ts';
import type { Data } from '../findings.ts';

export const RULES: Rules<keyof Data> = {
  'file-missing': {
    meaning: 'A file that Forge expects is absent.',
    fix: "--fix creates DECISIONS.md, AUTO-MEMORY.md and CODING-STANDARDS.md. Forge's /forge-init writes the others.",
  },
  'file-unreadable': {
    meaning: 'A file or folder cannot be read, so nothing is concluded from it.',
    fix: 'Correct the cause that the message names.',
  },
  'run-live': { meaning: 'A run is under way, so --fix and --undo refuse.', fix: 'Wait for it to end.' },
  'stale-run-marker': {
    meaning: 'A marker claims a run that has stopped.',
    fix: 'Delete the marker, unless it is a transaction, which Forge replays.',
  },
  'state-missing': {
    meaning: 'There is no STATE.md, so every milestone is checked.',
    fix: 'Restore it, or let the program that owns the tree write it.',
  },
  'state-unreadable': {
    meaning: 'STATE gives the active work in no known form, or gives a field two values.',
    fix: 'Write each field once, as **Active Milestone:** M001.',
  },
  'state-milestone-missing': {
    meaning: 'The active milestone has no folder.',
    fix: '--fix points STATE at the last milestone and goes idle.',
  },
  'state-slice-missing': {
    meaning: 'The active slice has no folder and is not on the roadmap.',
    fix: '--fix points STATE at the first open slice, or goes back to plan-milestone.',
  },
  'state-task-missing': {
    meaning: 'The active task has no plan in the active slice.',
    fix: '--fix points STATE at the first pending task, or at complete-slice.',
  },
  'task-plan-missing': {
    meaning: 'The active task is the first pending one, but has no plan file.',
    fix: 'Write its plan, or plan the slice again.',
  },
  'state-phase': {
    meaning: 'The phase contradicts the files.',
    fix: '--fix sets the phase, and the task, that the files call for.',
  },
  'state-behind': {
    meaning: 'STATE points at work that is closed or done, or omits a milestone.',
    fix: 'Point STATE at the next work. For an archived milestone, --fix goes idle.',
  },
  'next-action-stale': {
    meaning: "STATE's Next Action orders work that is done or absent, or a fix has moved the position away from it.",
    fix: '--fix corrects a bare order such as Execute T08. Rewrite any other text by hand.',
  },
  'work-unfinished': {
    meaning: 'A task or a slice is recorded as partial, blocked or failed, or its result is not understood.',
    fix: 'Finish the work, and record the result.',
  },
  'task-open-has-summary': {
    meaning: 'A task is open but has a summary.',
    fix: '--fix ticks it when it is done. Otherwise read the summary and decide.',
  },
  'task-done-no-summary': {
    meaning: 'A task is DONE, but is not ticked and has no summary.',
    fix: '--fix ticks it and writes a stub.',
  },
  'task-ticked-no-summary': {
    meaning: 'A task is ticked but has no summary.',
    fix: '--fix writes a stub for a DONE task, and un-ticks one that nothing shows to be done.',
  },
  'task-ticked-unverified': {
    meaning: 'A task is ticked, and its summary gives no pass or calls it unfinished.',
    fix: 'Verify it and record the result, or un-tick it.',
  },
  'placeholder-summary': { meaning: "A summary is a doctor's stub, or has no body.", fix: 'Write the real summary.' },
  'slice-open-has-summary': {
    meaning: 'A slice is open but has a real summary.',
    fix: '--fix ticks it when all its tasks are done. Otherwise settle those tasks first.',
  },
  'slice-open-tasks-done': {
    meaning: 'A slice that is not the active one is open, and all its tasks are done.',
    fix: '--fix ticks it and writes a stub.',
  },
  'slice-awaits-closing': {
    meaning: 'The active slice has no pending task, and its closing step is still to run.',
    fix: '--fix sets the phase to complete-slice.',
  },
  'slice-ticked-no-summary': {
    meaning: 'A slice is ticked but has no summary.',
    fix: '--fix writes a stub when all its tasks are done and it is not the active slice.',
  },
  'closed-slice-open-tasks': {
    meaning: 'A slice is ticked or closed, but its plan has open tasks.',
    fix: '--fix un-ticks a slice that is not closed. Otherwise finish, tick or remove the tasks.',
  },
  'roadmap-missing': { meaning: 'A milestone has slices or a summary, but no roadmap.', fix: 'Restore the roadmap.' },
  'roadmap-unreadable': {
    meaning: 'A roadmap seems to list slices, in no known form.',
    fix: 'Write each as - [ ] **S01: Title**.',
  },
  'slice-not-in-roadmap': {
    meaning: 'A slice has a folder, but no line on the roadmap.',
    fix: 'List it, or remove the folder.',
  },
  'slice-plan-missing': { meaning: 'A slice has task files, but no plan.', fix: 'Restore the plan.' },
  'slice-plan-unreadable': {
    meaning: 'A slice plan seems to list tasks, in no known form.',
    fix: 'Write each as - [ ] **T01: Title**.',
  },
  'task-not-in-plan': {
    meaning: 'A task has files, but no line in the slice plan.',
    fix: 'List it, or remove its files.',
  },
  'marks-unread': {
    meaning: 'A mark is in no known form, or in a column whose header does not name it as the status.',
    fix: 'If it is the status, write [x] or [ ], and head the column Status.',
  },
  'duplicate-id': {
    meaning: 'Two lines or two folders bear one id. Their boxes are not changed.',
    fix: 'Renumber or remove one.',
  },
  'dependency-missing': {
    meaning: 'A slice depends on one that is not on the roadmap.',
    fix: 'Correct the dependency.',
  },
  'dependency-cycle': {
    meaning: 'Slices depend on one another, so none can start.',
    fix: 'Remove one of the dependencies.',
  },
  'stuck-running': {
    meaning: 'A task plan says RUNNING, and no run is on it.',
    fix: '--fix removes the status in the active slice. Elsewhere set it by hand.',
  },
  'plan-sections-missing': {
    meaning: 'A pending plan in the active slice lacks Goal, Must-Haves, Steps or Standards.',
    fix: '--fix appends each as a section to fill in.',
  },
  'orphan-continue': {
    meaning: 'A checkpoint belongs to finished work, to another slice, or lists no remaining work.',
    fix: '--fix deletes it only when its work is finished. Otherwise read it and decide.',
  },
  'continue-not-resumed': {
    meaning: 'The active slice has a checkpoint with Remaining Work, and the phase is not resume.',
    fix: '--fix sets the phase.',
  },
  'model-alias': { meaning: 'The phase table has an alias in its Model ID column.', fix: '--fix writes the full id.' },
  'model-invalid': {
    meaning: 'A Model ID cell is empty, or names no model.',
    fix: '--fix writes the default of the phase.',
  },
  'model-row-uneven': {
    meaning: 'A row of the phase table has more or fewer cells than the header.',
    fix: 'Give it one cell for each column.',
  },
  'model-suspect': { meaning: 'A Model ID looks misspelt.', fix: 'Correct it by hand.' },
  'model-unlisted': {
    meaning: 'A Model ID is well formed, but not on the known list.',
    fix: 'Nothing, if the model exists.',
  },
  'prefs-legacy': { meaning: 'Markdown preferences are still in use.', fix: 'Run /forge-update.' },
  'prefs-catalog-unread': {
    meaning: 'A JSONC catalog stands beside Markdown, and the installed Forge reads only the Markdown.',
    fix: 'Keep the Markdown until Forge is updated.',
  },
  'prefs-shadowed': {
    meaning: 'A JSONC catalog hides a Markdown file, and holds all its values.',
    fix: 'Delete the Markdown file.',
  },
  'prefs-shadowed-values': {
    meaning: 'A JSONC catalog hides a Markdown file that may hold values of its own.',
    fix: 'Copy the values that you want into the catalog, then delete the file.',
  },
  'prefs-error-flag': {
    meaning: "Forge's hook has flagged a parse error in the preferences.",
    fix: 'Correct the file. --fix then removes the flag.',
  },
  'prefs-parse-error': {
    meaning: 'A preference file, or the installed schema, cannot be read.',
    fix: 'Correct the line that the message names.',
  },
  'prefs-invalid-value': {
    meaning: 'A preference has an unknown key, or a value that the schema rejects.',
    fix: 'Correct it by hand.',
  },
  'prefs-catalog-stale': { meaning: 'A catalog lacks sections that the schema has.', fix: 'Run /forge-update.' },
  'agents-missing': {
    meaning: "Some of Forge's six agent files are not installed.",
    fix: 'Run install.sh --update. --fix --run-installer does so, from the global repo_path.',
  },
  'decisions-header-missing': {
    meaning: 'DECISIONS.md has no table header.',
    fix: '--fix adds it, and keeps every row.',
  },
  'decisions-other-header': {
    meaning: "The table in DECISIONS.md has other columns than Forge's.",
    fix: 'Convert the rows by hand, or keep your columns.',
  },
  'memory-header-missing': { meaning: 'AUTO-MEMORY.md does not start with its header.', fix: '--fix prepends it.' },
  'boundary-map-missing': {
    meaning: 'The roadmap of an open milestone has no Boundary Map.',
    fix: '--fix appends the section.',
  },
  'bad-json-line': {
    meaning: 'A line of events.jsonl is not a JSON object.',
    fix: '--fix moves lines without braces to events.jsonl.rejected. Correct the others by hand.',
  },
  'gitignore-missing': { meaning: 'Git does not ignore a personal file.', fix: '--fix adds it to .gitignore.' },
  'personal-file-exposed': {
    meaning: 'A personal file is tracked, or another rule cancels its ignore rule.',
    fix: 'Run git rm --cached on it, or remove the other rule.',
  },
};
