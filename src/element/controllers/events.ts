import { describeLook } from '../../engine/cell.js';
import { positionOf } from '../../engine/grid.js';
import { guessingAndLogic } from '../../engine/setup.js';
import type { RoomInfo } from '../../features/together/room-info.js';
import type { Change } from '../../session/changes.js';
import type { Status } from '../../session/picture.js';
import type { Scene } from '../../session/scene.js';
import type { Table } from '../../session/table.js';
import type { EventType, GameDetail, MineSweeperEventMap } from '../events.js';

type MoreDetail<Type extends EventType> = Omit<
  MineSweeperEventMap[Type]['detail'],
  keyof GameDetail
>;

/** True until `DOMContentLoaded`, which also waits for deferred and module scripts. */
function isPageParsing(): boolean {
  if (document.readyState !== 'interactive') return document.readyState === 'loading';
  const [timing] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return timing?.domContentLoadedEventStart === 0;
}

/**
 * Turns the table's changes into the host's events and custom state. Events wait until the whole
 * widget is up to date. What a listener does in turn queues behind them, so they arrive in order.
 */
export class EventController {
  readonly #host: HTMLElement;
  readonly #table: Table;
  readonly #states: CustomStateSet | undefined;
  readonly #queue: CustomEvent[] = [];
  readonly #readRoom: () => RoomInfo | null;
  #room: RoomInfo | null = null;
  #isFiring = false;
  #status: Status = 'ready';

  constructor(host: HTMLElement, table: Table, readRoom: () => RoomInfo | null) {
    this.#readRoom = readRoom;
    this.#host = host;
    this.#table = table;
    // Simulated DOMs, as in a host's unit tests, may lack either.
    this.#states = (host as Partial<HTMLElement>).attachInternals?.().states;
    table.changes.listen((change) => {
      this.#translate(change);
      const isEnd = change.type === 'end' && change.record;
      if (isEnd || change.type === 'pause' || change.type === 'setting') this.#add('game-data');
    });
    table.changes.onSettled(() => this.#fire());
  }

  /** Events speak of the highest scene that takes moves, even while it is covered. */
  get #played(): Scene {
    return this.#table.scenes.findLast(({ move }) => move)!;
  }

  #translate(change: Change): void {
    const room = this.#readRoom();
    if (room !== this.#room) this.#add('game-room', { room: (this.#room = room) });
    const played = this.#played;
    const { field } = played;
    switch (change.type) {
      case 'open':
        return change.isQuiet ? undefined : this.#add('game-reset');
      case 'move': {
        const { action, index, opened } = change;
        const { minesLeft } = field;
        const { state } = describeLook(field.looks[index]);
        if (change.isFirst) this.#add('game-start');
        return this.#add('game-move', {
          action,
          ...positionOf(field, index),
          opened,
          minesLeft,
          state,
        });
      }
      case 'end': {
        const { stats } = played;
        const day = played.setup.daily;
        const { ranked, isBest } = change.standing;
        if (field.status !== 'won') {
          const player = change.player ?? null;
          return this.#add('game-loss', { ...positionOf(field, field.hit), day, player, stats });
        }
        const bestMs = this.#table.scorebook.bestMs(change.key);
        const timeToBeat = change.record?.timeToBeat ?? null;
        const rules = guessingAndLogic(played.setup);
        return this.#add('game-win', { ranked, isBest, bestMs, timeToBeat, day, stats, ...rules });
      }
      case 'pause':
      case 'resume':
      case 'undo':
        return this.#add(`game-${change.type}`);
      case 'tick':
        return this.#add('game-time', { seconds: change.seconds });
      case 'problem':
        if (change.isHostsMistake)
          console.warn(`<${this.#host.localName}>: ${change.problem.message}`);
        return this.#add('game-error', change.problem);
    }
  }

  #add<Type extends EventType>(
    type: Type,
    more?: MoreDetail<Type>,
    { setup, elapsedMs } = this.#played,
  ): void {
    const detail = { rows: setup.rows, cols: setup.cols, mines: setup.mines, elapsedMs, ...more };
    this.#queue.push(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  #fire(): void {
    const { status } = this.#table.shown;
    if (!this.#states?.has(status)) {
      this.#states?.clear();
      this.#states?.add(status);
    }
    if (status !== this.#status)
      this.#add('game-status', { status, previous: this.#status }, this.#table.shown);
    this.#status = status;
    if (this.#isFiring) return;
    this.#isFiring = true;
    while (this.#queue.length) {
      const event = this.#queue.shift()!;
      const dispatch = () => this.#host.dispatchEvent(event);
      if (event.type === 'game-error' && isPageParsing()) {
        // The timeout lets a script that waits for the same event add its listener first.
        document.addEventListener('DOMContentLoaded', () => setTimeout(dispatch), { once: true });
      } else dispatch();
    }
    this.#isFiring = false;
  }
}
