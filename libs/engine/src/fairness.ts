import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';

/** The version of the derivation in docs/fairness.md. */
export const RANDOMNESS_VERSION = 1;

export interface DrawLabel {
  /** Lower-case letters and dashes, such as `die`. */
  readonly purpose: string;
  readonly round: number;
  readonly seat: number;
  readonly index: number;
}

/** A uniform whole number from 0 to `bound - 1`; the same label always gives the same one. */
export type Draw = (label: DrawLabel, bound: number) => number;

export const commitmentOf = (seed: string): string => bytesToHex(sha256(hexToBytes(seed)));

/** The log holds no typed text, so it holds the hash of a player's entropy. */
export const digestOf = (entropy: string): string => bytesToHex(sha256(utf8ToBytes(entropy)));

const WORD_RANGE = 2 ** 32;
// Making buffers would cost a draw more than its hashing does.
const DIGEST = new Uint8Array(sha256.outputLen);
const DIGEST_WORDS = new DataView(DIGEST.buffer);

function asciiBytes(text: string): Uint8Array {
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

export function fairDraw(seed: string, entropies: readonly string[]): Draw {
  let keyed: ReturnType<typeof hmac.create> | undefined;
  let working: typeof keyed;
  return ({ purpose, round, seat, index }, bound) => {
    if (!Number.isInteger(bound) || bound < 1 || bound > WORD_RANGE)
      throw new RangeError(`Cannot draw below ${bound}.`);
    keyed ??= hmac.create(sha256, hmac(sha256, hexToBytes(seed), utf8ToBytes(entropies.join(','))));
    // Words past the last whole multiple of `bound` would favour the low results.
    const limit = WORD_RANGE - (WORD_RANGE % bound);
    for (let attempt = 0; ; attempt++) {
      working = keyed._cloneInto(working);
      working.update(asciiBytes(`${purpose}:${round}:${seat}:${index}:${attempt}`)).digestInto(DIGEST);
      const word = DIGEST_WORDS.getUint32(0);
      if (word < limit) return word % bound;
    }
  };
}
