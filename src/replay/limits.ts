/* Limits on what a code may ask the reader to allocate. Each lies above any real game. */

/** Characters of pasted text, the link around the code included. */
export const MAX_TEXT_LENGTH = 32_000_000;

/** Four clicks for each cell of the largest board. */
export const MAX_MOVES = 4_000_000;

/** Numbers in one tagged field. Each redraw of the largest board takes up to a third of a million. */
export const MAX_FIELD_LENGTH = 40_000_000;

/** Every number is below two to this power. As milliseconds, that is 34 years. */
export const MAX_NUMBER_BITS = 40;
