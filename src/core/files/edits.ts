/** Offsets and text are in the form that `Workspace.read` gives: no byte-order mark, and `\n` for every line end. */
export interface Splice {
  start: number;
  end: number;
  text: string;
}

export type Edit =
  | ({ kind: 'splice'; file: string } & Splice)
  /** Adds lines at the end, on a line of their own. Creates the file if need be. */
  | { kind: 'append'; file: string; text: string }
  /** The file must not exist. */
  | { kind: 'create'; file: string; text: string }
  /** Creates the file or replaces all of it. Only for files that we generate. */
  | { kind: 'overwrite'; file: string; text: string }
  /** Creates `file` with the bytes and mode of `from`. */
  | { kind: 'copy'; file: string; from: string }
  | { kind: 'delete'; file: string };

/** What the writer does to one file. Undefined bytes mean that there is no file. */
export interface Change {
  file: string;
  before: Buffer | undefined;
  after: Buffer | undefined;
  /** For a new file; an existing one keeps its own. */
  mode?: number | undefined;
  /** The date to give the file, in place of the present. */
  date?: Date | undefined;
}

export function actionOf({ before, after }: Change): 'create' | 'update' | 'delete' {
  return before === undefined ? 'create' : after === undefined ? 'delete' : 'update';
}

export interface ListedChange {
  file: string;
  action: ReturnType<typeof actionOf>;
}

/** For the JSON document. */
export function listed(changes: readonly Change[]): ListedChange[] {
  return changes.map((change) => ({ file: change.file, action: actionOf(change) }));
}
