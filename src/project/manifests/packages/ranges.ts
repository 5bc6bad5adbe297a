import { intersects, validRange } from 'semver';

/** Whether a range allows some version that starts with these numbers. Undefined when it cannot be read. */
export function admits(range: string, version: string): boolean | undefined {
  // Most statements repeat the manifest, which needs no library to see.
  return `${range.replace(/^[\^~=v]+|^>= ?/, '')}.`.startsWith(`${version}.`) || overlap(range, version);
}

/** Whether it allows this version or a later one. */
export function reaches(range: string, version: string): boolean | undefined {
  return overlap(range, `>=${version}`);
}

function overlap(written: string, other: string): boolean | undefined {
  // A prerelease or a fourth number counts as its release.
  const range = written.replace(/(\d+(?:\.[\dx*]+){0,2})[\w.+-]*/g, '$1');
  return validRange(range) && validRange(other) ? intersects(range, other) : undefined;
}
