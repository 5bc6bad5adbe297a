import { lazy, nameOf, type Severity } from '../../../core/index.ts';
import type { Document } from '../../../project/documents/index.ts';
import type { TaskFiles } from '../../../project/manifests/index.ts';
import { hasStandIn, isIllustrative, isRecordOfThePast } from '../text/names.ts';
import { describesProject } from '../text/statements.ts';
import { stanceOf } from '../text/wording.ts';
import { type Lookup, onceDefining } from './lookup.ts';

/** Names that any project may have, so that they tell nothing of which one is meant. */
const USUAL =
  /^(?:build|test|lint|dev|start|format|typecheck|type-check|check|clean|install|all|coverage|preview|deploy|docs)(?:$|:)/;
const SOME_FOLDER = /\b(?:cd|package|workspace|director(?:y|io)|folder|carpeta|pasta)s?\b/;

/** How sure it is that a task which is not defined was meant to be, given all of the document's commands. */
export function leveller(files: TaskFiles, document: Document, all: readonly Lookup[]): (lookup: Lookup) => Severity {
  const namesOf = (wanted: Lookup['defined']): string[] => [
    ...new Set(all.filter(({ defined }) => defined === wanted).map(({ invocation }) => invocation.name)),
  ];
  const known = namesOf('yes');
  const balance = known.length - namesOf('no').length;
  const ownBlocks = lazy(() => {
    const own = all.filter(({ defined, invocation }) => defined === 'yes' && invocation.folder === undefined);
    return new Set(own.map(({ invocation }) => invocation.command.passage.block));
  });

  /** A task of another folder stands among this folder's own, and nothing in its section sends the reader there. */
  const isMeantHere = ({ invocation: { name, runner, folder, command } }: Lookup): boolean => {
    const { block, line } = command.passage;
    if (block === undefined || folder !== undefined || !describesProject(document) || !ownBlocks().has(block))
      return false;
    const section = document.markdown.blocks.findLast(
      ({ level, start }) => start < line.start && (level === 1 || level === 2),
    );
    const above = document.text.slice(section?.start, line.start + line.text.length).toLowerCase();
    const isNamed = (other: string): boolean => above.includes(nameOf(other).toLowerCase());
    return !SOME_FOLDER.test(above) && !files.foldersDefining(name, runner).some(isNamed);
  };

  /** A prompt or a doc may give the commands of any project. */
  const isOfThisProject = ({ invocation, taskFile }: Lookup): boolean => {
    if (balance > 0 && known.some((name) => !USUAL.test(name))) return true;
    if (document.isPortable) return false;
    const isTelling = !USUAL.test(invocation.name) || !['npm', 'make'].includes(invocation.runner);
    if (isTelling && balance >= -1 && invocation.mayBe === undefined) return true;
    return (
      (isTelling || balance > 0 || invocation.members.length > 0) &&
      onceDefining(files, invocation, [taskFile.folder]) !== undefined
    );
  };

  return (lookup) => {
    const { name, command, mayBe } = lookup.invocation;
    const stance = stanceOf(command.passage, command.whole);
    const isShown = ['example', 'gone', 'disfavoured'].includes(stance) || hasStandIn(name) || isIllustrative(document);
    if (isShown || isRecordOfThePast(document, command.passage)) return 'info';
    if (lookup.defined === 'elsewhere') return isMeantHere(lookup) ? 'warning' : 'info';
    if (document.role === 'prompt' || document.role === 'doc')
      return stance !== 'hedged' && stance !== 'optional' && isOfThisProject(lookup) ? 'warning' : 'info';
    const isSure = lookup.defined === 'no' && (mayBe === undefined || (mayBe === 'program' && name.includes(':')));
    return isSure ? 'error' : 'warning';
  };
}
