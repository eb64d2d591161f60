import { PANELS, type PanelName } from '../config/controls.js';
import type { HostBoard } from '../config/host-board.js';
import { IMPOSSIBLE } from '../engine/view.js';
import type { GameInput } from '../formats/read.js';
import type { GameRecord } from '../replay/record.js';
import type { RoomMode } from '../room/protocol.js';
import { ShownPosition } from '../session/shown-position.js';
import type { DealRequest, HostFile } from '../session/surroundings.js';
import type {
  Feature,
  FeatureContext,
  FeatureScreen,
  FeatureTable,
  Neighbours,
  Solve,
  Wish,
} from './feature.js';
import { Loader } from './loader.js';
import type { FeatureName, Instance } from './registry.js';

/** One widget's features, and what the element, the table and they themselves ask of them. */
export class Features {
  readonly #table: FeatureTable;
  readonly #screen: FeatureScreen;
  readonly #loader: Loader;
  /** Stands for the host's latest call, which wins over those that still wait for their part. */
  #panelWish: object | undefined;
  #roomWish: object | undefined;

  constructor(table: FeatureTable, screen: FeatureScreen, host: FeatureContext['host']) {
    this.#table = table;
    this.#screen = screen;
    const context: FeatureContext = {
      table,
      screen,
      host,
      solve: (...request) => this.#solve(...request),
      replay: (code, caption) => this.replay(code, caption),
      followInvitation: async (room) => (await this.use('together')).followInvitation(room),
      open: (input) => this.open(input, 'shared'),
      write: async (record, format) => (await this.use('files')).write(record, format),
      neighbour: <Name extends keyof Neighbours>(name: Name) =>
        this.#loader.peek(name) as Neighbours[Name],
      run: (name) => this.run(name),
      confirm: (command, proceed) => this.confirm(command, proceed),
      openPanel: (name, create) => this.#loader.peek('dialog')?.open(name, create),
    };
    this.#loader = new Loader(context, (name, error) => this.reportFailure(name, error));
  }

  get loaded(): readonly Feature[] {
    return this.#loader.loaded;
  }

  use<Name extends FeatureName>(name: Name): Promise<Instance<Name>> {
    return this.#loader.use(name);
  }

  /** The player used the control of this name. */
  run(name: FeatureName): void {
    const signal = this.#table.signal();
    this.#loader.whenLoaded(name, (feature) => feature.run?.(signal));
  }

  /** The host's wish. `arrival` resolves once the element is in its page. */
  async openPanel(name: PanelName, arrival: unknown): Promise<void> {
    if (!PANELS.includes(name)) {
      throw new RangeError(`The panels are ${PANELS.join(', ')}; not "${String(name)}".`);
    }
    const wish = (this.#panelWish = {});
    const [feature] = await Promise.all([this.use(name), arrival]);
    if (wish !== this.#panelWish) return;
    if (name === 'settings') this.#table.configuration.showSettings();
    this.#loader.peek('dialog')!.openForHost(() => feature.run?.(this.#table.signal()));
  }

  closePanel(): void {
    this.#panelWish = undefined;
    this.#loader.peek('dialog')?.close();
  }

  /** Resolves to the room's id. */
  async enterRoom(to: { mode: RoomMode } | { room: string }): Promise<string> {
    const wish = (this.#roomWish = {});
    const together = await this.use('together');
    if (wish !== this.#roomWish)
      throw new DOMException('The room is no longer wanted.', 'AbortError');
    return together.enter(to);
  }

  leaveRoom(): void {
    this.#roomWish = undefined;
    this.#loader.peek('together')?.leave();
  }

  setReady(isReady: boolean): void {
    this.#loader.peek('together')?.setReady(isReady);
  }

  confirm(command: Wish, proceed: () => void): void {
    if (!this.loaded.some((feature) => feature.intercept?.(command, proceed))) proceed();
  }

  async deal(request: DealRequest, signal: AbortSignal): Promise<Uint8Array | null | undefined> {
    return (await this.use('no-guess')).deal(request, signal);
  }

  async fetch(board: HostBoard): Promise<HostFile> {
    return (await this.use('files')).fetch(board);
  }

  async decode(code: string): Promise<GameRecord> {
    return (await this.use('saves')).decode(code);
  }

  /** The game as it stands at the call, or the one that is about to take its place. */
  async save(): Promise<string> {
    const table = this.#table;
    const { game, turns, changes } = table;
    if (table.remote) return this.#codeOfRoom();
    if (table.visitor instanceof ShownPosition) throw new Error('A position has no mines to save.');
    const { record } = game;
    const restarted = changes.until('restart');
    const due = turns.pending?.then(() =>
      restarted.aborted || table.game === game ? record : table.game.record,
    );
    return (await this.use('saves')).encode((await due) ?? record);
  }

  /** Plays back a code, or without one the game on the table. */
  replay(code?: string | null, caption?: string): Promise<void> {
    const table = this.#table;
    const hasCode = code !== undefined && code !== null;
    if (!hasCode && table.remote) return this.#codeOfRoom().then((own) => this.replay(own));
    if (!hasCode && table.visitor instanceof ShownPosition)
      return Promise.reject(new Error('A position has no moves to replay.'));
    return table.turns.add(
      Promise.all([this.use('replay'), hasCode ? table.read(code) : null]),
      ([replays, record]) => void replays.start(record ?? table.game.record, { caption }),
      'dismiss',
    );
  }

  seek(ms: number): boolean {
    return this.#loader.peek('replay')?.seek(ms) ?? false;
  }

  open(input: GameInput, from: 'host' | 'shared'): Promise<void> {
    const reading = this.use('files').then((files) => files.read(input, from));
    return this.#table.turns.add(
      reading,
      (show) => {
        this.#table.changes.batch(show);
        this.closePanel();
      },
      'dismiss',
    );
  }

  reportFailure(name: string, error: unknown): void {
    this.#screen.tell(this.#screen.words.t('loadFailed'));
    this.#table.report({
      code: 'load',
      message: `The ${name} part did not load. ${String(error)}`,
    });
  }

  async #codeOfRoom(): Promise<string> {
    const { code } = this.#table.remote!;
    if (code) return code;
    throw new Error('In a room, a game has a code only once its round is over.');
  }

  #reportImpossible(): undefined {
    const { shown } = this.#table;
    if (!(shown instanceof ShownPosition)) return;
    const isNews = !shown.isImpossible;
    shown.isImpossible = true;
    this.#screen.say(this.#screen.words.t('impossible'));
    if (isNews) this.#table.report({ code: 'layout', message: IMPOSSIBLE });
  }

  readonly #solve: Solve = async (name, args, options) => {
    const solver = await this.use('solver');
    return solver.solve(name, args, options).catch((error: unknown) => {
      // Only its text comes back from the worker.
      if (String(error).includes(IMPOSSIBLE)) return this.#reportImpossible();
      this.reportFailure('solver', error);
      throw error;
    });
  };
}
