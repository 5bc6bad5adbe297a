import { type Context, type FileFailure, lazy, modelOf, pathMatcher, type Phrase } from '../../core/index.ts';
import { concernedAmong } from '../../project/changes/index.ts';
import { type Documents, documentsOf, type Scope } from '../../project/documents/index.ts';
import { filesOf, type ProjectFiles } from '../../project/files/index.ts';
import { type History, historyOf } from '../../project/history/index.ts';
import { Manifests } from '../../project/manifests/index.ts';
import { isMissing, type Located, locator } from './locate.ts';
import { Past } from './past.ts';
import { type Reference, referencesIn } from './text/references.ts';

/** What every kind of claim is checked against, as the workspace stands. What is costly is worked out on first use. */
export interface Claims extends Documents {
  context: Context;
  /** Every file in scope. With a change to check, `documents` holds only those that it can concern. */
  covered: string[];
  project: ProjectFiles;
  manifests: Manifests;
  /** The paths, links and imports that are not ignored, each with where it leads. */
  references: () => Located[];
  /** Undefined without git. */
  history: () => History | undefined;
  /** What git remembers of the missing references. Undefined without git, and when none is missing. */
  past: () => Past | undefined;
  /** Whether the settings' `ignore_references` cover these words. */
  isIgnored: (reference: string) => boolean;
  /** A rule adds to these each file that it needed and could not read. */
  failures: Map<string, FileFailure>;
  /** A rule adds to these what it had to leave unchecked. */
  gaps: { what: Phrase; why: Phrase }[];
}

/** Each call gives the claims under the edits made so far. */
export function readClaims(context: Context, scope: Scope): () => Claims {
  const { checkout, settings, host, difference } = context;
  const isIgnored = pathMatcher(settings.ignore_references ?? []);
  const tip = typeof checkout.revision === 'object' ? checkout.revision.commit : undefined;
  const history = (): History | undefined => checkout.git && historyOf(checkout.git, tip);
  // Few changes concern a document at all, so a check of one reads history only on need.
  if (!difference) history()?.readAhead();
  // A fix only takes missing references away, so what git said before it still serves.
  let past: Past | undefined;
  const current = modelOf((): Claims => {
    const project = filesOf(context);
    const inScope = documentsOf(context, scope);
    const found = {
      ...inScope,
      documents: difference ? concernedAmong(inScope.documents, difference) : inScope.documents,
    };
    const failures = new Map(found.failures);
    const references = lazy((): Located[] => {
      const locate = locator(project);
      const withLocation = (reference: Reference): Located => ({ reference, location: locate(reference) });
      const imports = found.attachments.flatMap(referencesIn).filter(({ form }) => form === 'import');
      const all = found.documents
        .flatMap((document) => {
          host.progress(`Checking ${document.file}`);
          return referencesIn(document).map(withLocation);
        })
        .concat(imports.map(withLocation));
      return settings.ignore_references ? all.filter((located) => !spellingsOf(located).some(isIgnored)) : all;
    });
    const recall = (): Past | undefined => {
      const missing = references().filter(isMissing);
      const remembered = missing.length > 0 && history();
      const documents = missing.map(({ reference }) => reference.document.file);
      const targets = missing.flatMap(({ location }) => location.readings.map(({ target }) => target));
      return remembered ? new Past(project, remembered, documents, targets, context.change) : undefined;
    };
    return {
      ...found,
      covered: inScope.documents.map(({ file }) => file),
      context,
      project,
      manifests: new Manifests(project, history, failures),
      references,
      history,
      past: () => (past ??= recall()),
      isIgnored,
      failures,
      gaps: [],
    };
  });
  return () => current(context);
}

function spellingsOf({ reference, location }: Located): string[] {
  return location.state === 'missing'
    ? [reference.text, location.path, ...location.readings.map(({ target }) => target)]
    : [];
}
