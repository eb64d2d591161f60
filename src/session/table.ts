import type { GivenValues } from '../config/attributes.js';
import { offers } from '../config/controls.js';
import type { Problem } from '../config/problem.js';
import type { ResolvedConfig } from '../config/resolve.js';
import type { BoardSize } from '../engine/levels.js';
import type { Action } from '../engine/move.js';
import { challengeOf } from '../replay/challenge.js';
import { blankRecord, type GameRecord } from '../replay/record.js';
import { configurationKey } from '../storage/configuration-key.js';
import { UNRANKED } from '../storage/results.js';
import type { BoardChoice } from '../storage/settings.js';
import type { Store } from '../storage/store.js';
import { Changes, type ChangeType, type MoveResult } from './changes.js';
import { Configuration } from './configuration.js';
import { outcomeOf, type Picture, type Shown } from './picture.js';
import type { Happening, Origin } from './ranking.js';
import { Scorebook } from './scorebook.js';
import { Session } from './session.js';
import type { Surroundings } from './surroundings.js';
import { Turns } from './turns.js';

/** What stands in front of the game for a while: a replay, or a game whose mines are elsewhere. */
export interface Visitor extends Shown {
  /** The game that it gives away, if it holds the mines. */
  readonly record?: GameRecord;
  /** Returns whether the move was taken. Its result goes to `Table.answer`, whenever it comes. */
  move?(action: Action, index: number): boolean;
}

/** The one owner of what is on the board. All that happens to it is told through `changes`. */
export class Table {
  readonly changes = new Changes();
  readonly configuration: Configuration;
  readonly turns = new Turns(this.changes);

  readonly #world: Surroundings;
  #scorebook: Scorebook;
  #game: Session;
  #visit: { visitor: Visitor; wasPlaying: boolean } | null = null;
  #modes = { flagMode: false, showProbabilities: false };
  #isConnected = false;

  constructor(world: Surroundings) {
    this.#world = world;
    this.configuration = new Configuration(world, this.changes);
    this.#scorebook = new Scorebook(this.store, world.today);
    this.#game = new Session(this.configuration.newRecord(), world.now, 'attributes');
  }

  get config(): ResolvedConfig {
    return this.configuration.config;
  }

  get store(): Store {
    return this.configuration.store;
  }

  get scorebook(): Scorebook {
    return this.#scorebook;
  }

  /** The local game, be it on the board or behind a visitor. */
  get game(): Session {
    return this.#game;
  }

  get visitor(): Visitor | null {
    return this.#visit?.visitor ?? null;
  }

  get shown(): Shown {
    return this.visitor ?? this.#game;
  }

  /** The game that moves go to, and that events speak of. */
  get played(): Shown {
    return this.visitor?.move ? this.visitor : this.#game;
  }

  get isConnected(): boolean {
    return this.#isConnected;
  }

  get modes(): Pick<Picture, 'flagMode' | 'showProbabilities'> {
    return this.#modes;
  }

  get picture(): Picture {
    const { shown } = this;
    const { status, field, start, elapsedMs } = shown;
    const game = this.visitor ? null : this.#game;
    const targets = {
      bestMs: game && this.#scorebook.bestMs(game.key),
      timeToBeat: game?.timeToBeat ?? null,
      ranked: game?.ranked ?? false,
      noGuess: shown.setup.noGuess,
    };
    const outcome = outcomeOf(shown, game?.standing.isBest ?? false);
    const canUndo = game?.canUndo ?? false;
    return { status, field, start, elapsedMs, outcome, targets, canUndo, ...this.#modes };
  }

  /**
   * The signal for work on what is on the board. It aborts when anything else is put there, and at
   * a change of one of these types.
   */
  signal(...alsoEndedBy: ChangeType[]): AbortSignal {
    return this.changes.until('open', 'visit', 'leave', ...alsoEndedBy);
  }

  configure(given: GivenValues): void {
    this.changes.batch(() => {
      const isFirst = !this.configuration.hasBeenRead;
      const wantsNewBoard = this.configuration.read(given);
      if (this.store !== this.#scorebook.store) {
        this.#scorebook = new Scorebook(this.store, this.#world.today);
      }
      if (!offers(this.config, 'flag-mode')) this.#modes.flagMode = false;
      if (wantsNewBoard) this.#startGame('attributes', isFirst);
      else this.#scorebook.checkDaily(this.#game);
    });
  }

  newGame(): void {
    this.#startGame('new');
  }

  /** Starts a game on a board of the player's, or with `null` on the host's. */
  choose(choice: BoardChoice | null): void {
    this.changes.batch(() => {
      this.configuration.choose(choice);
      this.newGame();
    });
  }

  retry(): void {
    const { setup, field, timeToBeat, preparing } = this.#game;
    if (preparing) this.newGame();
    else this.restart({ ...blankRecord(setup, field.layout), timeToBeat }, 'retry');
  }

  /** Opens a game at someone's wish, which wins over all that still waits to be opened. */
  restart(record: GameRecord, origin: Origin, isQuiet = false): void {
    this.changes.batch(() => {
      this.turns.clear();
      this.open(record, origin, isQuiet);
    });
  }

  open(record: GameRecord, origin: Origin, isQuiet = false): void {
    this.changes.batch(() => {
      this.#game.pause();
      this.#visit = null;
      this.#game = new Session(record, this.#world.now, origin);
      if (this.#modes.showProbabilities && this.#game.field.opened) {
        this.#game.ranking.tell({ type: 'probabilities' });
      }
      this.#scorebook.refresh();
      this.#noteSeen(record);
      this.changes.tell({ type: 'open', isQuiet });
    });
  }

  load(code: string): Promise<void> {
    return this.turns.add(this.read(code), (record) => this.open(record, 'code'));
  }

  /** Reports a bad code, and rejects. */
  async read(code: string): Promise<GameRecord> {
    try {
      return await this.#world.decode(code);
    } catch (error) {
      if (isCodeError(error)) this.report({ code: 'game', message: error.message });
      throw error;
    }
  }

  /** The game waits behind the visitor with its clock stopped, and tells nothing of that. */
  show(visitor: Visitor): void {
    this.#visit = { visitor, wasPlaying: this.#visit?.wasPlaying ?? this.#game.pause() };
    const { record } = visitor;
    this.changes.batch(() => {
      if (record) {
        this.#game.ranking.tell({ type: 'shown', record });
        this.#noteSeen(record);
      }
      this.changes.tell({ type: 'visit' });
    });
  }

  /** Sends the visitor away, also one that is still waiting for its turn. */
  dismiss(): void {
    this.changes.batch(() => {
      this.changes.tell({ type: 'dismiss' });
      if (!this.#visit) return;
      const { wasPlaying } = this.#visit;
      this.#visit = null;
      if (wasPlaying) this.#game.resume();
      this.changes.tell({ type: 'leave' });
      if (wasPlaying && this.#world.isHidden()) this.apply('pause');
    });
  }

  /** Returns whether the move changed something, or was taken to be answered later. */
  move(action: Action, index: number): boolean {
    return this.changes.batch(() =>
      this.visitor ? (this.visitor.move?.(action, index) ?? false) : this.#play(action, index),
    );
  }

  /** Tells what came of a move, once `from` shows it. An answer that comes too late is dropped. */
  answer(from: Shown, result: MoveResult): void {
    if (from !== this.played) return;
    this.changes.batch(() => {
      const game = this.visitor ? null : this.#game;
      // No event tells of a best time that another widget of this page has stored.
      if (result.isFirst) this.#scorebook.refresh();
      this.changes.tell({ type: 'move', ...result });
      if (!this.played.field.isOver) return;
      const standing = game ? (game.standing = this.#scorebook.enter(game)) : UNRANKED;
      this.changes.tell({
        type: 'end',
        standing,
        key: game?.key ?? configurationKey(from.setup, null),
        record: game && game.record,
      });
    });
  }

  /** Returns whether that changed anything. */
  apply(command: 'pause' | 'resume' | 'undo'): boolean {
    if (this.visitor || !this.#game[command]()) return false;
    this.#scorebook.refresh();
    this.changes.tell({ type: command });
    return true;
  }

  /** Passes on to the ranking what only a feature can know. */
  note(happening: Happening): void {
    this.#game.ranking.tell(happening);
    this.changes.tell({ type: 'update' });
  }

  setMode(mode: keyof Table['modes'], isOn: boolean): void {
    this.#modes[mode] = isOn;
    if (isOn && mode === 'showProbabilities') this.note({ type: 'probabilities' });
    else this.changes.tell({ type: 'update' });
  }

  setConnected(isConnected: boolean): void {
    this.changes.batch(() => {
      this.#isConnected = isConnected;
      this.changes.tell({ type: isConnected ? 'connect' : 'disconnect' });
      if (!isConnected) this.apply('pause');
    });
  }

  /** Another tab wrote this key of storage, or with `null` cleared it all. */
  hearOtherTab(key: string | null, isRemoved: boolean): void {
    if (key !== null && !key.startsWith(this.store.root)) return;
    this.changes.batch(() => {
      this.#scorebook.hearOtherTab(key, isRemoved);
      this.#scorebook.checkDaily(this.#game);
      this.changes.tell({ type: 'storage' });
    });
  }

  clearBestTimes(): void {
    this.#scorebook.clearBestTimes(this.#game.key);
    this.changes.tell({ type: 'update' });
  }

  report(problem: Problem): void {
    this.changes.tell({ type: 'problem', problem });
  }

  #noteSeen({ setup, layout }: GameRecord): void {
    if (layout) this.#scorebook.noteSeen(setup);
    this.#scorebook.checkDaily(this.#game);
  }

  #startGame(origin: 'attributes' | 'new', isFirst = false): void {
    const { hostCode } = this.configuration;
    const record = this.configuration.newRecord();
    if (!hostCode) return this.restart(record, origin, isFirst);

    // The other attributes give the board that waits here, and that is played if the code is bad.
    this.changes.batch(() => {
      this.restart(record, origin, true);
      this.#game.preparing = true;
      const reading = this.#world.decode(hostCode).catch((error: unknown) => error as Error);
      void this.turns.add(reading, (saved) =>
        this.changes.batch(() => {
          if (saved instanceof Error) {
            this.open(record, origin, isFirst);
            if (isCodeError(saved)) this.configuration.refuseHostCode(saved.message);
          } else if (origin === 'attributes') this.open(saved, 'host-code', isFirst);
          else this.open(fromTheStart(saved), 'retry');
        }),
      );
    });
  }

  #play(action: Action, index: number): boolean {
    const game = this.#game;
    if (!game.acceptsMoves) return false;
    const obstacle = action === 'reveal' && game.obstacleAt(index);
    if (obstacle === 'start') {
      this.changes.tell({ type: 'wrong-start' });
      return false;
    }
    if (obstacle) {
      void this.#deal(index);
      return true;
    }

    const { field } = game;
    const { status, opened } = field;
    if (this.#modes.showProbabilities) game.ranking.tell({ type: 'probabilities' });
    const changed = game.move(action, index, this.config.settings.questionMarks);
    const isFirst = status === 'ready' && field.status !== 'ready';
    if (changed.length)
      this.answer(game, { action, index, changed, opened: field.opened - opened, isFirst });
    else this.changes.tell({ type: 'idle' });
    return changed.length > 0;
  }

  /** The first reveal of a no-guess game is answered once its board has been made. */
  async #deal(start: number): Promise<void> {
    const game = this.#game;
    const signal = this.signal('disconnect');
    const stopWaiting = () => (game.preparing = false);
    game.preparing = true;
    signal.addEventListener('abort', stopWaiting);
    this.changes.tell({ type: 'update' });
    // A solver that did not load has been reported.
    const isMine = await this.#world.deal(game.dealRequest(start), signal).catch(() => undefined);
    if (signal.aborted) return;
    signal.removeEventListener('abort', stopWaiting);

    this.changes.batch(() => {
      stopWaiting();
      if (isMine === null) this.report(noBoardFound(game.setup));
      if (!isMine) return this.changes.tell({ type: 'update' });
      this.#scorebook.checkDaily(game);
      this.#scorebook.noteSeen(game.setup);
      game.deal(isMine, start);
      this.#play('reveal', start);
      if (this.#world.isHidden()) this.apply('pause');
    });
  }
}

function noBoardFound({ rows, cols, mines }: BoardSize): Problem {
  const message = `No no-guess board of ${rows}×${cols} with ${mines} mines was found.`;
  return { code: 'no-guess', message };
}

function isCodeError(error: unknown): error is Error {
  return error instanceof Error && error.name === 'CodeError';
}

function fromTheStart(record: GameRecord): GameRecord {
  return record.layout ? challengeOf(record, false) : { ...record, moves: [] };
}
