import { offers, type Command } from '../config/controls.js';
import type { ResolvedConfig } from '../config/resolve.js';
import type { Action } from '../engine/move.js';
import { settleSetup } from '../engine/setup.js';
import { blankRecord, type GameRecord } from '../replay/record.js';
import type { Asker, Changes } from './changes.js';
import { holdGame } from './door.js';
import type { Ability, Picture } from './picture.js';
import type { Origin } from './ranking.js';
import { Tier, type Face, type Scene } from './scene.js';
import type { Scorebook } from './scorebook.js';
import type { GuestSource, Session } from './session.js';
import type { JudgedGame, Surroundings } from './surroundings.js';

/** What a game needs of its table. */
interface GameTable {
  readonly world: Surroundings;
  readonly changes: Changes;
  readonly config: ResolvedConfig;
  readonly configuration: { readonly today: string };
  readonly scorebook: Scorebook;
  readonly modes: { readonly showProbabilities: boolean };
  readonly own: Session;
  signal(...alsoEndedBy: 'disconnect'[]): AbortSignal;
  createGame(record: GameRecord, origin: Origin, source?: GuestSource): Scene;
  open(scene: Scene, by: Asker): unknown;
  move(action: Action, index: number): boolean;
  turnDay(): boolean;
  pauseIfUnseen(): void;
}

/** A game that is played in this page: the player's own, or a guest. */
export class GameScene implements Scene, JudgedGame {
  readonly tier: Tier;
  readonly game: Session;
  readonly face: Face | undefined;
  readonly waiting: JudgedGame['waiting'] = [];
  readonly #table: GameTable;
  /** The cell for which a no-guess board was last asked. */
  #firstCell: number | undefined;

  constructor(table: GameTable, game: Session) {
    this.#table = table;
    this.game = game;
    this.tier = game.source ? Tier.guest : Tier.own;
    const testAgain = () => this.#replace(blankRecord(game.setup, game.field.layout), 'editor');
    if (game.source === 'editor') this.face = { action: 'retry', press: testAgain };
  }

  get setup() {
    return this.game.setup;
  }

  get status() {
    return this.game.status;
  }

  get field() {
    return this.game.field;
  }

  get start() {
    return this.game.start;
  }

  get elapsedMs() {
    return this.game.elapsedMs;
  }

  get stats() {
    return this.game.stats;
  }

  get isUnderWay() {
    return this.game.isUnderWay;
  }

  get record() {
    return this.game.record;
  }

  get picture(): Partial<Picture> {
    const { game } = this;
    const { own, scorebook } = this.#table;
    const { source, timeToBeat, ranked } = game;
    const canLeave = source && (source !== 'host' || own.isUnderWay);
    return {
      targets: { bestMs: scorebook.bestMs(game.key), timeToBeat, ranked },
      isBest: game.standing.isBest,
      // The code of a finished game does not say how it was played.
      wasHelped: (game.isTouched || game.ranking.isResumed) && !game.ranking.isFair,
      mustUseStart: game.status === 'ready' && game.mustUseStart,
      awaited: game.awaited?.for ?? null,
      behind: canLeave ? { isUnderWay: own.isUnderWay } : null,
    };
  }

  allows(ability: Ability): boolean {
    const { config } = this.#table;
    if (ability === 'move') return !config.readonly;
    if (ability === 'play-again') return config.bare && offers(config, 'new-game');
    // The blank board that stands in for text that could not be read has nothing to help with.
    const isStandIn = Boolean(config.positionReading.error) && !this.game.source;
    return !isStandIn || (ability !== 'hint' && ability !== 'probabilities');
  }

  save(): GameRecord {
    return this.record;
  }

  apply(command: Command): boolean {
    if (command === 'give-up-waiting') return this.#playOrdinaryBoard();
    if (command !== 'pause' && command !== 'resume' && command !== 'undo') return false;
    // That a move has to wait may tell of a mine, so taking it back is an undo like any other.
    if (command === 'undo' && this.game.acceptsMoves && this.waiting.pop())
      this.game.ranking.consider({ type: 'undo' });
    else if (!this.game[command]()) return false;
    const { scorebook, changes } = this.#table;
    scorebook.refresh([this.game]);
    changes.emit({ type: command });
    return true;
  }

  move(action: Action, index: number): boolean {
    const { setup, field, acceptsMoves } = this.game;
    // A mark waits only to keep its turn.
    const mustWait = setup.guessing && (action !== 'mark' || this.waiting.length);
    if (!mustWait || !field.layout || !acceptsMoves) return this.play(action, index);
    this.waiting.push([action, index]);
    return this.#table.world.judge(this);
  }

  play(action: Action, index: number, redrawn?: number[]): boolean {
    return this.#table.changes.batch(() => this.#play(action, index, redrawn));
  }

  #play(action: Action, index: number, redrawn?: number[]): boolean {
    const { game } = this;
    const table = this.#table;
    const { changes, scorebook } = table;
    if (game.hasSlept) this.apply('pause');
    if (!game.acceptsMoves || (!game.source && table.turnDay())) return false;
    const obstacle = game.obstacleAt(action, index);
    if (obstacle === 'start') changes.emit({ type: 'wrong-start' });
    if (obstacle === 'board') void this.#deal(index);
    if (obstacle) return obstacle === 'board';

    const { field } = game;
    const { status, opened } = field;
    if (table.modes.showProbabilities) game.ranking.consider({ type: 'probabilities' });
    if (game.ranked) scorebook.checkDaily(game);
    const changed = game.move(action, index, table.config.settings.questionMarks, redrawn);
    if (!changed.length) {
      changes.emit({ type: 'idle' });
      return false;
    }
    const isFirst = status === 'ready' && field.status !== 'ready';
    // No event brings word of a best time that another widget of this page has stored.
    if (isFirst) scorebook.refresh();
    else if (action !== 'mark') scorebook.noteProgress(game);
    const result = { changed, opened: field.opened - opened, isFirst, wasRedrawn: !!redrawn };
    changes.emit({ type: 'move', action, index, ...result });
    if (field.isOver) {
      game.standing = scorebook.enter(game);
      changes.emit({ type: 'end', standing: game.standing, key: game.key, record: game.record });
    }
    return true;
  }

  /** The first reveal of a no-guess game is made once its board has been found. */
  async #deal(start: number): Promise<void> {
    const { game } = this;
    const table = this.#table;
    const { changes } = table;
    // The day may turn while the board is being made.
    const { today } = table.configuration;
    const dealing = new AbortController();
    const { signal } = dealing;
    table.signal('disconnect').addEventListener('abort', () => dealing.abort(), { signal });
    this.#firstCell = start;
    holdGame(game, { for: 'board' }, signal, changes);
    // A solver that did not load has been reported.
    const isMine = await table.world.deal(game.setup, start, signal).catch(() => undefined);
    if (signal.aborted) return;

    changes.batch(() => {
      dealing.abort();
      if (!isMine) return;
      table.scorebook.noteDealt(game, today);
      game.deal(isMine, start);
      this.play('reveal', start);
      table.pauseIfUnseen();
    });
  }

  /** Replaces a no-guess game whose board was not found, or is slow to come, with an ordinary one. */
  #playOrdinaryBoard(): boolean {
    const { record } = this;
    if (this.#firstCell === undefined || record.layout) return false;
    const { firstClick } = this.#table.config.board;
    const setup = settleSetup({ ...record.setup, firstClick, noGuess: false, daily: null });
    this.#replace({ ...record, setup }, 'ordinary');
    this.#table.move('reveal', this.#firstCell);
    return true;
  }

  #replace(record: GameRecord, origin: Origin): void {
    this.#table.open(this.#table.createGame(record, origin, this.game.source), 'player');
  }
}
