import type { Edit, FileFailure, Finding } from '../core/index.ts';
import type { LayerName } from '../project/preferences/index.ts';
import type { Field } from './model/state.ts';

type Nothing = Record<string, never>;
type OfTask = { task: string };
type OfSlice = { slice: string };

/** What each finding's sentence needs. */
export interface Data {
  'file-missing': { file: string };
  'file-unreadable': { failure: FileFailure };
  'run-live': Nothing;
  'stale-run-marker': { replayed: boolean };
  'state-missing': Nothing;
  'state-unreadable': { field: Field | undefined; contradicts: boolean };
  'state-milestone-missing': { milestone: string };
  'state-slice-missing': OfSlice;
  'state-task-missing': OfTask;
  'state-phase': {
    phase: string;
    because: 'no-checkpoint' | 'no-task' | 'plan-exists' | 'tasks-pending' | 'roadmap-exists' | 'no-milestone';
  };
  'state-behind': { id: string; because: 'archived' | 'closed' | 'done' | 'omitted'; next?: string | null | undefined };
  'next-action-stale': { action: string };
  'work-unfinished': { id: string; unread: boolean };
  'task-open-has-summary': OfTask & { done: boolean };
  'task-done-no-summary': OfTask;
  'task-ticked-no-summary': OfTask;
  'task-ticked-unverified': OfTask;
  'placeholder-summary': { id: string };
  'slice-open-has-summary': OfSlice & { tasksDone: boolean };
  'slice-open-tasks-done': OfSlice;
  'slice-awaits-closing': OfSlice;
  'slice-ticked-no-summary': OfSlice;
  'closed-slice-open-tasks': OfSlice & { tasks: string[] };
  'stuck-running': OfTask & { active: boolean };
  'plan-sections-missing': OfTask & { sections: string[] };
  'orphan-continue': OfSlice & { because: 'finished' | 'no-remaining-work' | 'not-active' | 'active-unknown' };
  'continue-not-resumed': OfSlice & { phase: string };
  'model-alias': { phase: string; written: string };
  'model-invalid': { phase: string; written: string };
  'model-row-uneven': { phase: string };
  'model-suspect': { written: string };
  'model-unlisted': { written: string };
  'prefs-legacy': { file: string; migrate: string; rejected: boolean; isSoleSource: boolean };
  'prefs-catalog-unread': { file: string };
  'prefs-shadowed': { file: string };
  'prefs-shadowed-values': { file: string; keys: string[] };
  'prefs-error-flag': { place: string; message: string };
  'prefs-parse-error': { place: string; failure: FileFailure };
  'prefs-invalid-value': { key: string; message: string };
  'prefs-catalog-stale': { layer: LayerName; sections: string[] };
  'agents-missing': { agents: string[] };
  'decisions-header-missing': Nothing;
  'decisions-other-header': Nothing;
  'memory-header-missing': Nothing;
  'boundary-map-missing': Nothing;
  'bad-json-line': { count: number; braced: boolean };
  'gitignore-missing': { path: string };
  'personal-file-exposed': { path: string };
  'roadmap-missing': { milestone: string };
  'roadmap-unreadable': Nothing;
  'slice-not-in-roadmap': OfSlice;
  'slice-plan-missing': OfSlice;
  'slice-plan-unreadable': Nothing;
  'task-not-in-plan': OfTask;
  'task-plan-missing': OfTask;
  'marks-unread': { ids: string[] };
  'duplicate-id': { id: string };
  'dependency-missing': OfSlice & { needs: string };
  'dependency-cycle': { slices: string[] };
}

export type Action =
  | 'set'
  | 'tick'
  | 'untick'
  | 'stub'
  | 'tick-and-stub'
  | 'remove-status'
  | 'add'
  | 'create'
  | 'delete'
  | 'move'
  | 'install'
  /** Another finding's fix removed it. */
  | 'cleared';

/** A fix, with what the report says of it. */
export interface Fix {
  edits: Edit[];
  remedy: { action: Action; detail?: string };
}

/** Why a fix that we know of is not made. */
export type Hindrance =
  | { because: 'database' | 'generated' | 'linked' | 'no-installer' | 'installer-not-asked' }
  | { because: 'installer-failed'; detail: string }
  | { because: 'file'; failure: FileFailure };

export type DoctorFinding = Finding<Data> &
  Partial<Fix> & {
    hindrance?: Hindrance | undefined;
    /** The check that it is reported under, when that is not the one that found it. */
    check?: CheckName | undefined;
    /** What to run when it is skipped. Without one, the report suggests printing the file. */
    suggestion?: string | undefined;
  };

/** Each says "all is well" in its own words. The part before a colon is the specification's name for the check. */
export type CheckName =
  | 'pre-flight'
  | `C1${'' | 'a' | 'b' | 'c' | 'd'}`
  | `C${2 | 3}${'a' | 'b'}`
  | `C${4 | 5 | 6 | 8}`
  | `C5${'a' | 'b' | 'c'}`
  | `C5d:${LayerName}`
  | `C7:${'decisions' | 'memory' | 'standards' | 'boundaries' | 'events'}`
  | 'structure';

export interface Check {
  name: CheckName;
  /** Runs again after every edit, and sees it. */
  run: () => DoctorFinding[];
}

export type Mode = 'diagnose' | 'preview' | 'fix';

/** A finding at the end of a run. */
export interface Outcome {
  check: CheckName;
  finding: DoctorFinding;
  /** It is gone, or in a preview would be. */
  resolved: boolean;
}
