import { readData, type PlayerData } from './format.js';
import { checkGames } from './games.js';
import { mergeAll } from './merge.js';

export type { PlayerData };

/**
 * Merges two results of the element's `exportData()`, as objects or as text, of any version. Either
 * may be `null` or `undefined`, for a player who has none yet. From version 2 on, order, grouping
 * and repeating make no difference. Throws an error that names what is wrong with bad data.
 */
export function mergeData(a: unknown, b: unknown): PlayerData {
  const given = [a, b].filter((each) => each !== null && each !== undefined);
  const all = given.map(readData);
  all.forEach(checkGames);
  return mergeAll(all);
}
