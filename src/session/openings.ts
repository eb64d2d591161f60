import type { HostBoard } from '../config/host-board.js';
import type { Problem } from '../config/problem.js';
import type { ResolvedConfig } from '../config/resolve.js';
import { hasSameMines, type Layout } from '../engine/layout.js';
import { challengeOf } from '../replay/challenge.js';
import { blankRecord, type GameRecord } from '../replay/record.js';
import type { BoardChoice } from '../storage/settings.js';
import type { Store } from '../storage/store.js';
import { Changes, type ChangeType } from './changes.js';
import { Configuration } from './configuration.js';
import { ShownPosition } from './shown-position.js';
import type { Shown, Visitor } from './picture.js';
import type { Origin } from './ranking.js';
import type { Remote } from './remote.js';
import { Scorebook } from './scorebook.js';
import { gamesOf, type Guest, type Seats } from './seats.js';
import { Session, type Wait } from './session.js';
import type { HostFile, Surroundings } from './surroundings.js';
import { Turns } from './turns.js';

/** Where a game is put. Without either, it is the player's own, and all else leaves the table. */
export interface Placing {
  /** It stands in front of the player's own game, as a guest from there. */
  from?: Guest['source'];
  /** It becomes the player's own game, and a guest or a visitor stays in front of it. */
  isBehind?: boolean;
  /** It is the first, or came back by itself. */
  isQuiet?: boolean;
}

/** The part of the table that holds what is on it, and decides how anything comes there. */
export abstract class Openings {
  readonly changes = new Changes();
  readonly configuration: Configuration;
  readonly turns = new Turns(this.changes);
  readonly modes = { flagMode: false, showProbabilities: false };

  protected readonly world: Surroundings;
  protected seats: Seats;
  /**
   * `wasPlaying` says whether the game goes on when the visitor leaves. The visitor has its own switch
   * for probabilities, so that studying it costs the game behind it nothing.
   */
  protected visit: { visitor: Visitor; wasPlaying: boolean; showsProbabilities: boolean } | null =
    null;
  #stay: { remote: Remote; wasPlaying: boolean } | null = null;
  #scorebook: Scorebook;
  /** The board from elsewhere that the player has played or watched last. */
  #studied: Layout | null = null;
  #shownPosition: { of: HostBoard; position: ShownPosition } | undefined;

  constructor(world: Surroundings) {
    this.world = world;
    this.configuration = new Configuration(world, this.changes);
    this.#scorebook = new Scorebook(this.store);
    const own = new Session(this.configuration.newRecord(), world.now, 'attributes');
    this.seats = { own, guest: null };
  }

  get config(): ResolvedConfig {
    return this.configuration.config;
  }

  get store(): Store {
    return this.configuration.store;
  }

  get scorebook(): Scorebook {
    if (this.#scorebook.store !== this.store) {
      this.#scorebook = new Scorebook(this.store);
    }
    return this.#scorebook;
  }

  /** The UTC date, as `YYYY-MM-DD`. */
  get today(): string {
    return this.world.today();
  }

  /** The player's own game, be it on the board or waiting. */
  get own(): Session {
    return this.seats.own;
  }

  get guest(): Guest | null {
    return this.seats.guest;
  }

  /** The local game in front, be it on the board or behind a visitor. */
  get game(): Session {
    return this.guest?.game ?? this.own;
  }

  /** The game of the room that the player is in. Only a replay can stand in front of it. */
  get remote(): Remote | null {
    return this.#stay?.remote ?? null;
  }

  get visitor(): Visitor | null {
    return this.visit?.visitor ?? this.remote ?? (this.guest ? null : this.#position);
  }

  /** The host's `position`, or the one of their file, which stands for their board. */
  get #position(): ShownPosition | null {
    const { board, positionReading } = this.config;
    if (positionReading.board && this.#shownPosition?.of !== board) {
      const position = new ShownPosition(
        positionReading.board,
        board.knowsMines ? board.mines : null,
      );
      this.#shownPosition = { of: board, position };
    }
    return this.#shownPosition?.of === board && !this.configuration.choice
      ? this.#shownPosition.position
      : null;
  }

  /** What hints and probabilities are about. `null` if they do not work on what is shown. */
  get helped(): Shown | null {
    // Behind a position that could not be read there is only a blank board.
    if (this.config.positionReading.error && !this.guest && !this.visit) return null;
    return this.visitor && !this.visitor.isOpenToHelp ? null : this.shown;
  }

  /** Whether probabilities are on for what is shown. */
  get showsProbabilities(): boolean {
    return this.visit?.showsProbabilities ?? this.modes.showProbabilities;
  }

  get shown(): Shown {
    return this.visitor ?? this.game;
  }

  /**
   * The signal for work on what is on the board. It aborts when anything else is put there, and at
   * a change of one of these types.
   */
  signal(...alsoEndedBy: ChangeType[]): AbortSignal {
    return this.changes.until('open', 'visit', 'leave', ...alsoEndedBy);
  }

  report(problem: Problem): void {
    this.changes.tell({ type: 'problem', problem });
  }

  open(record: GameRecord, origin: Origin, { from, isBehind, isQuiet }: Placing = {}): void {
    this.changes.batch(() => {
      const { own, guest, visitor, scorebook } = this;
      if (guest?.game.isTouched) this.#studied = guest.game.field.layout;
      const game = new Session(record, this.world.now, origin);
      if (record.layout && hasSameMines(record.layout, this.#studied))
        game.ranking.tell({ type: 'met-before' });
      if (this.modes.showProbabilities && game.field.opened) {
        game.ranking.tell({ type: 'probabilities' });
      }

      if (isBehind && (guest || visitor)) {
        this.seats = { own: game, guest };
        this.changes.tell({ type: 'update' });
      } else if (from) this.seat({ own, guest: { game, source: from } }, { isQuiet });
      else this.seat({ own: game, guest: null }, { isQuiet });
      if (record.layout && !game.ranking.isResumed) scorebook.noteSeen(record.setup);
      this.#tellWhatIsSeen();
    });
  }

  /** Opens a game at someone's wish, which wins over all that still waits to be opened. */
  restart(record: GameRecord, origin: Origin, placing?: Placing): void {
    this.changes.batch(() => {
      this.turns.clear();
      this.open(record, origin, placing);
    });
  }

  retry(): void {
    if (this.remote) return;
    const { setup, field, timeToBeat, awaited } = this.game;
    const record = { ...blankRecord(setup, field.layout), timeToBeat };
    if (awaited) this.startGame('new');
    else this.restart(record, 'retry', { from: this.guest?.source });
  }

  /** Reports a bad code, and rejects. */
  async read(code: string): Promise<GameRecord> {
    try {
      return await this.world.decode(code);
    } catch (error) {
      if (isCodeError(error)) this.report({ code: 'game', message: error.message });
      throw error;
    }
  }

  /** Brings a saved game back as the player's own, with the board that they had picked for it. */
  resumeOwn(
    record: GameRecord,
    origin: Origin,
    choice: BoardChoice | null,
    isQuiet: boolean,
  ): void {
    this.configuration.choice = choice;
    this.open(record, origin, { isBehind: true, isQuiet });
  }

  /** Takes a game off the table for good, and leaves any other. */
  giveAway(game: Session): void {
    if (game === this.own) this.startGame('attributes', { isBehind: true });
    else this.changes.batch(() => this.seat({ own: this.own, guest: null }, { isReturn: true }));
  }

  /** Keeps the player's own game from being begun while a save may yet take its place. */
  waitForSave(search: Promise<unknown>): void {
    const stopWaiting = this.wait(this.own, { for: 'save' }, this.changes.until('restart'));
    void this.turns.add(search.then(stopWaiting, stopWaiting), () => undefined);
  }

  /** The game waits behind the visitor with its clock stopped, and tells nothing of that. */
  show(visitor: Visitor): void {
    const wasPlaying = this.visit?.wasPlaying ?? this.game.pause();
    this.visit = { visitor, wasPlaying, showsProbabilities: this.modes.showProbabilities };
    this.changes.batch(() => {
      const { record } = visitor;
      if (record?.layout) {
        this.#studied = record.layout;
        this.scorebook.noteSeen(record.setup);
      }
      this.#tellWhatIsSeen();
      this.changes.tell({ type: 'visit' });
    });
  }

  /** Puts a room's game in front of the local one, or with `null` brings that back as it was. */
  setRemote(remote: Remote | null): void {
    if (remote === this.remote) return;
    this.changes.batch(() => {
      const wasPlaying = (this.#stay ?? this.visit)?.wasPlaying ?? this.game.pause();
      this.visit = null;
      this.#stay = remote && { remote, wasPlaying };
      if (!remote && wasPlaying && !this.world.isHidden()) this.game.resume();
      this.changes.tell({ type: 'dismiss' });
      this.changes.tell({ type: remote ? 'visit' : 'leave' });
      this.changes.tell({ type: 'room' });
    });
  }

  /** A new game on the board that the attributes, or the player's choice, ask for. */
  protected startGame(origin: Origin, placing: Placing = {}): void {
    const { configuration, changes } = this;
    const { hostCode } = configuration;
    const record = configuration.newRecord();
    changes.batch(() => {
      if (!placing.isBehind) this.turns.clear();
      const hasFile = Boolean(configuration.config.board.src) && !configuration.choice;
      this.open(record, origin, hostCode || hasFile ? { ...placing, isQuiet: true } : placing);
      if (hasFile) this.#awaitFile(record, origin, placing);
      if (!hostCode) return;

      // The other attributes give the board that waits here, and that is played if the code is bad.
      this.wait(this.own, { for: 'code' }, changes.until('restart'));
      const reading = this.world.decode(hostCode).catch((error: unknown) => error as Error);
      void this.turns.add(reading, (saved) =>
        changes.batch(() => {
          if (saved instanceof Error) {
            this.open(record, origin, placing);
            if (isCodeError(saved)) configuration.refuseHostCode(saved.message);
          } else if (origin === 'attributes') this.open(saved, 'host-code', placing);
          else this.open(fromTheStart(saved), 'retry', placing);
        }),
      );
    });
  }

  /** Puts other games on the table, sends any visitor away, and leaves any room. */
  protected seat(seats: Seats, { isQuiet = false, isReturn = false } = {}): void {
    this.game.pause();
    if (this.remote) this.changes.tell({ type: 'room' });
    this.visit = this.#stay = null;
    this.seats = seats;
    this.game.setTimeless(this.config.readonly);
    // They were switched on for another game, and must not cost this one its rank.
    if (isReturn && this.game.ranking.isFair) this.modes.showProbabilities = false;
    this.store.catchUp();
    this.scorebook.refresh();
    this.changes.tell({ type: 'open', isQuiet, isReturn });
  }

  /** Makes a game `preparing` until the signal aborts, or the function returned is called. */
  protected wait(game: Session, wait: Wait, signal: AbortSignal): () => void {
    const stopWaiting = () => {
      signal.removeEventListener('abort', stopWaiting);
      if (game.awaited !== wait) return;
      game.awaited = null;
      this.changes.tell({ type: 'update' });
    };
    game.awaited = wait;
    signal.addEventListener('abort', stopWaiting);
    this.changes.tell({ type: 'update' });
    return stopWaiting;
  }

  /** Call when anyone may have seen more of a daily board. */
  protected checkDailies(): void {
    for (const game of gamesOf(this.seats)) this.scorebook.checkDaily(game);
  }

  /** `standIn` is the board of the other attributes, which is played if the file is bad. */
  #awaitFile(standIn: GameRecord, origin: Origin, placing: Placing): void {
    const { board } = this.config;
    const { flagLimit, winByFlags } = board;
    this.wait(this.own, { for: 'code' }, this.changes.until('restart'));
    const reading = this.world.fetch(board).catch((): HostFile => ({}));
    void this.turns.add(reading, ({ record, position, arrive }) =>
      this.changes.batch(() => {
        if (position)
          this.#shownPosition = {
            of: board,
            position: new ShownPosition(position, position.mines),
          };
        if (!record) return this.open(standIn, origin, placing);
        const setup = record.setup.fixed
          ? { ...record.setup, flagLimit, winByFlags }
          : record.setup;
        this.open({ ...record, setup }, 'host-code', placing);
        arrive?.();
      }),
    );
  }

  /** Each game that waits is told of the mines that are in front of it. */
  #tellWhatIsSeen(): void {
    const { own, guest, visitor } = this;
    if (guest) own.ranking.tell({ type: 'shown', layout: guest.game.field.layout });
    for (const { ranking } of gamesOf(this.seats)) {
      ranking.tell({ type: 'shown', layout: visitor?.record?.layout ?? null });
      if (visitor instanceof ShownPosition) ranking.tell({ type: 'position', seen: visitor.field });
    }
    this.checkDailies();
  }
}

function isCodeError(error: unknown): error is Error {
  return error instanceof Error && error.name === 'CodeError';
}

function fromTheStart(record: GameRecord): GameRecord {
  return record.layout ? challengeOf(record, false) : { ...record, moves: [] };
}
