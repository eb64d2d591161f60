/** Draws a whole number from 0 up to, but not including, `bound`, each with the same chance. */
export type Random = (bound: number) => number;

/** In UTF-16 code units: the longest seed that a game's code can hold. */
export const MAX_SEED_LENGTH = 4_000_000;

const WORD_RANGE = 2 ** 32;

/** Four well-mixed 32-bit words from any text. Seeds and storage keys depend on these values. */
function hashWords(text: string): number[] {
  return [0x9e3779b9, 0x243f6a88, 0xb7e15162, 0x6a09e667].map((word) => {
    for (let at = 0; at < text.length; at++) {
      word = Math.imul(word ^ text.charCodeAt(at), 0x85ebca6b);
      word = Math.imul(word ^ (word >>> 15), 0xc2b2ae35);
      word ^= word >>> 13;
    }
    return word >>> 0;
  });
}

/** A short, stable name for a text of any length. */
export function fingerprint(text: string): string {
  const [first, second] = hashWords(text);
  return `${first.toString(36)}-${second.toString(36)}`;
}

/**
 * The sfc32 generator. It uses only 32-bit integer arithmetic, so a seed gives the same numbers
 * in every JavaScript engine. Seeded boards are a promise across releases: never change it.
 */
export function createRandom(seed: string): Random {
  let [a, b, c, counter] = hashWords(seed);
  const next = () => {
    const word = (a + b + counter) | 0;
    counter = (counter + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + word) | 0;
    return word >>> 0;
  };
  for (let round = 0; round < 12; round++) next();

  return (bound) => {
    // Words from the last, partial run of `bound` would favour the small results.
    const limit = WORD_RANGE - (WORD_RANGE % bound);
    let word = next();
    while (word >= limit) word = next();
    return word % bound;
  };
}

export function randomSeed(): string {
  return `${Math.random()}${Math.random()}`;
}

/** A short name that no other thing has. */
export function randomId(): string {
  return fingerprint(randomSeed());
}
