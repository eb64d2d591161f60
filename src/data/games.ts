/* Unfinished games, between the store and exported data. */
import { decode } from '../replay/decode.js';
import {
  endSave,
  noteExported,
  readExported,
  readSaves,
  SAVE,
  SAVE_BUDGET,
  sizeOfSave,
  type Save,
} from '../storage/saves.js';
import type { Store } from '../storage/store.js';
import { GAME_KEY, ImportError, type Data, type ExportedGame } from './format.js';

type Games = Pick<Data, 'games' | 'ended'>;

/** `undefined` for a save that this release cannot read, which would spoil the data for others. */
function exportGame(save: Save): ExportedGame | undefined {
  try {
    const { elapsedMs, ranked } = decode(save.code);
    return {
      code: save.code,
      elapsedMs,
      savedAt: save.savedAt || 1,
      isChosen: Boolean(save.isChosen),
      isShared: Boolean(save.isShared),
      isFair: !save.behind && save.savedAt > 0 && (save.isFair ?? ranked),
      isFirstAttempt: Boolean(save.isFirstAttempt),
      isDated: Boolean(save.isDated),
      flagMode: Boolean(save.flagMode),
    };
  } catch {
    return undefined;
  }
}

export function readGames(store: Store): Games {
  const games = readSaves(store).flatMap((save) => {
    const key = save.name.slice(SAVE.length);
    const game = GAME_KEY.test(key) && !save.isOver && exportGame(save);
    return game ? [[key, game] as const] : [];
  });
  const ended = Object.entries(readExported(store)).filter(([key, at]) => at && GAME_KEY.test(key));
  return { games: Object.fromEntries(games), ended: Object.fromEntries(ended) };
}

/** Notes that other devices may know these games, so that the end of each is passed on to them. */
export function noteGames(store: Store, { games, ended }: Games): void {
  noteExported(store, {
    ...Object.fromEntries(Object.keys(games).map((key) => [key, 0])),
    ...ended,
  });
}

/** Throws an `ImportError` if a game's code cannot be opened. */
export function checkGames({ games }: Games): void {
  for (const [key, game] of Object.entries(games)) {
    if (!exportGame({ ...game, isHeld: false })) throw new ImportError('damaged', `games.${key}`);
  }
}

/** Brings the store from its own games to the merged ones. Returns whether there was room for all. */
export function writeGames(store: Store, own: Games, merged: Games): boolean {
  noteGames(store, merged);
  for (const key of Object.keys(own.games)) if (key in merged.ended) endSave(store, SAVE + key);

  let isKept = true;
  for (const [key, game] of Object.entries(merged.games)) {
    const before = own.games[key] as ExportedGame | undefined;
    if (before?.code === game.code && before.isFair === game.isFair) continue;
    // With no holder, the save is no longer that of any widget which has the older copy open.
    const [name, save] = [SAVE + key, { ...game, elapsedMs: undefined, isHeld: false }];
    const saves = [...readSaves(store).filter((each) => each.name !== name), { ...save, name }];
    const size = saves.reduce((sum, each) => sum + sizeOfSave(store, each), 0);
    if (size > SAVE_BUDGET || !store.write(name, save)) isKept = false;
  }
  return isKept;
}
