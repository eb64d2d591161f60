import { CodeError, damaged, tooLarge } from './code-error.js';
import { checksum, CHECKSUM_LENGTH, VERSION } from './format.js';
import { MAX_TEXT_LENGTH } from './limits.js';

/** No code has fewer than 16 characters after its version, and few words have as many. None ends in `_` or `-`. */
const CODE = /ms([1-9]\d{0,3})-([\w-]{15}[\w-]*[^\W_])/g;

/** What wrapping adds to a long line: white space, escaped or not, and invisible break marks. Markdown adds backslashes. */
const BREAKS = /[\s\\\u00ad\u200b-\u200f\u2060]+|%20|%0[9ad]/gi;

/** Enough for the longest code, wrapped as mail is. Joining more would take seconds. */
const MAX_LINES = 500_000;

/** A code that was cut off before it could match `CODE`. */
const STUMP = new RegExp(`(^|[\\s=])ms[1-${VERSION}](-[\\w-]{0,15})?\\s*$`);

/**
 * Finds the code in pasted text and returns what stands between its version and its checksum. An
 * address can hold other words that look like a code, so the checksum decides which one is meant.
 */
export function findPayload(text: unknown): { version: number; payload: string } {
  if (typeof text !== 'string') throw new CodeError('not-a-code', 'A game code must be text.');
  if (text.length > MAX_TEXT_LENGTH) throw tooLarge(`it is over ${MAX_TEXT_LENGTH} characters`);

  let lastVersion = 0;
  // Joining the lines mends a wrapped code, but would glue a following word to a whole one.
  for (const source of new Set([text, text.split(BREAKS, MAX_LINES).join('')])) {
    for (const [code, version, body] of source.matchAll(CODE)) {
      lastVersion = Number(version);
      if (lastVersion <= VERSION && code.endsWith(checksum(code.slice(0, -CHECKSUM_LENGTH)))) {
        return { version: lastVersion, payload: body.slice(0, -CHECKSUM_LENGTH) };
      }
    }
  }
  if ((lastVersion && lastVersion <= VERSION) || STUMP.test(text.slice(-100))) {
    throw damaged('part of it is missing or has changed');
  }
  if (lastVersion > VERSION) {
    throw new CodeError(
      'newer',
      `The game code is from a newer release: its format is ${lastVersion}, and this one reads up to ${VERSION}.`,
    );
  }
  throw new CodeError('not-a-code', `This is not a game code. One starts like "ms${VERSION}-".`);
}
