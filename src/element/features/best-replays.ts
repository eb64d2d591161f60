import { encode } from '../../replay/encode.js';
import type { GameRecord } from '../../replay/record.js';
import { readBestTimes, type StoredTime } from '../../storage/best-times.js';
import { keepReplay } from '../../storage/replays.js';
import type { Widget } from '../widget.js';

/** Stores the replay of a best time. It is apart from the rest, so that a win loads little. */
export default class BestReplays {
  readonly #widget: Widget;

  constructor(widget: Widget) {
    this.#widget = widget;
  }

  keep(key: string, { id }: StoredTime, record: GameRecord): void {
    const { store } = this.#widget.options;
    // The time may have been cleared while this part was loading.
    if (readBestTimes(store, key).some((time) => time.id === id))
      keepReplay(store, id, encode(record));
  }
}
