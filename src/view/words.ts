import { COVERED } from '../engine/cell.js';
import type { Position } from '../engine/grid.js';
import { levelOf, type BoardSize } from '../engine/levels.js';
import { gameMessages } from '../i18n/english.js';
import type { Language } from '../i18n/language.js';
import type { Translate } from '../i18n/message.js';

const CLOSED_NAMES = ['covered', 'flag', 'question', 'mine', 'exploded', 'wrongFlag'] as const;

/** The game's own vocabulary in one language. */
export class Words {
  readonly language: Language;
  readonly t: Translate<typeof gameMessages>;
  /** The accessible name of each look. */
  readonly cellNames: string[];

  constructor(language: Language) {
    this.language = language;
    const t = (this.t = language.translator(gameMessages));
    this.cellNames = [
      ...Array.from({ length: COVERED }, (_, count) => (count ? String(count) : t('empty'))),
      ...CLOSED_NAMES.map((name) => t(name)),
    ];
  }

  /** A time in seconds, to the millisecond. */
  time(elapsedMs: number): string {
    return this.t('seconds', { time: this.language.number(elapsedMs / 1000, 3) });
  }

  /** A cell's row and column, counted from 1 as people do. */
  position({ row, col }: Position): string {
    return this.t('position', { row: row + 1, col: col + 1 });
  }

  /** The name of one of the player's own keys. */
  key(name: string): string {
    return name === ' ' ? this.t('keySpace') : name.charAt(0).toUpperCase() + name.slice(1);
  }

  /** The level's name, or the size and the mines. */
  boardName(size: BoardSize, knowsMines = true): string {
    const level = levelOf(size);
    // The Unicode isolate keeps the figures in their order inside right-to-left text.
    return level
      ? this.t(level)
      : `\u2066${size.rows}×${size.cols} / ${knowsMines ? size.mines : '?'}\u2069`;
  }
}
