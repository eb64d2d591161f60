import { dayOf } from '../../../engine/daily.js';
import { fingerprint, randomSeed } from '../../../engine/random.js';
import { decode } from '../../../replay/decode.js';
import { encode } from '../../../replay/encode.js';
import type { GameRecord } from '../../../replay/record.js';
import type { Session } from '../../../session/session.js';
import { configurationKey } from '../../../storage/configuration-key.js';
import { availableSaves, saveName, type Save } from '../../../storage/saves.js';
import type { Store } from '../../../storage/store.js';
import type { Change } from '../../feature.js';
import type { Widget } from '../../widget.js';

/** A larger board takes too long to encode on each move, and is saved when play stops. */
const SAVED_EACH_MOVE = 10_000;
const LARGE_BOARD_INTERVAL_MS = 15_000;

/** The seats of this page's widgets. Widgets with the same board and no id are numbered. */
const takenSeats = new Set<string>();

/** Where one widget keeps the game of one host's board. */
interface Place {
  /** What the place is for. When this changes, the widget moves to another. */
  owner: string;
  store: Store;
  seat: string;
  name: string;
  listening: AbortController;
}

/** This tab's note of the save it wrote last. Without it, a reload takes the newest free save. */
function tabNote({ store, seat }: Place, name?: string): string | null {
  try {
    const key = `${store.root}tab:${seat}`;
    if (name) sessionStorage.setItem(key, name);
    return sessionStorage.getItem(key);
  } catch {
    return null;
  }
}

/** Keeps the unfinished game in storage, and brings it back. */
export class Autosave {
  readonly #widget: Widget;
  #place: Place | undefined;
  /** The session that the place holds a save of. */
  #saved: Session | undefined;
  #isChosen = false;
  #savedAt = 0;
  #leftCode = '';

  constructor(widget: Widget) {
    this.#widget = widget;
  }

  notify(change: Change): void {
    const { options, host, play } = this.#widget;
    const isOn = options.autosave && options.storage && host.isConnected;
    const owner = isOn ? fingerprint(options.storageKey + JSON.stringify(options.board)) : '';
    if (owner !== (this.#place?.owner ?? '')) {
      this.#leave();
      if (owner) this.#enter(owner);
    }
    if (!this.#place || change === 'replay' || this.#widget.replay) return;

    const { session } = play;
    if (session.field.status !== 'playing' || !this.#isOwnBoard()) return this.#discard();
    const isLarge = session.field.looks.length > SAVED_EACH_MOVE;
    const isRoutine = this.#saved === session && (change === 'move' || change === 'tick');
    if (isLarge && isRoutine && Date.now() - this.#savedAt < LARGE_BOARD_INTERVAL_MS) return;
    this.#saved = session;
    this.#isChosen = Boolean(options.choice);
    this.#write(true);
  }

  /** A game opened from elsewhere is not the board that the host set, and would replace it. */
  #isOwnBoard(): boolean {
    const { options, play } = this.#widget;
    const { isSet, game } = options.board;
    if (!isSet || game || this.#saved === play.session) return true;
    const { setup, layout } = options.newRecord();
    return play.key === configurationKey(setup, layout);
  }

  #enter(owner: string): void {
    const { options, host } = this.#widget;
    const board = fingerprint(JSON.stringify(options.board) + host.id);
    let number = 0;
    while (takenSeats.has(`${options.storageKey}:${board}:${number}`)) number++;
    const seat = `${board}:${number}`;
    const name = saveName(seat, fingerprint(randomSeed()));
    const place = { owner, store: options.store, seat, name, listening: new AbortController() };
    const seatKey = `${options.storageKey}:${seat}`;
    const { signal } = place.listening;
    takenSeats.add(seatKey);
    signal.addEventListener('abort', () => takenSeats.delete(seatKey));
    addEventListener('pagehide', () => this.#write(false), { signal });
    addEventListener('pageshow', () => this.#write(true), { signal });
    this.#place = place;
    this.#restore(place);
  }

  /** Leaves the game in storage, free for the next widget with this board. */
  #leave(): void {
    this.#write(false);
    this.#place?.listening.abort();
    this.#place = this.#saved = undefined;
  }

  #restore(place: Place): void {
    const { options, play } = this.#widget;
    const { store, seat } = place;
    const current = play.session.record;
    const isUntouched =
      !current.moves.length || (options.board.game && play.session.status === 'paused');
    for (const save of availableSaves(store, seat, tabNote(place), Date.now())) {
      // A widget that comes back to the page finds the save of the game that it still has.
      if (save.code === this.#leftCode) return store.remove(save.name);
      const record = isUntouched && this.#resumable(store, save);
      if (!record) continue;
      store.remove(save.name);
      options.choice = save.isChosen ? record.setup : null;
      options.hasOpenedGame = true;
      return play.open(record, true);
    }
  }

  /** A code that cannot be read is left where it is: it may be from a newer version. */
  #resumable(store: Store, save: Save & { name: string }): GameRecord | undefined {
    if (save.isChosen && !this.#widget.options.controls.includes('levels')) return undefined;
    try {
      const record = decode(save.code);
      const { daily } = record.setup;
      if (!daily || daily === dayOf(new Date()) || !this.#widget.options.board.daily) return record;
      store.remove(save.name);
    } catch (error) {
      this.#widget.report('storage', `A saved game was not resumed. ${(error as Error).message}`);
    }
    return undefined;
  }

  #write(isHeld: boolean): void {
    const place = this.#place;
    if (!place || !this.#saved) return;
    this.#savedAt = Date.now();
    this.#leftCode = encode(this.#saved.record);
    const save: Save = {
      code: this.#leftCode,
      savedAt: this.#savedAt,
      isHeld,
      isChosen: this.#isChosen,
    };
    place.store.write(place.name, save);
    tabNote(place, place.name);
  }

  #discard(): void {
    if (this.#saved) this.#place!.store.remove(this.#place!.name);
    this.#saved = undefined;
  }
}
