import { jsoncTokens, parseJsonOrUndefined } from '../../core/index.ts';
import type { PrefsFile } from './files.ts';
import { type Schema, sectionsOf } from './schema/key.ts';

/** What a catalog holds, and the offsets at which text can join its root object. */
export interface CatalogScan {
  /** Active root keys, and sections that are switched off under their banner. */
  present: Set<string>;
  /** Where each section ends, if a banner may follow there. */
  ends: Map<string, number>;
  /** Just inside the opening brace, and after the last thing before the closing one. */
  root?: { start: number; end: number };
  /** The end of the last member, when no comma follows it. */
  missingComma?: number;
}

const BANNER = /^\/\/ ── (\S+) ─/;
const OFF_LINE = /^\/\/ (?:"([^"]*)"[ \t]*:|["{}\]])/;

export function missingSections(file: PrefsFile, schema: Schema, { present } = scanCatalog(file.read())): string[] {
  return sectionsOf(schema).flatMap(([name]) => (present.has(name) ? [] : [name]));
}

/** One pass over the tokens. It checks no syntax, so that a broken catalog can still be compared with the schema. */
export function scanCatalog(text: string): CatalogScan {
  const scan: CatalogScan = { present: new Set(), ends: new Map() };
  const switchedOff = new Set<string>();
  let depth = 0;
  let start = 0;
  let tokenEnd = 0;
  let code = { token: '', end: 0 };
  let namedAt = 0;
  let member: string | undefined;
  let banner: { name: string; named: boolean; continues: boolean; endedSince: string[] } | undefined;

  const endMember = (end: number): void => {
    if (member === undefined || (switchedOff.has(member) && banner?.name !== member)) return;
    scan.ends.set(member, Math.max(end, namedAt, scan.ends.get(member) ?? 0));
    banner?.endedSince.push(member);
  };
  const readComment = (comment: string, end: number): void => {
    const name = BANNER.exec(comment)?.[1];
    if (name !== undefined) banner = { name, named: false, continues: false, endedSince: [] };
    const offLine = OFF_LINE.exec(comment);
    if (!banner || !offLine) return;
    if (!banner.named && offLine[1] === banner.name) {
      // A new banner there would part this line from its own.
      for (const section of banner.endedSince) scan.ends.delete(section);
      namedAt = end;
      banner.named = banner.continues = true;
      scan.present.add(banner.name);
      switchedOff.add(banner.name);
    }
    if (banner.continues && depth === 1) scan.ends.set(banner.name, end);
  };

  for (const { token, start: index } of jsoncTokens(text)) {
    const previousEnd = tokenEnd;
    tokenEnd = index + token.length;
    if (token.startsWith('/')) {
      if (previousEnd === 0 || text.slice(previousEnd, index).includes('\n')) readComment(token.trimEnd(), tokenEnd);
      continue;
    }
    if (token === '{' || token === '[') {
      if (depth++ === 0) start = tokenEnd;
    } else if (depth === 1 && token === '}') {
      if (code.token !== ',' && code.token !== '{') {
        scan.missingComma = code.end;
        endMember(code.end);
      }
      scan.root = { start, end: previousEnd };
      banner = undefined;
    } else if (depth === 1 && token === ',') endMember(tokenEnd);
    else if (depth === 1 && token === ':') {
      member = String(parseJsonOrUndefined(code.token));
      scan.present.add(member);
      if (banner && banner.name !== member) banner.continues = false;
    }
    if (depth > 0 && (token === '}' || token === ']')) depth--;
    code = { token, end: tokenEnd };
  }
  return scan;
}
