import type { Offer } from './records.ts';

export const LISTING_START = '"attachment":{"type":"skill_listing"';
const LISTING_END = '},"type":"attachment"';
const MOST_KEPT = 32;

/** Every session repeats the list of skills, byte for byte until one changes, so each list is parsed once. */
export class RepeatedListings {
  readonly #known: { bytes: Buffer; offer: Offer }[] = [];

  /** `line` runs from LISTING_START to the record's end. */
  offerIn(line: Buffer, parse: () => Offer | undefined): Offer | undefined {
    const bytes = line.subarray(0, Math.max(0, line.lastIndexOf(LISTING_END)));
    const known = this.#known.find((one) => one.bytes.length === bytes.length && one.bytes.equals(bytes));
    if (known) return known.offer;
    const offer = parse();
    if (offer && bytes.length > 0 && this.#known.push({ bytes: Buffer.from(bytes), offer }) > MOST_KEPT)
      this.#known.shift();
    return offer;
  }
}
