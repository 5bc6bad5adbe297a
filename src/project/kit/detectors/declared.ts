import { headingOf } from '../../../core/index.ts';
import { type DeclaredDetector, EVERY_OTHER_SKILL, type KitConfig } from '../config.ts';
import { LORE_DETECTORS } from './lore.ts';
import { statedDate } from './marks.ts';
import { type Dating, type Detector, filesProbe, pathsProbe } from './probe.ts';

/** Each skill's detector: the one declared for it, else Lore's, else the one for every other skill. */
export function detectorsOf(
  { detectors }: KitConfig,
  others?: DeclaredDetector,
): (skill: string) => Detector | undefined {
  const declared = new Map(Object.entries(detectors ?? {}));
  const fallback = others ?? declared.get(EVERY_OTHER_SKILL);
  return (skill) => {
    const own = declared.get(skill);
    return own ? detectorFrom(own) : (LORE_DETECTORS.get(skill) ?? (fallback && detectorFrom(fallback)));
  };
}

function detectorFrom(declared: DeclaredDetector): Detector {
  if (declared === 'invocation') return { probes: [], byInvocation: true };
  if ('paths' in declared)
    return {
      probes: [
        pathsProbe(
          `paths:${declared.paths.join('+')}`,
          declared.paths.map((path) => [path]),
        ),
      ],
    };
  const { files, contains } = declared;
  const artifactsIn = contains === undefined ? undefined : (text: string): Dating[] => occurrences(contains, text);
  return { probes: [files].flat().map((pattern) => filesProbe(`files:${pattern}`, [pattern], artifactsIn)) };
}

/** A heading such as `## 1.2.0 - 2026-03-01` dates itself. A date in any other line may be about anything. */
function occurrences(literal: string, text: string): Dating[] {
  const [wanted, searched] = [literal.normalize('NFC'), text.normalize('NFC')];
  if (!searched.includes(wanted)) return [];
  if (wanted.includes('\n')) return ['file'];
  return searched
    .split('\n')
    .filter((line) => line.includes(wanted))
    .map((line) => statedDate(headingOf(line)?.title ?? ''));
}
