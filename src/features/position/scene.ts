import { FLAG, isOpen } from '../../engine/cell.js';
import { NO_CELL } from '../../engine/grid.js';
import type { Seen } from '../../engine/position-text.js';
import { PLAIN_RULES, type Setup } from '../../engine/setup.js';
import { computeStats } from '../../engine/statistics.js';
import type { Ability, VisibleField } from '../../session/picture.js';
import { Tier, type Scene } from '../../session/scene.js';
import type { FeatureTable } from '../feature.js';

const FOR_GAMES: Ability[] = ['move', 'flag-mode', 'pause', 'undo', 'replay', 'review'];

/** A board as a player sees it, without its mines. It is not lazy, so `position` shows at once. */
export class PositionScene implements Scene {
  readonly tier: Tier;
  readonly status = 'ready';
  readonly start = NO_CELL;
  readonly elapsedMs = 0;
  readonly stats = computeStats(null, { left: 0, right: 0, chord: 0 }, 0);
  readonly setup: Setup;
  readonly field: VisibleField;
  readonly hasOwnProbabilities: boolean;
  readonly picture;

  /** Where the number of mines is not known, the flags are taken for all of them. */
  constructor({ rows, cols, looks, mines: knownMines }: Seen, tier: Tier) {
    const flags = looks.filter((look) => look === FLAG).length;
    const mines = knownMines ?? flags;
    this.tier = tier;
    this.hasOwnProbabilities = tier === Tier.study;
    this.picture = { knowsMines: knownMines !== undefined, mayTurn: false };
    this.setup = { ...PLAIN_RULES, rows, cols, mines, fixed: false };
    this.field = {
      rows,
      cols,
      mines,
      looks,
      minesLeft: mines - flags,
      status: 'ready',
      isOver: false,
      hit: NO_CELL,
      opened: looks.filter(isOpen).length,
      canMark: () => false,
    };
  }

  allows(ability: Ability): boolean | undefined {
    if (ability === 'hint' || ability === 'probabilities') return this.picture.knowsMines;
    // The game beneath the host's position is a blank one, and a retry would uncover it.
    if (ability === 'retry' && this.tier === Tier.host) return false;
    return FOR_GAMES.includes(ability) ? false : undefined;
  }

  save(): never {
    throw new Error('A position has no mines to save, and no moves to replay.');
  }
}

/** Whether the board offers hints though nobody knows its mines. Its numbers may then fit none. */
export function hasUnknownMines(table: FeatureTable): boolean {
  return !table.shown.game && !table.shown.record && table.picture.allows('hint');
}
