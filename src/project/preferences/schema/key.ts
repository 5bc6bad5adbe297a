/** One preference, or one section of them. */
export interface Key {
  /** JSON Schema's type names. Empty when any will do. */
  types: readonly string[];
  choices?: readonly unknown[] | undefined;
  minimum?: number | undefined;
  maximum?: number | undefined;
  default?: unknown;
  description?: string | undefined;
  /** A section's keys, in catalog order. */
  children?: ReadonlyMap<string, Key> | undefined;
  /** What a key that `children` lacks may hold. Without this it is unknown. */
  others?: Key | undefined;
  items?: Key | undefined;
}

export interface Schema {
  root: Key;
  /** The phases that `routing` takes besides `executor` and `planner`. */
  artifactPhases: readonly string[];
  /** The installed schema. Undefined for the built-in one. */
  file?: string;
}

export const SCHEMA_FILE = 'forge-prefs.schema.json';
export const ANY: Key = { types: [] };

export function childKey(parent: Key | undefined, name: string): Key | undefined {
  return parent?.children?.get(name) ?? parent?.others;
}

export function allows(key: Key, type: string): boolean {
  return key.types.length === 0 || key.types.includes(type) || (type === 'integer' && key.types.includes('number'));
}

export function typeOf(value: unknown): string {
  if (value === null) return 'null';
  return Array.isArray(value) ? 'array' : Number.isInteger(value) ? 'integer' : typeof value;
}

/** The top-level keys that a catalog documents. */
export function sectionsOf(schema: Schema): [string, Key][] {
  return [...(schema.root.children ?? [])].filter(([name]) => name !== '$schema');
}

/** The default of a key such as `tier_models.heavy`. */
export function defaultOf(schema: Schema, dottedKey: string): unknown {
  return dottedKey.split('.').reduce<Key | undefined>(childKey, schema.root)?.default;
}
