/*
 * A mask is a set of a cell's neighbours. The 3×3 block takes bits 0–2, 5–7 and 10–12. The two
 * spare bits after each row let a shift line up the masks of cells up to two steps apart.
 */
export const MASK_STRIDE = 5;
export const TOP_ROW = 0b111;
export const BOTTOM_ROW = TOP_ROW << 10;
export const LEFT_COLUMN = 0b00001_00001_00001;
export const RIGHT_COLUMN = LEFT_COLUMN << 2;
export const ALL_AROUND = TOP_ROW | BOTTOM_ROW | LEFT_COLUMN | RIGHT_COLUMN;

/** The number of cells in each mask. */
export const SIZE = new Uint8Array(ALL_AROUND + 1);
for (let mask = 1; mask <= ALL_AROUND; mask++) SIZE[mask] = SIZE[mask >> 1] + (mask & 1);

export function lowestBit(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}

/** The mask that stands for a cell, as seen from its neighbour at `bit`. */
export function opposite(bit: number): number {
  return (1 << 12) >> bit;
}

export function shift(mask: number, by: number): number {
  return by < 0 ? mask >> -by : mask << by;
}
