/** The longest side that a board may have. */
export const MAX_SIDE = 1000;

/** The index that stands for "no cell", such as a pointer off the board. */
export const NO_CELL = -1;

export interface Size {
  readonly rows: number;
  readonly cols: number;
}

/** A cell's place, counted from 0. */
export interface Position {
  row: number;
  col: number;
}

/** Cells are numbered row by row. Throws a `RangeError` for a place off the board. */
export function indexAt({ rows, cols }: Size, row: number, col: number): number {
  if (!isWithin(row, 0, rows - 1) || !isWithin(col, 0, cols - 1)) {
    throw new RangeError(`Cell (${row}, ${col}) is off the ${rows}×${cols} board.`);
  }
  return row * cols + col;
}

export function positionOf({ cols }: Size, index: number): Position {
  return { row: Math.floor(index / cols), col: index % cols };
}

export function isWithin(value: unknown, min: number, max: number): value is number {
  return Number.isInteger(value) && (value as number) >= min && (value as number) <= max;
}

export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, value));
}

/**
 * Visits the up to eight cells around one, in reading order, without allocating. With `marks`, it
 * passes over those whose mark is under `least`, which spares a flood most of its calls.
 */
export function forEachNeighbour(
  { rows, cols }: Size,
  index: number,
  visit: (neighbour: number) => void,
  marks?: Uint8Array,
  least = 1,
): void {
  const col = index % cols;
  const left = col > 0 ? -1 : 0;
  const right = col < cols - 1 ? 1 : 0;
  const top = index >= cols ? index - cols : index;
  const bottom = index < (rows - 1) * cols ? index + cols : index;
  for (let middle = top; middle <= bottom; middle += cols) {
    for (let neighbour = middle + left; neighbour <= middle + right; neighbour++) {
      if ((!marks || marks[neighbour] >= least) && neighbour !== index) visit(neighbour);
    }
  }
}

export function neighbours(size: Size, index: number): number[] {
  const found: number[] = [];
  forEachNeighbour(size, index, (neighbour) => found.push(neighbour));
  return found;
}

/** A cell as attributes write it: `row,col`. */
export function formatCell(size: Size, index: number): string {
  const { row, col } = positionOf(size, index);
  return `${row},${col}`;
}
