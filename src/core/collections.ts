export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) cached(groups, keyOf(item), (): Item[] => []).push(item);
  return groups;
}

type Cache<Key, Value> = Pick<Map<Key, Value>, 'get' | 'has'> & { set: (key: Key, value: Value) => unknown };

/** The value under `key`, made on first use. */
export function cached<Key, Value>(cache: Cache<Key, Value>, key: Key, make: () => Value): Value {
  const known = cache.get(key);
  if (known !== undefined || cache.has(key)) return known as Value;
  const value = make();
  cache.set(key, value);
  return value;
}

/** Calls `make` at most once, on first use. */
export function lazy<Value>(make: () => Value): () => Value {
  let made: { value: Value } | undefined;
  return () => (made ??= { value: make() }).value;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Empty for anything but an object. */
export function objectIn(value: unknown): Record<string, unknown> {
  return isRecord(value) ? value : {};
}

/** One string or a list of them. */
export function stringsIn(value: unknown): string[] {
  return [value].flat().filter((item) => typeof item === 'string');
}

/** The loops in a directed graph, each as its nodes in order. */
export function findCycles<Node>(nodes: Iterable<Node>, successors: (node: Node) => readonly Node[]): Node[][] {
  const cycles: Node[][] = [];
  const visited = new Set<Node>();
  // An explicit stack, since a chain may be thousands of nodes long.
  const trail: { node: Node; pending: Node[] }[] = [];
  const depthOf = new Map<Node, number>();
  const enter = (node: Node): void => {
    const depth = depthOf.get(node);
    if (depth !== undefined) cycles.push(trail.slice(depth).map((step) => step.node));
    if (visited.has(node)) return;
    visited.add(node);
    depthOf.set(node, trail.length);
    trail.push({ node, pending: [...new Set(successors(node))].reverse() });
  };
  for (const start of nodes) {
    enter(start);
    for (let step = trail.at(-1); step; step = trail.at(-1)) {
      const next = step.pending.pop();
      if (next !== undefined) enter(next);
      else {
        depthOf.delete(step.node);
        trail.pop();
      }
    }
  }
  return cycles;
}
