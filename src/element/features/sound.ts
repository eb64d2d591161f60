import { playEffect, type Effect } from '../../view/sound.js';
import type { Change, Feature } from '../feature.js';
import type { Widget } from '../widget.js';

/** Picks an effect for each move. */
export default class Sound implements Feature {
  readonly #widget: Widget;
  #opened: number;

  constructor(widget: Widget) {
    this.#widget = widget;
    this.#opened = widget.play.session.field.opened;
  }

  notify(change: Change): void {
    const { play, options } = this.#widget;
    const { status, opened } = play.session.field;
    const gained = opened - this.#opened;
    this.#opened = opened;
    if (!options.settings.sound || (change !== 'move' && change !== 'end')) return;

    const moveEffect: Effect = gained > 8 ? 'flood' : gained ? 'open' : 'mark';
    playEffect(status === 'won' ? 'win' : status === 'lost' ? 'loss' : moveEffect);
  }
}
