/** A package or a runtime that a manifest asks for. */
export interface Dependency {
  name: string;
  /** Its version as the manifest gives it, if it gives one. */
  written: string | undefined;
  /** The same in npm's notation. */
  range: string | undefined;
  /** It is the one version that is installed for development, and no limit to what works. */
  isPin?: boolean;
}

/** What one manifest declares. */
export interface Declaration {
  /** Of the package that it describes. */
  name?: string | undefined;
  version?: string | undefined;
  isPrivate?: boolean;
  dependencies: Dependency[];
}

export function dependency(
  name: string,
  written: string | undefined,
  toRange = (version: string): string => version,
): Dependency {
  const isVersion = written !== undefined && written.length < 100 && /^[\s^~=<>!v]*\d/.test(written);
  return { name, written, range: isVersion ? toRange(written) : undefined };
}

export const atLeast = (version: string): string => `>=${version}`;

export function pin(name: string, written: string | undefined): Dependency {
  return { ...dependency(name, written), isPin: true };
}
