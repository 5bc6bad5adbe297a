import { rule } from '../../../core/index.ts';
import { skim, Words } from '../../../project/code/index.ts';
import type { Document } from '../../../project/documents/index.ts';
import { claimHit } from '../claim.ts';
import { lossesOf, pastFor, type Removed, removedBy, sayWhen } from '../lost.ts';
import type { Claims } from '../model.ts';
import { isIllustrative } from '../text/names.ts';
import { type Spot, stated } from '../text/spots.ts';
import { isStatedAsFact } from '../text/statements.ts';

const DOTTED = /(?<=`(?:python3? -m |from |import )?)[a-z_]\w*(?:\.\w+)+(?=[`:( ])/g;
/** The languages in which a module's name is its path. */
const EXTENSIONS = ['.py', '.java', '.kt', ''];

export const deadModule = rule<Claims, { reference: string; evidence: Removed }>({
  code: 'dead-module',
  severity: 'warning',
  meaning:
    'A dotted name, such as `shop.orders.tasks`, leads through a Python, Java or Kotlin module that was removed.',
  remedy: "Write the module's present name, or remove the sentence.",
  advisesItself: true,
  say: {
    en: ({ reference, evidence }) =>
      `${reference} cannot be imported: ${evidence.path} was removed ${sayWhen(evidence)}. Write its present name, or remove the mention.`,
  },
  find(claims) {
    const { project, documents } = claims;
    const broken = documents
      .filter((document) => !isIllustrative(document))
      .flatMap(dottedIn)
      .flatMap((spot) => {
        const paths = missingModules(claims, spot.text.split('.'));
        return paths.length > 0 ? [{ ...spot, paths }] : [];
      });
    const ignored = project.ignored(broken.flatMap(({ paths }) => paths));
    const doubtful = stated(broken.filter(({ paths }) => !paths.some((path) => ignored.has(path))));
    const past = pastFor(
      claims,
      doubtful,
      doubtful.flatMap(({ paths }) => paths),
    );
    const losses = lossesOf(past, doubtful, ({ paths }) => paths.find((path) => past?.losses.of(path)));
    return [...losses].map(([spot, { loss, witness }]) => {
      const isMeant = witness === 'wording' || (witness !== undefined && isStatedAsFact(spot));
      const data = { reference: spot.text, evidence: removedBy(loss.path, loss.commit) };
      return claimHit(spot.document, spot.line.number, isMeant ? 'warning' : 'info', data);
    });
  },
});

function dottedIn(document: Document): Spot[] {
  return document.markdown.lines.flatMap((line) =>
    line.zone === 'prose' && line.text.includes('`')
      ? Array.from(line.text.matchAll(DOTTED), ({ 0: text, index }) => ({ document, line, text, start: index }))
      : [],
  );
}

/** The paths that the first missing part could have had. Empty when a module is reached, or no package is. */
function missingModules({ project }: Claims, [top = '', ...rest]: string[]): string[] {
  const isPackage = (folder: string): boolean =>
    project.exists(`${folder}/__init__.py`) || /(?:^|\/)(?:java|kotlin)\/\w+$/.test(folder);
  const missing: string[] = [];
  for (let folder of project
    .index()
    .named(top)
    .filter((path) => project.index().isFolder(path) && isPackage(path))) {
    const part = rest.find((name) => {
      const isFolder = project.index().isFolder(`${folder}/${name}`) && project.exists(`${folder}/${name}`);
      if (isFolder) folder = `${folder}/${name}`;
      return !isFolder;
    });
    if (part === undefined || project.hasStem(`${folder}/${part}.py`)) return [];
    // A package may offer the name itself.
    if (new Words([part]).in(skim(project.workspace, `${folder}/__init__.py`)).length > 0) return [];
    missing.push(...EXTENSIONS.map((extension) => `${folder}/${part}${extension}`));
  }
  return missing;
}
