import { COVERED } from '../engine/cell.js';
import { positionOf, type Size } from '../engine/grid.js';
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
  position(size: Size, index: number): string {
    const { row, col } = positionOf(size, index);
    return this.t('position', { row: row + 1, col: col + 1 });
  }

  /** A whole percentage, with as many decimals as keep it from being rounded to 0% or 100%. */
  percent(share: number): string {
    const nearest = Math.min(share, Math.abs(1 - share));
    const decimals = nearest > 0 && nearest <= 0.005 ? Math.ceil(-Math.log10(nearest * 100)) : 0;
    return this.language.number(share, decimals, 'percent');
  }

  /** The level's name, or the size and the mines. */
  boardName(size: BoardSize): string {
    const level = levelOf(size);
    // The Unicode isolate keeps the figures in their order inside right-to-left text.
    return level ? this.t(level) : `\u2066${size.rows}×${size.cols} / ${size.mines}\u2069`;
  }
}
