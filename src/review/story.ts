/* Picks what a review shows the player: a game's notable moments. */
import { NO_CELL } from '../engine/grid.js';
import type { GameStatus } from '../engine/minefield.js';
import { measureBoard, type Clicks } from '../engine/statistics.js';
import { endingOf } from '../replay/ending.js';
import { countClicks, fieldAfter, type GameRecord } from '../replay/record.js';
import { isGuess, type GameReview, type ReviewedMove, type Verdict } from './judge.js';

const PAUSES = 3;
/** Less is no pause, and too little of a game to have a pace. */
const SHORTEST_MS = 1000;

/** A move to look at. */
export interface Moment {
  move: ReviewedMove;
  /** How many of the record's moves come before it. */
  position: number;
  /** How long the player thought, if that was one of their longest pauses. */
  pauseMs: number | null;
  isFatal: boolean;
}

export interface Story extends GameReview {
  ending: GameStatus;
  /** In the order of play. */
  moments: Moment[];
  clicks: Clicks;
  /** The clicks among those that changed nothing. */
  wasted: number;
  /** After a loss, how long the whole board would have taken at that pace. */
  headingForMs: number | null;
}

export const countOf = ({ moves }: GameReview, verdict: Verdict) =>
  moves.filter((move) => move.verdict === verdict).length;

export function storyOf(record: GameRecord, review: GameReview): Story {
  const { moves } = review;
  const status = endingOf(record);
  const positions = record.moves.flatMap(({ index }, at) => (index === NO_CELL ? [] : at));
  const gaps = moves.map(({ timeMs }, at) => timeMs - (moves[at - 1]?.timeMs ?? 0));
  const longest = [...gaps.keys()]
    .filter((at) => gaps[at] >= SHORTEST_MS)
    .sort((a, b) => gaps[b] - gaps[a])
    .slice(0, PAUSES);
  const moments = moves
    .map((move, at) => ({
      move,
      position: positions[at],
      pauseMs: longest.includes(at) ? gaps[at] : null,
      isFatal: status === 'lost' && at === moves.length - 1,
    }))
    .filter(({ move, pauseMs, isFatal }) => isGuess(move) || move.redraw || pauseMs || isFatal);

  const measures =
    status === 'lost' && record.elapsedMs >= SHORTEST_MS ? measureBoard(fieldAfter(record)) : null;
  return {
    ...review,
    ending: status,
    moments,
    clicks: countClicks(record.moves),
    wasted: record.moves.length - moves.length,
    headingForMs: measures?.bbbvSolved
      ? Math.round((record.elapsedMs * measures.bbbv) / measures.bbbvSolved)
      : null,
  };
}
