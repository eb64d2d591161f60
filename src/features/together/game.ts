import { NO_CELL } from '../../engine/grid.js';
import type { Action } from '../../engine/move.js';
import type { Setup } from '../../engine/setup.js';
import { computeStats, type Stats } from '../../engine/statistics.js';
import { roomMessages } from '../../i18n/en/room.js';
import type { RoomClient } from '../../room/client/client.js';
import type { Mirror } from '../../room/client/mirror.js';
import type { PlayerState, RoomState } from '../../room/protocol.js';
import { roomSetup } from '../../room/setup.js';
import type { Status } from '../../session/picture.js';
import type { Remote, RoomInfo } from '../../session/remote.js';
import type { FeatureScreen } from '../feature.js';

/** A room as the table sees it, from one round to the next. */
export class RoomGame implements Remote {
  readonly client: RoomClient;
  readonly setup: Setup;
  readonly start = NO_CELL;
  info!: RoomInfo;
  readonly #screen: FeatureScreen;

  /** The client must have its seat. */
  constructor(client: RoomClient, screen: FeatureScreen) {
    this.client = client;
    this.#screen = screen;
    this.setup = roomSetup(this.state);
    this.refreshInfo();
  }

  get t() {
    return this.#screen.words.language.translator(roomMessages);
  }

  get state(): RoomState {
    return this.client.state!;
  }

  get field(): Mirror {
    return this.client.mirror;
  }

  get status(): Status {
    return this.field.status === 'ready' ? 'preparing' : this.field.status;
  }

  get elapsedMs(): number {
    if (this.status === 'preparing') return 0;
    return (
      this.field.condition.ending?.elapsedMs ?? Math.max(0, this.client.now - this.state.startsAt)
    );
  }

  get stats(): Stats {
    const { ending, clicks } = this.field.condition;
    return ending?.stats ?? computeStats(null, clicks, this.elapsedMs);
  }

  get code(): string | null {
    const { results, seat } = this.state;
    return results.find(({ players }) => players.some((each) => each.seat === seat))?.code ?? null;
  }

  get verdict(): string {
    const { t, field } = this;
    if (this.status !== 'won') return t(field.hit === NO_CELL ? 'unfinished' : 'teamLost');
    const time = this.#screen.words.time(this.elapsedMs);
    if (this.state.mode === 'coop') return t('teamWon', { time });
    const place =
      this.client.you.place ?? this.state.players.filter((each) => each.place).length + 1;
    return place === 1 ? this.#screen.words.t('won', { time }) : t('placed', { place, time });
  }

  /** Whole seconds until a moment of the server's clock. */
  secondsUntil(moment: number): number {
    return Math.max(1, Math.ceil((moment - this.client.now) / 1000));
  }

  nameOf({ name, colour }: Pick<PlayerState, 'name' | 'colour'>): string {
    return name || this.t('playerNumber', { number: colour + 1 });
  }

  progressOf({ opened }: Pick<PlayerState, 'opened'>): number {
    const { rows, cols, mines } = this.setup;
    return opened / (rows * cols - mines);
  }

  move(action: Action, index: number): boolean {
    return this.client.move(action, index);
  }

  /** Returns whether `info` has changed. */
  refreshInfo(): boolean {
    const { id, mode, phase, seat } = this.state;
    const players = this.state.players.map((player) => {
      const { isReady, place, elapsedMs } = player;
      const isYou = player.seat === seat;
      const isConnected = isYou ? this.client.isConnected : player.isConnected;
      const progress = this.progressOf(player);
      return Object.freeze({
        name: this.nameOf(player),
        isYou,
        isReady,
        isConnected,
        progress,
        place,
        elapsedMs,
      });
    });
    const info = Object.freeze({ id, mode, phase, players: Object.freeze(players) });
    if (JSON.stringify(info) === JSON.stringify(this.info)) return false;
    this.info = info;
    return true;
  }
}
