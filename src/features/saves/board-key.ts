/* The one file of this folder that the core holds. It finds out whether the rest is needed at once. */
import type { HostBoard } from '../../config/host-board.js';
import { fingerprint } from '../../engine/random.js';
import type { Change } from '../../session/changes.js';
import type { FeatureContext } from '../feature.js';

/** Part of a stored key: changing this list, or its order, orphans every saved game. */
export function boardKey(board: HostBoard, id: string): string {
  const { rows, cols, mines, firstClick, flagLimit, winByFlags, noGuess, daily } = board;
  const rules = [rows, cols, mines, firstClick, flagLimit, winByFlags, noGuess, daily];
  const source = [board.seed, board.layout, board.game, board.isSet];
  // These are listed only where they differ from the default, so that the key of any other board stays as it is.
  const dealing = [board.guessing, board.logic].filter((rule) => rule !== 'luck' && rule !== 'any');
  const more = [board.start, board.src, ...dealing].filter((value) => (value ?? null) !== null);
  return fingerprint(JSON.stringify([...rules, ...source, id, ...more]));
}

export function savesGames({ table: { config } }: FeatureContext): boolean {
  return config.autosave && config.storage;
}

/** A first board must not be begun while storage has a game that may take its place. */
export function waitsForSave({ table, configuration, host }: FeatureContext, { type }: Change) {
  const { origin, isTouched, awaited } = table.own;
  if (type === 'update' || origin !== 'attributes' || isTouched || awaited) return undefined;
  const names = configuration.store.names('save:');
  const start = names.length > 0 && `save:${boardKey(table.config.board, host.id)}:`;
  return start && names.some((name) => name.startsWith(start)) ? 'save' : undefined;
}

/** Whether autosave cannot wait until the first board is on screen. */
export function needsSaves(context: FeatureContext, change: Change): boolean {
  const { config, game } = context.table;
  const isAtStake = config.keepsEveryGame || game.isPlayers || game.source === 'shared';
  return savesGames(context) && (isAtStake || Boolean(waitsForSave(context, change)));
}
