/*
 * The patterns that players know by name: numbers side by side in a row or a column, which settle
 * cells at a glance. In a reduced one, the numbers are those that remain once the known mines around
 * them are subtracted.
 */
import { MINE, type Board } from './board.js';

/** The longest first, since it holds the shorter ones. */
const SHAPES = ['1-2-2-1', '1-2-1', '1-2', '1-1'] as const;

export type PatternName = `${(typeof SHAPES)[number]}${'' | '-reduced'}`;

/** The names of the patterns, from the simplest. */
export const PATTERNS: readonly PatternName[] = (['', '-reduced'] as const).flatMap((ending) =>
  [...SHAPES].reverse().map((shape) => `${shape}${ending}` as const),
);

/** What some numbers prove. */
export interface Finding {
  readonly numbers: number[];
  readonly mines: number[];
  readonly safe: number[];
}

export interface Pattern extends Finding {
  readonly name: PatternName;
}

/** What follows if `more` needs as many more mines than `fewer` as it has cells of its own. */
export function comparePair(board: Board, fewer: number, more: number): Finding | undefined {
  const [ofFewer, ofMore] = [board.unknownAround(fewer), board.unknownAround(more)];
  const mines = ofMore.filter((cell) => !ofFewer.includes(cell));
  const safe = ofFewer.filter((cell) => !ofMore.includes(cell));
  const holds = board.needs[more] - board.needs[fewer] === mines.length;
  return holds && mines.length + safe.length ? { numbers: [fewer, more], mines, safe } : undefined;
}

/** The two longer patterns are a 1-2 from each end, whose two mines satisfy all their numbers. */
function readLine(board: Board, numbers: number[]): Finding | undefined {
  const fromStart = comparePair(board, numbers[0], numbers[1]);
  if (!fromStart || numbers.length === 2) return fromStart;
  const fromEnd = comparePair(board, numbers.at(-1)!, numbers.at(-2)!);
  if (!fromEnd) return undefined;
  const mines = [...new Set([...fromStart.mines, ...fromEnd.mines])];
  const around = numbers.map((number) => board.unknownAround(number));
  const isSatisfied = (number: number, at: number) =>
    around[at].filter((cell) => mines.includes(cell)).length === board.needs[number];
  const safe = [...new Set(around.flat())].filter((cell) => !mines.includes(cell));
  return numbers.every(isSatisfied) ? { numbers, mines, safe } : undefined;
}

/** The patterns that begin at any of these numbers, the longest first. */
export function findPatterns(board: Board, firsts: number[]): Pattern[] {
  const { needs, stride } = board;
  const patterns: Pattern[] = [];
  for (const shape of SHAPES) {
    const wanted = shape.split('-').map(Number);
    // A long pattern reads the same from either end.
    const steps = wanted.length > 2 ? [1, stride] : [1, stride, -1, -stride];
    for (const first of firsts) {
      for (const step of needs[first] === 1 ? steps : []) {
        const numbers = wanted.map((_, at) => first + at * step);
        const fits = numbers.every(
          (cell, at) => board.isFrontier(cell) && needs[cell] === wanted[at],
        );
        const finding = fits && readLine(board, numbers);
        if (!finding) continue;
        const isReduced = numbers.some((number) => board.neighboursIn(MINE, number).length);
        patterns.push({ ...finding, numbers, name: isReduced ? `${shape}-reduced` : shape });
      }
    }
  }
  return patterns;
}

/** The longest pattern that holds both numbers of a pair, if it has a name. */
export function patternOfPair(board: Board, pair: number[]): Pattern | undefined {
  const step = Math.abs(pair[1] - pair[0]);
  const firsts = [-3, -2, -1, 0, 1].map((distance) => pair[0] + distance * step);
  return findPatterns(board, firsts).find(({ numbers }) =>
    pair.every((number) => numbers.includes(number)),
  );
}
