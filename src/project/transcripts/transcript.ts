import { isRecord, parseJsonOrUndefined } from '../../core/index.ts';
import type { Family } from './names.ts';
import { forEachLine } from './lines.ts';
import {
  blocksOf,
  callIn,
  commandIn,
  type Entries,
  type Fields,
  isName,
  merged,
  type Offer,
  offerIn,
  type Target,
  WORTH_PARSING,
} from './records.ts';
import { LISTING_START, type RepeatedListings } from './repeated-listings.ts';

export interface Use extends Target {
  /** Epoch milliseconds. */
  at: number;
  /** Its name is then the full one, and may be that of a skill that is not listed. */
  isTyped?: true;
}

/** Records that are no message. Several repeat a message's content, so they are never searched. */
const BOOKKEEPING = new Set(
  `agent-color agent-name agent-setting ai-title api-request api-request-blob api-request-route api-request-shape
  atis-latch attribution-snapshot call-started content-replacement cost-state custom-title file-history-snapshot
  last-prompt mode permission-mode pr-link progress queue-operation summary system tag tools-used worktree-state`.split(
    /\s+/,
  ),
);

const HEAD_BYTES = 1024;
const CLOSING_BRACE = 0x7d;
const LEADING_TYPE = /^\{"type":"([\w-]+)"/;
const CHAINED_TYPE = /"type":"(?:user|assistant|attachment|system|progress)"/;
const TOOL_RESULT = /"role":"user","content":\[\{"(?:tool_use_id"|type":"tool_result")/;
const TIMESTAMP = '"timestamp":"';

/** All that is kept of one transcript file: names, counts and dates. */
export class Transcript {
  /** By the id that copies in other files share. */
  readonly uses = new Map<string, Use>();
  /** The ids of calls whose result was an error. */
  readonly failed = new Set<string>();
  readonly offers = new Map<Family, Entries>();
  firstAt = Number.POSITIVE_INFINITY;
  lastAt = Number.NEGATIVE_INFINITY;
  folder: string | undefined;
  skippedLines = 0;
  hasReply = false;
  /** The skill that the first reply worked for. */
  attribution: { id: string; use: Use } | undefined;
  readonly #buffer: Buffer;
  readonly #repeats: RepeatedListings;
  readonly #awaitingResult = new Set<string>();
  #hasUnknownMessage = false;

  constructor(path: string, buffer: Buffer, repeats: RepeatedListings) {
    this.#repeats = repeats;
    this.#buffer = buffer;
    const tooLong = forEachLine(path, buffer, (start, end) => this.#scan(start, end));
    this.skippedLines += tooLong;
  }

  get hasMessages(): boolean {
    return this.firstAt <= this.lastAt;
  }

  /** False when it may hold uses in a form that we do not know. */
  get isRecognised(): boolean {
    return this.hasReply || (!this.#hasUnknownMessage && (this.hasMessages || this.skippedLines === 0));
  }

  /**
   * Most bytes are tool results and bookkeeping, which the start of a line gives away in the layout that the client
   * writes. Any other line is parsed, and so is every message up to the first reply, as proof of the format.
   */
  #scan(start: number, end: number): void {
    const buffer = this.#buffer;
    if (buffer[end - 1] !== CLOSING_BRACE) return this.#parse(start, end);
    const head = buffer.toString('latin1', start, Math.min(end, start + HEAD_BYTES));
    if (!head.startsWith('{"parentUuid":')) {
      if (!BOOKKEEPING.has(LEADING_TYPE.exec(head)?.[1] ?? '')) this.#parse(start, end);
    } else if (TOOL_RESULT.test(head)) {
      if (!this.hasReply || this.#awaitingResult.size > 0) this.#parse(start, end);
    } else if (head.includes(LISTING_START)) {
      const listing = buffer.subarray(start + head.indexOf(LISTING_START), end);
      this.#addOffer(this.#repeats.offerIn(listing, () => this.#read(start, end)));
    } else if (!this.hasReply) this.#parse(start, end);
    else {
      const line = end - start > HEAD_BYTES ? buffer.toString('latin1', start, end) : head;
      const stamp = line.lastIndexOf(TIMESTAMP) + TIMESTAMP.length;
      if (WORTH_PARSING.test(line) || !CHAINED_TYPE.test(line) || stamp < TIMESTAMP.length) this.#parse(start, end);
      else this.#noteTime(Date.parse(line.slice(stamp, line.indexOf('"', stamp))));
    }
  }

  #parse(start: number, end: number): void {
    this.#addOffer(this.#read(start, end));
  }

  /** Notes a message, or returns what an attachment offers. */
  #read(start: number, end: number): Offer | undefined {
    const text = this.#buffer.toString('utf8', start, end).trim();
    if (text === '') return undefined;
    const record = parseJsonOrUndefined(text);
    if (!isRecord(record) || typeof record.type !== 'string') this.skippedLines++;
    else if (record.type === 'user' || record.type === 'assistant') this.#readMessage(record);
    else if (record.type === 'attachment') return offerIn(record);
    else if (!BOOKKEEPING.has(record.type)) this.#skip(record);
    return undefined;
  }

  #readMessage(record: Fields): void {
    const blocks = blocksOf(record);
    const at = typeof record.timestamp === 'string' ? Date.parse(record.timestamp) : Number.NaN;
    if (!blocks || Number.isNaN(at)) return this.#skip(record);
    this.#noteTime(at);
    if (typeof record.cwd === 'string') this.folder ??= record.cwd;
    const id = isName(record.uuid) ? record.uuid : String(at);
    if (record.type === 'user') this.#readPrompt(blocks, id, at);
    else this.#readReply(blocks, id, at, record.attributionSkill);
  }

  #readPrompt(blocks: readonly Fields[], id: string, at: number): void {
    for (const block of blocks) {
      const command = commandIn(block);
      if (command) this.uses.set(`${id} ${command.name}`, { ...command, at, isTyped: true });
      const call = block.tool_use_id;
      if (isName(call) && this.#awaitingResult.delete(call) && block.is_error === true) this.failed.add(call);
    }
  }

  #readReply(blocks: readonly Fields[], id: string, at: number, skill: unknown): void {
    if (!this.hasReply && isName(skill)) this.attribution = { id, use: { family: 'skill', name: skill, at } };
    this.hasReply = true;
    for (const block of blocks) {
      const target = callIn(block);
      if (!target) continue;
      const call = isName(block.id) ? block.id : `${id} ${target.name}`;
      this.uses.set(call, { ...target, at });
      this.#awaitingResult.add(call);
    }
  }

  #addOffer(offer: Offer | undefined): void {
    if (!offer) return;
    const { family, entries } = offer;
    const earlier = this.offers.get(family);
    const addsNothing = !earlier || (earlier === entries && family === 'skill');
    this.offers.set(family, addsNothing ? entries : merged(family, earlier, entries));
  }

  #skip(record: Fields): void {
    this.skippedLines++;
    // Bookkeeping that is new to us does no harm. What has a place in the conversation may be a message.
    if ('uuid' in record || 'message' in record) this.#hasUnknownMessage = true;
  }

  #noteTime(at: number): void {
    if (at < this.firstAt) this.firstAt = at;
    if (at > this.lastAt) this.lastAt = at;
  }
}
