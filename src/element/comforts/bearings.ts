/* The keys that give a player their bearings without sight. They follow the board as it is turned. */
import { neighbours, NO_CELL, positionOf } from '../../engine/grid.js';
import { bearingMessages } from '../../features/shared/messages.js';
import { nextFrontierCell } from '../../input/frontier.js';
import type { Screen } from '../../view/screen.js';

export type Bearing = 'around' | 'next' | 'previous' | 'report';

/** In reading order, by the row and column offset of a neighbour. */
const DIRECTIONS = [
  ['aboveLeft', 'above', 'aboveRight'],
  ['left', 'left', 'right'],
  ['belowLeft', 'below', 'belowRight'],
] as const;

function sayNeighbours(screen: Screen, index: number): void {
  const { words, picture, orientation } = screen;
  const t = screen.translator(bearingMessages);
  const centre = orientation.positionOf(index);
  screen.say(
    ...neighbours(orientation, centre.row * orientation.cols + centre.col).map((place) => {
      const { row, col } = positionOf(orientation, place);
      const direction = DIRECTIONS[row - centre.row + 1][col - centre.col + 1];
      return `${t(direction)}: ${words.cellNames[picture.field.looks[orientation.indexAt(row, col)]]}`;
    }),
  );
}

function sayStanding(screen: Screen, index: number): void {
  const { t } = screen.words;
  const { field, elapsedMs } = screen.picture;
  const time = screen.hidesTime ? '' : t('clock', { count: Math.floor(elapsedMs / 1000) });
  screen.say(
    screen.placeOf(index),
    t('minesLeft', { count: field.minesLeft }),
    screen.announcer.result || time,
  );
}

function goToFrontier(screen: Screen, index: number, step: 1 | -1): void {
  const found = nextFrontierCell(screen.picture.field, screen.orientation, index, step);
  if (found === NO_CELL) screen.say(screen.translator(bearingMessages)('noFrontier'));
  // The focus stays where it is, so the screen reader itself would say nothing.
  else if (found === index) screen.say(screen.placeOf(index));
  else screen.board.focus(found);
}

export function giveBearing(screen: Screen, bearing: Bearing, index: number): void {
  if (bearing === 'around') sayNeighbours(screen, index);
  else if (bearing === 'report') sayStanding(screen, index);
  else goToFrontier(screen, index, bearing === 'next' ? 1 : -1);
}
