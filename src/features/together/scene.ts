import { isOpen } from '../../engine/cell.js';
import { NO_CELL } from '../../engine/grid.js';
import type { Action } from '../../engine/move.js';
import type { Setup } from '../../engine/setup.js';
import { computeStats, type Stats } from '../../engine/statistics.js';
import { decode } from '../../replay/decode.js';
import type { GameRecord } from '../../replay/record.js';
import type { ClientEvent, RoomClient } from '../../room/client/client.js';
import type { Mirror } from '../../room/client/mirror.js';
import type { PlayerState, RoomState } from '../../room/protocol.js';
import { roomSetup } from '../../room/setup.js';
import type { SceneChange } from '../../session/changes.js';
import type { Ability, Picture, Status } from '../../session/picture.js';
import { Tier, type Face, type Notify, type Scene } from '../../session/scene.js';
import { configurationKey } from '../../storage/configuration-key.js';
import { UNRANKED } from '../../storage/results.js';
import type { FeatureContext } from '../feature.js';
import { roomMessages } from './messages.js';
import type { RoomInfo } from './room-info.js';
import { snapshotOf, stepBetween, type Snapshot, type RoomStep } from './step.js';

/** These abilities would help the player, stop a clock that is not theirs, or take them out of the room. */
const NOT_IN_A_ROOM: Ability[] = [
  'pause',
  'undo',
  'hint',
  'probabilities',
  'retry',
  'levels',
  'editor',
  'share',
];

export interface RoomListener {
  onOpen(): void;
  onClose(): void;
  /** The player has pressed the face. */
  showRoom(): void;
}

/** A room on the board, from one round to the next. Its mines and its clock are on the server. */
export class RoomScene implements Scene {
  readonly tier = Tier.live;
  readonly isUnderWay = true;
  readonly client: RoomClient;
  readonly setup: Setup;
  readonly start = NO_CELL;
  readonly face: Face;
  readonly t;
  /** In co-op, the cell that each teammate points at, by seat. */
  readonly pointers = new Map<number, number>();
  /** Replaced on each change, so that a host can compare it by identity. */
  info!: RoomInfo;
  readonly #context: FeatureContext;
  readonly #listener: RoomListener;
  #snapshot: Snapshot;
  #notify: Notify | undefined;
  #decoded: { code: string; record: GameRecord } | undefined;

  /** The client must have its seat. */
  constructor(context: FeatureContext, client: RoomClient, listener: RoomListener) {
    this.client = client;
    this.setup = roomSetup(this.state);
    this.face = { action: 'together', press: listener.showRoom };
    this.#context = context;
    this.t = context.screen.translator(roomMessages);
    this.#listener = listener;
    this.#snapshot = snapshotOf(client);
    this.#refreshInfo();
  }

  get words() {
    return this.#context.screen.words;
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

  /** The player's game, once the round is over. */
  get record(): GameRecord | undefined {
    const { results, seat } = this.state;
    const code = results.find(({ players }) => players.some((each) => each.seat === seat))?.code;
    if (!code) return undefined;
    if (code !== this.#decoded?.code) this.#decoded = { code, record: decode(code) };
    return this.#decoded.record;
  }

  get picture(): Partial<Picture> {
    return this.field.isOver ? { verdict: this.verdict } : {};
  }

  get verdict(): string {
    const { t, words, field } = this;
    if (this.status !== 'won') return t(field.hit === NO_CELL ? 'unfinished' : 'teamLost');
    const time = words.time(this.elapsedMs);
    if (this.state.mode === 'coop') return t('teamWon', { time });
    const place =
      this.client.you.place ?? this.state.players.filter((each) => each.place).length + 1;
    return place === 1 ? words.t('won', { time }) : t('placed', { place, time });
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

  allows(ability: Ability): boolean | undefined {
    if (ability === 'watch') return this.state.phase === 'over';
    if (ability === 'replay' || ability === 'review') return Boolean(this.record);
    return NOT_IN_A_ROOM.includes(ability) ? false : undefined;
  }

  save(): GameRecord {
    if (this.record) return this.record;
    throw new Error('In a room, a game has a code only once its round is over.');
  }

  onOpen(notify: Notify): void {
    this.#notify = notify;
    if (this.status === 'playing') this.#context.screen.pointAt(this.field.start);
    this.#listener.onOpen();
  }

  onClose(): void {
    this.#listener.onClose();
  }

  /** Passes on to the table what an event of the client has changed. */
  follow(event: ClientEvent): RoomStep {
    const step = stepBetween(this.#snapshot, (this.#snapshot = snapshotOf(this.client)));
    const changes = this.#movesIn(event, step);
    // A round can also end while the connection is lost.
    if ((changes.length && this.field.isOver) || (step.hasEnded && !step.wasGivenUp)) {
      const key = configurationKey(this.setup, null);
      changes.push({ type: 'end', standing: UNRANKED, key, record: null });
    }
    this.#refreshInfo();
    this.#notify?.(...changes, { type: 'update' });
    return step;
  }

  /** A round begins with its first reveal, which the server has made. */
  #movesIn(event: ClientEvent, step: RoomStep): SceneChange[] {
    const { field, state } = this;
    if (step.hasBegun) {
      // Whoever comes back to a round that was given up has nothing to begin.
      if (step.wasGivenUp && state.phase === 'over') return [];
      const changed = [...field.looks.keys()].filter((cell) => isOpen(field.looks[cell]));
      const [index, opened] = [field.start, changed.length];
      this.#context.screen.pointAt(index);
      return [{ type: 'move', action: 'reveal', index, changed, opened, isFirst: true }];
    }
    if (event.type !== 'move') return [];
    const { action, cell: index, changes, seat } = event;
    const changed = changes.map(([cell]) => cell);
    const opened = changes.filter(([, look]) => isOpen(look)).length;
    const isOthers = seat !== state.seat;
    return [{ type: 'move', action, index, changed, opened, isFirst: false, isOthers }];
  }

  #refreshInfo(): void {
    const { id, mode, phase, seat } = this.state;
    const players = this.state.players.map((player) => {
      const { isReady, place, elapsedMs } = player;
      const isYou = player.seat === seat;
      const isConnected = isYou ? this.client.isConnected : player.isConnected;
      const progress = this.progressOf(player);
      const name = this.nameOf(player);
      return Object.freeze({ name, isYou, isReady, isConnected, progress, place, elapsedMs });
    });
    const info = Object.freeze({ id, mode, phase, players: Object.freeze(players) });
    if (JSON.stringify(info) !== JSON.stringify(this.info)) this.info = info;
  }
}
