import { RoomClient, type ClientEvent, type Destination } from '../../room/client/client.js';
import type { Refusal } from '../../room/client/link.js';
import type { FeatureContext } from '../feature.js';
import { narrate } from './narrator.js';
import { networkTo } from './network.js';
import { sendPointer } from './pointers.js';
import { RoomScene, type RoomListener } from './scene.js';

interface StayListener extends RoomListener {
  /** The server has given a seat. */
  onArrival(room: RoomScene): void;
  onEvent(event: ClientEvent): void;
  onRefusal(refusal: Refusal): void;
}

/** How long the player is shown that the connection is back. */
const BACK_MS = 4000;

/** One stay in one room, from asking for a seat until leaving it. */
export class Stay {
  readonly server: string;
  readonly client: RoomClient;
  /** `undefined` until the server has given a seat. */
  room: RoomScene | undefined;
  isSuspended = false;

  readonly #context: FeatureContext;
  readonly #listener: StayListener;
  readonly #ending = new AbortController();
  #watching: AbortController | undefined;
  #wasFrozen = false;
  /** Until when, by the server's clock, the player is shown that the connection is back. */
  #backUntil = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(context: FeatureContext, to: Destination, name: string, listener: StayListener) {
    this.#context = context;
    this.#listener = listener;
    this.server = context.table.config.server!;
    const page = context.host.ownerDocument;
    this.client = new RoomClient(
      {
        ...networkTo(this.server, page),
        now: () => performance.now(),
        onEvent: (event) => this.#onEvent(event),
      },
      to,
      name,
    );
    this.#watchPage();
  }

  get ended(): AbortSignal {
    return this.#ending.signal;
  }

  get isJustBack(): boolean {
    return this.client.now < this.#backUntil;
  }

  /** A widget that is out of its page holds no connection and no timer. Its seat is kept for a while. */
  setSuspended(isSuspended: boolean): void {
    if (isSuspended === this.isSuspended) return;
    this.isSuspended = isSuspended;
    clearTimeout(this.#timer);
    this.#watchPage();
    if (isSuspended) this.client.suspend();
    else this.client.connect();
  }

  end(): void {
    clearTimeout(this.#timer);
    this.#watching?.abort();
    this.client.leave();
    this.#ending.abort();
  }

  /** Comes back at once when the network or the tab does. */
  #watchPage(): void {
    this.#watching?.abort();
    if (this.isSuspended) return;
    const page = this.#context.host.ownerDocument;
    const options = { signal: (this.#watching = new AbortController()).signal };
    const hurry = () => page.hidden || this.client.hurry();
    page.addEventListener('visibilitychange', hurry, options);
    page.defaultView?.addEventListener('online', () => this.client.hurry(), options);
  }

  #onEvent(event: ClientEvent): void {
    const { screen } = this.#context;
    if (event.type === 'refused') return this.#listener.onRefusal(event);
    if (event.type === 'pointer') {
      this.room!.pointers.set(event.seat, event.cell);
      return screen.update();
    }
    if (event.type === 'lost') this.#backUntil = Infinity;
    else if (this.#backUntil === Infinity && this.client.isConnected)
      this.#backUntil = this.client.now + BACK_MS;
    if (this.room) narrate(screen, this.room, event, this.room.follow(event));
    else {
      const room = (this.room = new RoomScene(this.#context, this.client, this.#listener));
      sendPointer(room, screen, this.ended);
      this.#listener.onArrival(room);
    }
    // A listener of the host's may have left the room.
    if (this.ended.aborted) return;
    if (this.room.status !== 'playing') this.room.pointers.clear();
    this.#listener.onEvent(event);
    this.#countDown();
  }

  /** Redraws at each second of a countdown, a freeze or a deadline, and when news is to go. */
  #countDown(): void {
    const { screen } = this.#context;
    const { state, latestHit, client, t, status } = this.room!;
    const isFrozen = client.frozenMs > 0;
    if (this.#wasFrozen && !isFrozen && status === 'playing') screen.say(t('go'));
    this.#wasFrozen = isFrozen;
    clearTimeout(this.#timer);
    const freezes = state.players.map(({ frozenUntil }) => frozenUntil);
    const waits = [
      state.startsAt,
      state.endsAt ?? 0,
      latestHit?.until ?? 0,
      this.#backUntil,
      ...freezes,
    ]
      .map((moment) => moment - client.now)
      .filter((wait) => wait > 0 && wait < Infinity);
    if (!waits.length || this.isSuspended) return;
    this.#timer = setTimeout(
      () => {
        screen.update();
        this.#countDown();
      },
      Math.min(...waits.map((wait) => wait % 1000 || 1000)),
    );
  }
}
