import { neighbours, positionOf } from '../engine/grid.js';
import type { Action } from '../engine/move.js';
import { headline } from '../view/summary.js';
import type { Change } from './feature.js';
import type { Widget } from './widget.js';

/** In reading order, by the row and column offset of a neighbour. */
const DIRECTIONS = [
  ['aboveLeft', 'above', 'aboveRight'],
  ['left', 'left', 'right'],
  ['belowLeft', 'below', 'belowRight'],
] as const;

const CHANGE_MESSAGES = {
  board: 'newGame',
  undo: 'undone',
  pause: 'paused',
  resume: 'resumed',
} as const;

/** Words what happens for the one status region. The clock is read only when asked for. */
export class Announcer {
  text = '';
  readonly #widget: Widget;

  constructor(widget: Widget) {
    this.#widget = widget;
  }

  /** How the game ended; empty until then, and during a replay. */
  get result(): string {
    const { locale, screen, replay } = this.#widget;
    const { outcome } = screen;
    return outcome && !replay ? headline(locale.words, outcome) : '';
  }

  get position(): string {
    const { locale, stage, screen } = this.#widget;
    return locale.words.position(stage.field, screen.board.cursor);
  }

  say(...sentences: string[]): void {
    const text = sentences.filter(Boolean).join('. ');
    // A live region stays silent unless its text changes.
    this.text = text === this.text ? `${text}\u00a0` : text;
    this.#widget.host.requestUpdate();
  }

  notify(change: Change): void {
    const { host, locale, screen } = this.#widget;
    // The region must be on the page, and empty, before it first speaks.
    if (!host.hasUpdated) return;
    if (change === 'end') {
      this.say(this.result, screen.outcome!.isBest ? locale.words.t('record') : '');
    } else if (change in CHANGE_MESSAGES) {
      // Someone reading elsewhere on the page is not interrupted for these.
      const key = CHANGE_MESSAGES[change as keyof typeof CHANGE_MESSAGES];
      if (host.shadowRoot!.activeElement) this.say(locale.words.t(key));
      else this.text = '';
    }
  }

  move(action: Action, changed: readonly number[], opened: number): void {
    const { host, locale, stage } = this.#widget;
    if (!host.hasUpdated) return;
    const { t, cellNames } = locale.words;
    const { looks, minesLeft } = stage.field;
    const name = changed.length === 1 ? cellNames[looks[changed[0]]] : '';
    if (!changed.length) this.say(t('unchanged'));
    else if (action === 'mark') this.say(name, t('minesLeft', { count: minesLeft }));
    else this.say(t('opened', { count: opened }), name);
  }

  around(index: number): void {
    const { locale, stage } = this.#widget;
    const { t, cellNames } = locale.words;
    const { field } = stage;
    const centre = positionOf(field, index);
    this.say(
      ...neighbours(field, index).map((neighbour) => {
        const { row, col } = positionOf(field, neighbour);
        const direction = DIRECTIONS[row - centre.row + 1][col - centre.col + 1];
        return `${t(direction)}: ${cellNames[field.looks[neighbour]]}`;
      }),
    );
  }

  report(): void {
    const { locale, stage } = this.#widget;
    const { t } = locale.words;
    this.say(
      this.position,
      t('minesLeft', { count: stage.field.minesLeft }),
      this.result || t('clock', { count: Math.floor(stage.elapsedMs / 1000) }),
    );
  }
}
