export type { Cell, CellState } from './cell.js';
export type { GameOptions } from './game-options.js';
export { Game } from './game.js';
export { LEVELS, type BoardSize, type Level } from './levels.js';
export type { GameStatus } from './minefield.js';
export type { FirstClick } from './placement.js';
export type { View } from './view.js';
