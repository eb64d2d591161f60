import type { GivenValues } from '../config/attributes.js';
import { offers, type Command } from '../config/controls.js';
import type { Problem } from '../config/problem.js';
import type { ResolvedConfig } from '../config/resolve.js';
import type { Action } from '../engine/move.js';
import { blankRecord, type GameRecord } from '../replay/record.js';
import type { BoardChoice } from '../storage/settings.js';
import { Changes, type Asker, type ChangeType } from './changes.js';
import { Configuration } from './configuration.js';
import { Door, type RequestOptions, type SceneSource } from './door.js';
import { GameScene } from './game-scene.js';
import type { Ability, Picture } from './picture.js';
import type { Origin, RankingEvent } from './ranking.js';
import { gamesOf, Tier, type Face, type Notify, type Scene } from './scene.js';
import { Scorebook } from './scorebook.js';
import { Session, type GuestSource } from './session.js';
import type { Surroundings } from './surroundings.js';
import { WayBack } from './way-back.js';

/** The one owner of what is on the board: a stack of scenes, of which the top one is shown. */
export class Table {
  readonly world: Surroundings;
  readonly changes = new Changes();
  readonly configuration: Configuration;
  readonly scorebook: Scorebook;
  readonly modes = { flagMode: false, showProbabilities: false };
  isConnected = false;

  readonly #door: Door;
  readonly #wayBack = new WayBack();
  /** The scenes that have been in the stack. Undo can bring one back. */
  readonly #known = new WeakSet<Scene>();
  /** The game that was running when a scene covered it, and goes on when that closes. */
  #interrupted: Session | null = null;
  /** The switch of a scene that `hasOwnProbabilities`. */
  #sceneShowsProbabilities = false;

  constructor(world: Surroundings) {
    const { changes } = this;
    this.world = world;
    this.configuration = new Configuration(world, changes);
    this.scorebook = new Scorebook(this.configuration);
    this.#door = new Door(
      {
        changes,
        applyAttributes: world.applyAttributes,
        onRestack: (...step) => this.#onRestack(...step),
      },
      this.createGame(this.configuration.newRecord(), 'attributes'),
    );
    changes.listen(({ type }) => {
      if (type === 'end') this.#wayBack.close();
      if (type === 'storage') this.scorebook.refresh(gamesOf(this.scenes));
    });
  }

  get config(): ResolvedConfig {
    return this.configuration.config;
  }

  /** From the bottom up. */
  get scenes(): readonly Scene[] {
    return this.#door.scenes;
  }

  get shown(): Scene {
    return this.scenes.at(-1)!;
  }

  /** The player's own game, be it shown or covered. */
  get own(): Session {
    return this.scenes[0].game!;
  }

  /** The highest game of the stack, be it shown or covered. */
  get game(): Session {
    return this.scenes.findLast(({ game }) => game)!.game!;
  }

  /** What the view may know of the scene that is shown. */
  get picture(): Picture {
    const { shown, modes } = this;
    const { status, field, start, elapsedMs, game } = shown;
    const isOver = status === 'won' || status === 'lost';
    return {
      status,
      field,
      start,
      elapsedMs,
      outcome: isOver ? { won: status === 'won', elapsedMs, stats: shown.stats } : null,
      faceAction: this.#face.action,
      isUnsaved: isOver && !this.configuration.store.isUpToDate,
      mayTurn: !shown.setup.fixed,
      canUndo: Boolean(game && (game.canUndo || this.#wayBack.from(this.scenes))),
      flagMode: modes.flagMode,
      showProbabilities: shown.hasOwnProbabilities
        ? this.#sceneShowsProbabilities
        : modes.showProbabilities,
      allows: (ability) => this.allows(ability),
      ...shown.picture,
    };
  }

  /** A scene's own face comes first. Else the face returns to what waits beneath, or starts anew. */
  get #face(): Face {
    const { shown, scenes } = this;
    if (!shown.face && scenes.some((scene) => scene !== shown && scene.isUnderWay))
      return { action: 'back', press: () => this.close(shown.tier, 'player') };
    const press = () => this.game.awaited?.for !== 'save' && this.#start('player', 'player');
    return scenes.findLast(({ face }) => face)?.face ?? { action: 'new-game', press };
  }

  /** The highest scene that has an answer decides. */
  allows(ability: Ability): boolean {
    return this.scenes
      .map((scene) => scene.allows?.(ability))
      .findLast((answer) => answer !== undefined)!;
  }

  /** Aborts when another scene is shown, and at a change of one of these types. */
  signal(...alsoEndedBy: ChangeType[]): AbortSignal {
    return this.changes.until('open', 'scene', ...alsoEndedBy);
  }

  /** A scene for `open`. Without a source, its game is the player's own. */
  createGame(record: GameRecord, origin: Origin, source?: GuestSource): GameScene {
    return new GameScene(this, new Session(record, this.world.now, origin, source));
  }

  open<Kind extends Scene>(source: SceneSource<Kind>, by: Asker, options?: RequestOptions) {
    return this.#door.open(source, by, options);
  }

  /** Returns whether there was a scene in that tier. The player's own game gives way to a new one. */
  close(tier: Tier, by: Asker): boolean {
    if (tier !== Tier.own) return this.#door.close(tier, by);
    this.#start('attributes', by);
    return true;
  }

  configure(given: GivenValues): void {
    this.changes.batch(() => {
      const isFirst = !this.configuration.hasBeenRead;
      const before = this.config;
      const wantsNewBoard = this.configuration.read(given);
      const { config, game } = this;
      // Without its button, the player could not leave flag mode.
      if (!isFirst && offers(before, 'flag-mode') && !offers(config, 'flag-mode'))
        this.modes.flagMode = false;
      if (!wantsNewBoard) game.setTimeless(config.readonly);
      // A diagram may have had no storage in which to note that its board was seen.
      if (before.readonly && !config.readonly && game.field.layout)
        this.scorebook.noteSeen(game.setup);
      if (!config.autoPause) game.watchClock(false);
      if (wantsNewBoard) this.#start('attributes', 'host', isFirst);
      else this.scorebook.refresh(gamesOf(this.scenes));
      if (config.dailyZone !== before.dailyZone) this.turnDay();
    });
  }

  newGame(): void {
    this.#start('new', 'host');
  }

  /** Starts a game on a board that the player has picked, or with `null` on the host's. */
  choose(choice: BoardChoice | null): void {
    this.changes.batch(() => {
      const left = { scenes: this.scenes, choice: this.configuration.choice };
      this.configuration.choose(choice);
      this.#start('player', 'player');
      // Undo must bring the earlier choice back too.
      this.#wayBack.remember(left, this.scenes);
    });
  }

  retry(): void {
    if (!this.allows('retry')) return;
    const { setup, field, timeToBeat, awaited, source } = this.game;
    const record = { ...blankRecord(setup, field.layout), timeToBeat };
    if (awaited) this.newGame();
    else void this.open(this.createGame(record, 'retry', source), 'host');
  }

  /** Puts today's daily board in place of another that has not been begun. A named date stays. */
  turnDay(): boolean {
    const { setup, field, origin, awaited } = this.own;
    const isDue = setup.daily && !field.layout && setup.daily !== this.configuration.day;
    return Boolean(isDue && origin !== 'host-code' && !awaited && this.close(Tier.own, 'widget'));
  }

  /** The record of the game as it stands, or of one that has been asked for and is about to come. */
  async save(): Promise<GameRecord> {
    const { game } = this;
    const scene = this.scenes.findLast(({ save }) => save)!;
    let record = scene.save!();
    let coming: GameRecord | undefined;
    const asked = this.#door.awaitGames(
      () => (coming = this.game === game ? coming : this.game.record),
    );
    while (scene.judging) {
      await scene.judging;
      record = scene.save!();
    }
    await asked;
    return coming ?? record;
  }

  /** Returns whether the move changed something, or was taken to be answered later. */
  move(action: Action, index: number, by: Asker = 'player'): boolean {
    return this.changes.batch(() => {
      const { shown } = this;
      const isTaken = shown.move?.(action, index) ?? false;
      if (isTaken && by === 'player' && shown.game) shown.game.isPlayers = true;
      return isTaken;
    });
  }

  /** Call before a script's move. It gets the board that it would have had if no game had been saved. */
  makeWayForScript(): void {
    const { config, shown, configuration } = this;
    if (config.keepsEveryGame) return;
    if (shown.game?.isJustBack) {
      configuration.choice = config.savedChoice;
      this.#start('attributes', 'host', true);
    } else if (shown.game?.awaited?.for === 'save') this.#door.stopWaiting();
  }

  /** Does a command, or passes it to the scene. For pause, resume and undo, returns whether it did. */
  apply(command: Command): boolean {
    return this.changes.batch(() => {
      if (command === 'new-game') this.#face.press();
      else if (command === 'retry') this.retry();
      else if (command === 'back') this.close(Tier.guest, 'player');
      else if (command === 'flag-mode') this.setMode('flagMode', !this.modes.flagMode);
      else if (command === 'probabilities') this.showProbabilities(!this.picture.showProbabilities);
      else if (this.shown.apply?.(command)) return true;
      else if (command === 'give-up-waiting') this.#door.stopWaiting();
      return command === 'undo' && this.#goBack();
    });
  }

  setMode(mode: keyof Table['modes'], isOn: boolean): void {
    this.modes[mode] = isOn;
    if (mode === 'showProbabilities') this.#sceneShowsProbabilities = isOn;
    if (isOn && mode === 'showProbabilities') this.informRanking({ type: 'probabilities' });
    else this.changes.emit({ type: 'update' });
  }

  /** Switches probabilities for the scene that is shown. */
  showProbabilities(isOn: boolean): void {
    if (!this.shown.hasOwnProbabilities) return this.setMode('showProbabilities', isOn);
    this.#sceneShowsProbabilities = isOn;
    this.changes.emit({ type: 'update' });
  }

  /** Passes a game's ranking an event that only a feature knows of, such as a hint. */
  informRanking(event: RankingEvent, game = this.game): void {
    game.ranking.consider(event);
    this.changes.emit({ type: 'update' });
  }

  report(problem: Problem): void {
    this.changes.emit({ type: 'problem', problem });
  }

  /** Call when the player may no longer see the board. */
  pauseIfUnseen(): void {
    if (!this.config.readonly && this.world.isHidden()) this.apply('pause');
  }

  setConnected(isConnected: boolean): void {
    this.changes.batch(() => {
      this.isConnected = isConnected;
      this.changes.emit({ type: isConnected ? 'connect' : 'disconnect' });
      if (isConnected) this.turnDay();
      else if (!this.config.readonly) this.apply('pause');
    });
  }

  /** The page is going, or has come back from the browser's history. */
  setPageShown(isShown: boolean): void {
    if (!isShown) this.configuration.store.catchUp();
    this.changes.emit({ type: isShown ? 'page-show' : 'page-hide' });
  }

  /** A new game on the board that the player has picked, or else on the host's. */
  #start(origin: Origin, by: Asker, isQuiet = false): void {
    const { configuration } = this;
    const createPlain = () => this.createGame(configuration.newRecord(), origin);
    const source = configuration.choice ? createPlain() : this.world.hostBoard(createPlain, origin);
    this.changes.batch(() => {
      // A board that is still to be read has a plain one standing in for it.
      if (typeof source === 'function') void this.open(createPlain(), by, { isQuiet: true });
      void this.open(source, by, { isQuiet, waitsFor: 'code' });
    });
  }

  #onRestack(before: readonly Scene[], by: Asker, isQuiet: boolean): void {
    const { scenes, shown, game, changes, configuration } = this;
    const gameBefore = gamesOf(before).at(-1)!;
    const added = scenes.filter((scene) => !this.#known.has(scene));
    for (const scene of before) if (!scenes.includes(scene)) scene.onClose?.();
    for (const scene of added) {
      this.#known.add(scene);
      scene.onOpen?.(this.#notifierOf(scene));
    }

    if (by === 'player')
      this.#wayBack.remember({ scenes: before, choice: configuration.choice }, scenes);
    else if (by === 'host' && gamesOf(added).some(({ origin }) => origin !== 'retry'))
      this.#wayBack.close();
    this.scorebook.noteScenes(before, scenes, added, this.modes.showProbabilities);
    game.setTimeless(this.config.readonly);
    const isNewTop = shown !== before.at(-1);
    // What the widget does by itself beneath another scene is no news to the host.
    if (!isNewTop && (by === 'widget' || game === gameBefore))
      return changes.emit({ type: 'update' });

    if (gameBefore.pause()) this.#interrupted = gameBefore;
    const goesOn = shown.game === this.#interrupted && game.resume();
    if (shown.game) this.#interrupted = null;
    if (game !== gameBefore) {
      const isReturn = !gamesOf(added).includes(game);
      // Probabilities were switched on for another game, and must not cost this one its rank.
      if (isReturn && game.ranking.isFair) this.modes.showProbabilities = false;
      configuration.store.catchUp();
      changes.emit({ type: 'open', by, isQuiet, isReturn });
    }
    if (isNewTop) this.#sceneShowsProbabilities = this.modes.showProbabilities;
    if (isNewTop && (game === gameBefore || !shown.game))
      changes.emit({ type: 'scene', isReturn: !added.includes(shown) });
    if (goesOn) this.pauseIfUnseen();
  }

  #notifierOf(scene: Scene): Notify {
    return (...news) =>
      this.changes.batch(() => {
        if (this.scenes.includes(scene)) for (const change of news) this.changes.emit(change);
      });
  }

  /** Undoes the start of another game, by opening the earlier stack again. */
  #goBack(): boolean {
    const left = this.shown.game && this.#wayBack.from(this.scenes);
    if (!left) return false;
    const kept = gamesOf(this.scenes);
    for (const game of gamesOf(left.scenes))
      if (!kept.includes(game)) game.ranking.consider({ type: 'undo' });
    if (left.choice !== this.configuration.choice) this.configuration.choose(left.choice);
    void this.open([...left.scenes], 'player');
    this.#wayBack.close();
    this.changes.emit({ type: 'undo' });
    return true;
  }
}
