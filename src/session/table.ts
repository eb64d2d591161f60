import type { GivenValues } from '../config/attributes.js';
import { offers } from '../config/controls.js';
import type { Problem } from '../config/problem.js';
import { COVERED, QUESTION } from '../engine/cell.js';
import { NO_CELL } from '../engine/grid.js';
import { hasSameMines } from '../engine/layout.js';
import type { BoardSize } from '../engine/levels.js';
import type { Action } from '../engine/move.js';
import { easyFlagsAt } from '../engine/neighbourhood.js';
import { settleSetup } from '../engine/setup.js';
import { blankRecord, type GameRecord } from '../replay/record.js';
import { configurationKey } from '../storage/configuration-key.js';
import { UNRANKED } from '../storage/results.js';
import type { BoardChoice } from '../storage/settings.js';
import type { MoveResult } from './changes.js';
import { Openings } from './openings.js';
import { pictureOf } from './picture-of.js';
import type { FaceAction, Picture, Shown } from './picture.js';
import type { Happening } from './ranking.js';
import { droppedGames, type Guest } from './seats.js';
import { WayBack } from './way-back.js';

/** The one owner of what is on the board. All that happens to it is told through `changes`. */
export class Table extends Openings {
  readonly #wayBack = new WayBack();
  #isConnected = false;

  /** The game that moves go to, and that events speak of. */
  get played(): Shown {
    return this.remote ?? this.game;
  }

  get isConnected(): boolean {
    return this.#isConnected;
  }

  /** What `pressFace` would do. */
  get faceAction(): FaceAction {
    const { visitor, guest, game, own } = this;
    if (this.remote) return this.visit ? 'back' : 'together';
    if (visitor && game.isUnderWay) return 'back';
    if (guest?.source === 'editor') return 'retry';
    return guest && own.isUnderWay ? 'back' : 'new-game';
  }

  get picture(): Picture {
    return pictureOf(this, this.faceAction, Boolean(this.#wayBack.from(this.seats)));
  }

  configure(given: GivenValues): void {
    this.changes.batch(() => {
      const isFirst = !this.configuration.hasBeenRead;
      const before = this.config;
      const wantsNewBoard = this.configuration.read(given);
      // The player could not switch it off any more.
      if (!isFirst && offers(before, 'flag-mode') && !offers(this.config, 'flag-mode'))
        this.modes.flagMode = false;
      if (!wantsNewBoard) this.game.setTimeless(this.config.readonly);
      // A diagram may have had no storage to note that its board was seen.
      if (before.readonly && !this.config.readonly && this.game.field.layout)
        this.scorebook.noteSeen(this.game.setup);
      if (!this.config.autoPause) this.game.watchClock(false);
      if (!wantsNewBoard) return this.checkDailies();
      this.#wayBack.close();
      this.startGame('attributes', { isQuiet: isFirst });
    });
  }

  /** The host's wish, which cannot be undone. */
  newGame(): void {
    this.#wayBack.close();
    this.startGame('new');
  }

  /** The player's wish for another game. One that is waiting comes first. */
  pressFace(): void {
    const { faceAction, visitor, game } = this;
    if (faceAction === 'together') return;
    if (faceAction === 'back') return visitor ? this.dismiss() : void this.leaveGuest();
    if (faceAction === 'retry')
      this.openGuest(blankRecord(game.setup, game.field.layout), 'editor');
    else if (game.awaited?.for !== 'save') this.#undoably(() => this.startGame('player'));
  }

  /** Starts a game on a board of the player's, or with `null` on the host's. */
  choose(choice: BoardChoice | null): void {
    this.#undoably(() => {
      this.configuration.choose(choice);
      this.startGame('player');
    });
  }

  /** Opens a game of the player's wish in front of their own. */
  openGuest(record: GameRecord, from: Guest['source']): void {
    this.#undoably(() => this.restart(record, from === 'editor' ? from : 'code', { from }));
  }

  /** Returns whether there was one. */
  leaveGuest(): boolean {
    if (!this.guest) return false;
    this.#undoably(() => this.seat({ own: this.own, guest: null }, { isReturn: true }));
    return true;
  }

  load(code: string, from: Guest['source'] = 'host'): Promise<void> {
    return this.turns.add(this.read(code), (record) => {
      if (from !== 'host') return this.#undoably(() => this.open(record, 'code', { from }));
      // A host that goes back to an earlier state of the game means it to replace the later one.
      const isOwn = record.moves.length && hasSameMines(record.layout, this.own.field.layout);
      this.#wayBack.close();
      this.open(record, 'code', isOwn ? {} : { from });
    });
  }

  /** Sends the visitor away, also one that is still waiting for its turn. */
  dismiss(): void {
    this.changes.batch(() => {
      this.changes.tell({ type: 'dismiss' });
      if (!this.visit) return;
      const { wasPlaying } = this.visit;
      this.visit = null;
      if (wasPlaying) this.game.resume();
      this.changes.tell({ type: 'leave' });
      if (wasPlaying) this.pauseIfUnseen();
    });
  }

  /** Puts today's daily board in place of an older one that has not been begun. */
  turnDay(): boolean {
    const { setup, field, origin } = this.own;
    const isDue = setup.daily && !field.layout && setup.daily !== this.today;
    if (!isDue || origin === 'host-code' || this.own.awaited) return false;
    this.giveAway(this.own);
    return true;
  }

  /** Returns whether the move changed something, or was taken to be answered later. */
  move(action: Action, index: number): boolean {
    const easyFlags = action === 'mark' ? this.#easyFlagsAt(index) : [];
    if (easyFlags.length) return easyFlags.map((each) => this.#flag(each)).includes(true);
    const { visitor, remote } = this;
    if (visitor && visitor !== remote) return false;
    return this.changes.batch(() => remote?.move(action, index) ?? this.#play(action, index));
  }

  /** Whether a mark here would change anything. */
  canMark(index: number): boolean {
    return this.shown.field.canMark(index) || this.#easyFlagsAt(index).length > 0;
  }

  /** Tells what came of a move, once `from` shows it. An answer that comes too late is dropped. */
  answer(from: Shown, result: MoveResult): void {
    if (from !== this.played) return;
    this.changes.batch(() => {
      // No event tells of a best time that another widget of this page has stored.
      if (result.isFirst) this.scorebook.refresh();
      this.changes.tell({ type: 'move', ...result });
      if (from.field.isOver) this.conclude();
    });
  }

  /** Tells that the game in play has been won or lost. */
  conclude(): void {
    const game = this.remote ? null : this.game;
    this.#wayBack.close();
    const standing = game ? (game.standing = this.scorebook.enter(game)) : UNRANKED;
    const key = game?.key ?? configurationKey(this.played.setup, null);
    this.changes.tell({ type: 'end', standing, key, record: game && game.record });
  }

  /** Returns whether that changed anything. */
  apply(command: 'pause' | 'resume' | 'undo'): boolean {
    if (this.visitor) return false;
    if (!this.game[command]()) return command === 'undo' && this.#goBack();
    this.scorebook.refresh();
    this.checkDailies();
    this.changes.tell({ type: command });
    return true;
  }

  /** Call when the player may no longer see the board. */
  pauseIfUnseen(): void {
    if (!this.config.readonly && this.world.isHidden()) this.apply('pause');
  }

  /** Call each second of play. If the device has slept meanwhile, this pauses the game. */
  watchClock(): void {
    this.game.watchClock(this.config.autoPause);
    if (this.game.hasSlept) this.apply('pause');
  }

  /** The player will wait no longer for a part that does not load, or a board that is not found. */
  giveUpWaiting(start = this.game.awaited?.start): void {
    if (start === undefined) return this.turns.clear();
    const { record } = this.game;
    const { firstClick } = this.config.board;
    const setup = settleSetup({ ...record.setup, firstClick, noGuess: false, daily: null });
    this.restart({ ...record, setup }, 'ordinary', { from: this.guest?.source });
    this.move('reveal', start);
  }

  /** Passes on to the ranking what only a feature can know. */
  tellRanking(happening: Happening, game = this.game): void {
    game.ranking.tell(happening);
    this.changes.tell({ type: 'update' });
  }

  setMode(mode: keyof Table['modes'], isOn: boolean): void {
    this.modes[mode] = isOn;
    if (this.visit && mode === 'showProbabilities') this.visit.showsProbabilities = isOn;
    if (isOn && mode === 'showProbabilities') this.tellRanking({ type: 'probabilities' });
    else this.changes.tell({ type: 'update' });
  }

  /** The player's switch, which is for what is shown alone. */
  showProbabilities(isOn: boolean): void {
    if (!this.visit) return this.setMode('showProbabilities', isOn);
    this.visit.showsProbabilities = isOn;
    this.changes.tell({ type: 'update' });
  }

  setConnected(isConnected: boolean): void {
    this.changes.batch(() => {
      this.#isConnected = isConnected;
      this.changes.tell({ type: isConnected ? 'connect' : 'disconnect' });
      if (isConnected) this.turnDay();
      else if (!this.config.readonly) this.apply('pause');
    });
  }

  /** Another tab wrote this key of storage, or with `null` cleared it all. */
  hearOtherTab(key: string | null, isRemoved: boolean): void {
    if (key !== null && !key.startsWith(this.store.root)) return;
    this.changes.batch(() => {
      this.store.hearOtherTab(key, isRemoved);
      this.scorebook.refresh();
      this.checkDailies();
      this.changes.tell({ type: 'storage' });
    });
  }

  clearBestTimes(key = this.game.key): void {
    this.scorebook.clearBestTimes(key);
    this.changes.tell({ type: 'update' });
  }

  #easyFlagsAt(index: number): number[] {
    const { field } = this.shown;
    const isOn = this.config.settings.easyFlags && index !== NO_CELL;
    return isOn ? easyFlagsAt(field, index).filter((each) => field.canMark(each)) : [];
  }

  /** Makes the marks that a player would, so that each is recorded, counted and told. */
  #flag(index: number): boolean {
    const { field } = this.shown;
    const mark = () =>
      this.shown.field === field && field.canMark(index) && this.move('mark', index);
    if (field.looks[index] === QUESTION) mark();
    return field.looks[index] === COVERED && mark();
  }

  #undoably(step: () => void): void {
    this.changes.batch(() => {
      const before = { ...this.seats, choice: this.configuration.choice };
      step();
      this.#wayBack.noteStep(before, this.seats);
    });
  }

  #goBack(): boolean {
    const left = this.#wayBack.from(this.seats);
    if (!left) return false;
    this.changes.batch(() => {
      for (const { ranking } of droppedGames(left, this.seats)) ranking.tell({ type: 'undo' });
      this.#wayBack.close();
      this.turns.clear();
      if (left.choice !== this.configuration.choice) this.configuration.choose(left.choice);
      this.seat({ own: left.own, guest: left.guest }, { isReturn: true });
      this.changes.tell({ type: 'undo' });
    });
    return true;
  }

  #play(action: Action, index: number): boolean {
    const { game } = this;
    if (game.hasSlept) this.apply('pause');
    if (!game.acceptsMoves || (game === this.own && this.turnDay())) return false;
    const obstacle = game.obstacleAt(action, index);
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
    if (this.modes.showProbabilities) game.ranking.tell({ type: 'probabilities' });
    if (game.ranked) this.scorebook.checkDaily(game);
    const changed = game.move(action, index, this.config.settings.questionMarks);
    if (!changed.length) {
      this.changes.tell({ type: 'idle' });
      return false;
    }
    const isFirst = status === 'ready' && field.status !== 'ready';
    if (!isFirst && action !== 'mark') this.scorebook.noteProgress(game);
    this.answer(game, { action, index, changed, opened: field.opened - opened, isFirst });
    return true;
  }

  /** The first reveal of a no-guess game is answered once its board has been made. */
  async #deal(start: number): Promise<void> {
    const { game } = this;
    const signal = this.signal('disconnect');
    const stopWaiting = this.wait(game, { for: 'board', start }, signal);
    // A solver that did not load has been reported.
    const isMine = await this.world.deal(game.dealRequest(start), signal).catch(() => undefined);
    if (signal.aborted) return;

    this.changes.batch(() => {
      stopWaiting();
      if (isMine === null) this.report(noBoardFound(game.setup));
      if (!isMine) return;
      this.scorebook.noteDealt(game);
      game.deal(isMine, start);
      this.#play('reveal', start);
      this.pauseIfUnseen();
    });
  }
}

function noBoardFound({ rows, cols, mines }: BoardSize): Problem {
  const message = `No no-guess board of ${rows}×${cols} with ${mines} mines was found.`;
  return { code: 'no-guess', message };
}
