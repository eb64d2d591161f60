import { NO_CELL } from '../../engine/grid.js';
import type { Action } from '../../engine/move.js';
import type { Setup } from '../../engine/setup.js';
import { computeStats, type Stats } from '../../engine/statistics.js';
import { decode } from '../../replay/decode.js';
import type { GameRecord } from '../../replay/record.js';
import type { ClientEvent, RoomClient } from '../../room/client/client.js';
import type { Mirror } from '../../room/client/mirror.js';
import type { Named, PlayerState, Result, RoomState } from '../../room/protocol.js';
import { roomSetup } from '../../room/setup.js';
import type { Ability, Picture, Status } from '../../session/picture.js';
import {
  Tier,
  type BoardChooser,
  type Face,
  type Notify,
  type Scene,
} from '../../session/scene.js';
import type { FeatureContext } from '../feature.js';
import { changesOf } from './changes.js';
import type { RoomControls } from './controls.js';
import { roomMessages } from './messages.js';
import { ShortNames } from './names.js';
import { roomInfoOf, type RoomInfo } from './room-info.js';
import { snapshotOf, stepBetween, type Snapshot, type RoomStep } from './step.js';

/** These abilities would help the player, stop a clock that is not theirs, or take them out of the room. */
const NOT_IN_A_ROOM: Ability[] = [
  'pause',
  'undo',
  'hint',
  'probabilities',
  'retry',
  'editor',
  'share',
];

const FOR_PLAYERS: Ability[] = ['move', 'flag-mode', 'levels', 'together'];

/** How long a hit is news. */
const HIT_SHOWN_MS = 5000;

export interface RoomListener {
  readonly controls: RoomControls;
  onOpen(): void;
  onClose(): void;
}

/** A room on the board, from one round to the next. Its mines and its clock are on the server. */
export class RoomScene implements Scene {
  readonly tier = Tier.live;
  readonly isUnderWay = true;
  readonly client: RoomClient;
  readonly controls: RoomControls;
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
  #hit: { player: Named; cell: number; until: number } | undefined;
  /** The results that have been decoded, by their codes. */
  readonly #records = new Map<string, GameRecord>();
  #shortNames: ShortNames | undefined;

  /** The client must have its seat. */
  constructor(context: FeatureContext, client: RoomClient, listener: RoomListener) {
    this.client = client;
    this.controls = listener.controls;
    this.face = { action: 'together', press: this.controls.showRoom };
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

  get setup(): Setup {
    return roomSetup(this.state);
  }

  get chooser(): BoardChooser {
    const { choose, renderChoice } = this.controls;
    return { current: this.state.next, choose, render: renderChoice };
  }

  get isWatching(): boolean {
    return this.state.seat === null;
  }

  /** What to say of the connection, if anything. */
  get connectionLine(): string {
    const { isConnected, isServerClosing, hasEnded } = this.client;
    if (hasEnded) return this.t('roomStopped');
    if (isConnected) return isServerClosing ? this.t('roomClosing') : '';
    return this.t(isServerClosing ? 'roomRestarting' : 'connectionLost');
  }

  /** Whether the players can invite others, and choose their next round. */
  get isOpen(): boolean {
    return !this.state.isFixed && !this.client.hasEnded;
  }

  get isAlone(): boolean {
    return this.state.players.every(
      ({ seat, isConnected }) => !isConnected || seat === this.state.seat,
    );
  }

  get isAnyoneAwaited(): boolean {
    const { players, seat } = this.state;
    return players.some((player) => player.isConnected && !player.isReady && player.seat !== seat);
  }

  /** The player's place if they have finished. It is known a moment before the server says it. */
  get place(): number {
    const { players, departed, mode } = this.state;
    const placed = mode === 'race' ? [...players, ...departed].filter(({ place }) => place) : [];
    return this.client.you?.place ?? placed.length + 1;
  }

  /** The last mine that was hit, while that is news. Its `cell` is known only to who sees its board. */
  get latestHit() {
    return this.#hit && this.#hit.until > this.client.now ? this.#hit : undefined;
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
    const own = results.find(({ players }) => players.some((each) => each.seat === seat));
    return own?.code ? this.recordOf(own.code) : undefined;
  }

  get picture(): Partial<Picture> {
    return this.field.isOver ? { verdict: this.verdict } : {};
  }

  get verdict(): string {
    const { t, words, field } = this;
    if (this.status !== 'won')
      return t(
        field.hit !== NO_CELL
          ? 'teamLost'
          : this.state.mode === 'coop'
            ? 'teamGaveUp'
            : 'unfinished',
      );
    const time = words.time(this.elapsedMs);
    if (this.state.mode === 'coop') return t('teamWon', { time });
    const { place } = this;
    return place === 1 ? words.t('won', { time }) : t('placed', { place, time });
  }

  /** Whole seconds until a moment of the server's clock. */
  secondsUntil(moment: number): number {
    return Math.max(1, Math.ceil((moment - this.client.now) / 1000));
  }

  nameOf({ name, colour }: Named): string {
    return name || this.t('playerNumber', { number: colour + 1 });
  }

  /** A name of at most `letters`, which is no other player's. */
  shortNameOf(player: Named, letters: number): string {
    if (!player.name && letters < this.nameOf(player).length) return `#${player.colour + 1}`;
    this.#shortNames ??= new ShortNames([...this.state.players, ...this.state.departed]);
    return this.#shortNames.of(player, letters) ?? this.nameOf(player);
  }

  /** Who has just hit a mine, and in co-op where. */
  hitLine(letters = Infinity): string {
    const { player, cell } = this.latestHit ?? {};
    if (!player) return '';
    const who = this.t('mineHit', { name: this.shortNameOf(player, letters) });
    return this.state.mode === 'race' || cell === NO_CELL
      ? who
      : `${who} ${this.#context.screen.placeOf(cell!)}`;
  }

  isFrozen({ status, frozenUntil }: PlayerState): boolean {
    return status === 'playing' && frozenUntil > this.client.now;
  }

  recordOf(code: string): GameRecord {
    if (!this.#records.has(code)) this.#records.set(code, decode(code));
    return this.#records.get(code)!;
  }

  /** The result whose replay this is. */
  resultOf(record: GameRecord | undefined): Result | undefined {
    return record && this.state.results.find(({ code }) => this.#records.get(code!) === record);
  }

  progressOf({ opened }: Pick<PlayerState, 'opened'>): number {
    const { rows, cols, mines } = this.state;
    return opened / (rows * cols - mines);
  }

  move(action: Action, index: number): boolean {
    return this.client.move(action, index);
  }

  allows(ability: Ability): boolean | undefined {
    if (ability === 'watch') return this.state.results.length > 0;
    if (ability === 'levels' && !this.isOpen) return false;
    if (this.isWatching && FOR_PLAYERS.includes(ability)) return false;
    if (ability === 'replay' || ability === 'review') return Boolean(this.record);
    return NOT_IN_A_ROOM.includes(ability) ? false : undefined;
  }

  save(): GameRecord {
    if (this.record) return this.record;
    if (this.state.isFixed) throw new Error("This room's codes go to its host alone.");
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
    if (event.type === 'state' || event.type === 'players') this.#shortNames = undefined;
    if (step.isNewRound) this.#records.clear();
    this.#noteHit(event, step);
    if (step.hasJoined) {
      this.#clearView();
    }
    const changes = changesOf(this.client, event, step, (player) => this.nameOf(player));
    if (step.hasBegun) this.#context.screen.pointAt(this.field.start);
    this.#refreshInfo();
    // A watcher makes no moves, and neither wins nor loses.
    this.#notify?.(...(this.isWatching ? [] : changes), { type: 'update' });
    return step;
  }

  /** The player's round begins. No panel may hide it, nor the window's edge if they are at the widget. */
  #clearView(): void {
    const { screen, closePanel } = this.#context;
    closePanel();
    screen.returnFocusTo(null);
    const isHere = screen.focused !== null;
    void screen
      .afterRender('.frame')
      .then((frame) => isHere && frame?.scrollIntoView({ block: 'nearest' }));
  }

  #noteHit(event: ClientEvent, { isNewRound }: RoomStep): void {
    if (isNewRound) this.#hit = undefined;
    const isInSight = event.type === 'move' && event.hits.length > 0;
    if (!isInSight && !(event.type === 'progress' && event.frozenUntil)) return;
    const player = this.state.players.find(({ seat }) => seat === event.seat)!;
    const cell = isInSight ? event.hits[0] : NO_CELL;
    this.#hit = { player, cell, until: this.client.now + HIT_SHOWN_MS };
  }

  #refreshInfo(): void {
    const info = roomInfoOf(this.client, this);
    if (JSON.stringify(info) !== JSON.stringify(this.info)) this.info = info;
  }
}
