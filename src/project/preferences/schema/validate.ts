import { didYouMean, isRecord } from '../../../core/index.ts';
import type { Path, Values } from '../values.ts';
import { allows, childKey, type Key, type Schema, typeOf } from './key.ts';

export interface Problem {
  path: Path;
  /** In Forge's words, which other programs may match. */
  text: string;
}

const TIERS = ['light', 'standard', 'heavy', 'max'];

export function problemsIn(values: Values, schema: Schema): Problem[] {
  return Object.entries(values).flatMap(([name, value]) =>
    name === 'routing' && isRecord(value)
      ? routingProblems(value, schema)
      : name === '$schema'
        ? []
        : memberProblems(schema.root, [name], value),
  );
}

export function valueProblems(key: Key, path: Path, value: unknown): Problem[] {
  const problem = (text: string): Problem[] => [{ path, text }];
  const type = typeOf(value);
  if (!allows(key, type))
    return problem(`expected ${key.types.join(' or ')}, got ${type === 'integer' ? 'number' : type}`);
  if (key.choices && !key.choices.includes(value))
    return problem(`expected one of ${key.choices.map((choice) => JSON.stringify(choice)).join(', ')}`);
  if (typeof value === 'number') {
    if (value < (key.minimum ?? value)) return problem(`expected >= ${key.minimum}, got ${value}`);
    if (value > (key.maximum ?? value)) return problem(`expected <= ${key.maximum}, got ${value}`);
  }
  const { items } = key;
  if (items && Array.isArray(value))
    return value.flatMap((item, index) => valueProblems(items, [...path, String(index)], item));
  if (!isRecord(value) || !(key.children || key.others)) return [];
  return Object.entries(value).flatMap(([name, member]) => memberProblems(key, [...path, name], member));
}

function memberProblems(parent: Key, path: Path, value: unknown): Problem[] {
  const name = path.at(-1) ?? '';
  const key = childKey(parent, name);
  if (key) return valueProblems(key, path, value);
  return [{ path, text: `unknown preference key${didYouMean(name, parent.children?.keys() ?? [])}` }];
}

function routingProblems(domains: Values, schema: Schema): Problem[] {
  const phases = ['executor', 'planner', ...schema.artifactPhases];
  return Object.entries(domains).flatMap(([domain, byPhase]): Problem[] => {
    if (!isRecord(byPhase)) return [{ path: ['routing', domain], text: 'expected an object of routing phases' }];
    return Object.entries(byPhase).flatMap(([phase, byTier]): Problem[] => {
      const path = ['routing', domain, phase];
      if (phases.includes(phase) && isRecord(byTier))
        return Object.entries(byTier).flatMap(([tier, models]) => {
          const text = tierProblem(tier, models);
          return text === undefined ? [] : [{ path: [...path, tier], text }];
        });
      const expected = 'expected a routing phase (executor, planner or an exact supported artifact unit type)';
      return [
        { path, text: `${expected}, then tier arrays${phases.includes(phase) ? '' : didYouMean(phase, phases)}` },
      ];
    });
  });
}

function tierProblem(tier: string, models: unknown): string | undefined {
  const isModel = (model: unknown): boolean => typeof model === 'string' && model.trim() !== '';
  if (tier === 'fallback')
    return models === null || isModel(models) ? undefined : 'expected a nonempty model string or null';
  if (!TIERS.includes(tier))
    return `expected a routing tier (light, standard, heavy or max) or fallback${didYouMean(tier, [...TIERS, 'fallback'])}`;
  return Array.isArray(models) && models.every(isModel) ? undefined : 'expected an array of nonempty model strings';
}
