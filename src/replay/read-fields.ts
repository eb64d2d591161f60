import { GUESSINGS, LOGICS, type Setup } from '../engine/setup.js';
import type { BitReader } from './bit-reader.js';
import { CodeError, damaged, tooLarge } from './code-error.js';
import { TAGS } from './fields.js';
import { MAX_FIELD_LENGTH } from './limits.js';

export interface Fields {
  readonly rules: Pick<Setup, 'guessing' | 'logic'>;
  /** The cells that are drawn again, by the place of their move. */
  readonly redraws: ReadonlyMap<number, number[]>;
}

export const NO_FIELDS: Fields = { rules: {}, redraws: new Map() };

const unknownRule = () =>
  new CodeError(
    'newer',
    'The game code is from a newer release: it has a rule that this one lacks.',
  );

/** The first word is the default, which is never written. */
function readWord<Word>(values: number[] | undefined, [, ...words]: readonly [unknown, ...Word[]]) {
  if (!values) return undefined;
  if (values.length !== 1 || !values[0]) throw damaged('a rule is malformed');
  if (values[0] > words.length) throw unknownRule();
  return words[values[0] - 1];
}

function readRedraws(values: number[] = []): Fields['redraws'] {
  const redraws = new Map<number, number[]>();
  for (let at = 0, last = -1; at < values.length;) {
    const [place, length] = [values[at++], values[at++]];
    const cells = values.slice(at, (at += length));
    if (place <= last || !length || cells.length < length || cells.includes(0, 1))
      throw damaged('the list of moved mines is malformed');
    for (let nth = 1; nth < length; nth++) cells[nth] += cells[nth - 1];
    redraws.set((last = place), cells);
  }
  return redraws;
}

export function readFields(reader: BitReader): Fields {
  const tooLong = () => tooLarge(`a field has over ${MAX_FIELD_LENGTH} numbers`);
  const lists = new Map<number, number[]>();
  for (let last = 0, tag; (tag = reader.readNumber(0)); last = tag) {
    if (tag <= last) throw damaged('its fields are out of order');
    const values = reader.readList(MAX_FIELD_LENGTH, tooLong);
    if (Object.values(TAGS).includes(tag)) lists.set(tag, values);
    else if (tag % 2) throw unknownRule();
  }
  const guessing = readWord(lists.get(TAGS.guessing), GUESSINGS);
  const logic = readWord(lists.get(TAGS.logic), LOGICS);
  return {
    rules: { ...(guessing && { guessing }), ...(logic && { logic }) },
    redraws: readRedraws(lists.get(TAGS.redraws)),
  };
}
