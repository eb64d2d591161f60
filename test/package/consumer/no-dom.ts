import { mergeData, type PlayerData } from 'mine-sweeper-element/data';
import { Game, LEVELS } from 'mine-sweeper-element/engine';
import { verify } from 'mine-sweeper-element/replay';
import { bestMove, probabilities } from 'mine-sweeper-element/solver';

const game = new Game({ ...LEVELS.expert, seed: 'typed' });
const { row, col } = bestMove(game.view);

export const changed: number[] = game.reveal(row, col);
export const chances: Float64Array = probabilities(game.view).values;
export const data: PlayerData = mergeData(null, undefined);
export const isRanked: boolean = verify('').ranked;

// @ts-expect-error There is no such rule.
new Game({ firstClick: 'lucky' });
