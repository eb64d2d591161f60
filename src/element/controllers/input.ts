import type { ReactiveController, ReactiveElement } from 'lit';
import { offers, type Command } from '../../config/controls.js';
import { NO_CELL } from '../../engine/grid.js';
import type { Action, Press } from '../../engine/move.js';
import type { Features } from '../../features/features.js';
import { isFeature } from '../../features/registry.js';
import { openFile } from '../../features/shared/requests.js';
import { actionOn, connectPointers } from '../../input/board-input.js';
import { consume, onGridKey } from '../../input/grid-keys.js';
import { cellKey, commandKey, type CellKey } from '../../input/keys.js';
import { DOUBLE_MS } from '../../input/mouse.js';
import type { PointerInput } from '../../input/pointer-input.js';
import { canMark, moveWithEasyFlags } from '../../session/easy-flags.js';
import type { Table } from '../../session/table.js';
import type { Screen } from '../../view/screen.js';
import { ComfortsController } from './comforts.js';

/** A click that follows the end of a game sooner than this was meant for that game. */
const RESULT_SHOWN_MS = 400;

/** Passes what the player does, on the board and with the buttons and their keys, to the table. */
export class InputController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #table: Table;
  readonly #screen: Screen;
  readonly #features: Features;
  #pointers: PointerInput | undefined;
  #comforts: ComfortsController | undefined;
  #endedAt = -Infinity;
  /** The last press that started a game on a finished board. */
  #restart = { index: NO_CELL, at: -Infinity };
  #listening: AbortController | undefined;

  constructor(host: ReactiveElement, table: Table, screen: Screen, features: Features) {
    this.#host = host;
    this.#table = table;
    this.#screen = screen;
    this.#features = features;
    host.addController(this);
    table.changes.listen(({ type }) => {
      if (type === 'open' || type === 'pause' || type === 'disconnect') this.#pointers?.cancel();
      if (type === 'end') this.#endedAt = performance.now();
    });
  }

  /** The press that has yet to make its move. */
  get press(): Press | null {
    const { status } = this.#table.shown;
    if (!this.#table.allows('move')) return null;
    return status === 'ready' || status === 'playing' ? (this.#pointers?.press ?? null) : null;
  }

  hostConnected(): void {
    const pointers = (this.#pointers ??= this.#connectBoard());
    this.#comforts ??= new ComfortsController({
      host: this.#host,
      table: this.#table,
      screen: this.#screen,
      pointers,
      onCellKey: this.#onCellKey,
      openFile: (file) => openFile(this.#features.context, file, 'player'),
      reportFailure: (name, error) => this.#features.loader.reportFailure(name, error),
    });
    this.#listening?.abort();
    const options = { signal: (this.#listening = new AbortController()).signal };
    const { ownerDocument } = this.#host;
    ownerDocument.addEventListener('visibilitychange', () => pointers.cancel(), options);
    ownerDocument.defaultView?.addEventListener('blur', () => pointers.cancel(), options);
  }

  hostDisconnected(): void {
    this.#listening?.abort();
  }

  /** Does what a button or a key asks for. */
  run(command: Command): void {
    if (!this.#table.allows(command)) return;
    this.#features.confirm(command, () => this.#run(command));
  }

  #run(command: Command): void {
    const table = this.#table;
    const { board, announcer } = this.#screen;
    switch (command) {
      case 'pause':
        return void table.apply(table.shown.status === 'paused' ? 'resume' : 'pause');
      case 'probabilities':
        // When they come on, their legend is read out.
        if (table.picture.showProbabilities)
          announcer.say(this.#screen.words.t('probabilitiesOff'));
        return void table.apply(command);
      case 'zoom-in':
      case 'zoom-out':
        return this.#comforts!.use('zoom', (comforts) => comforts.zoomStep(command === 'zoom-in'));
      case 'report':
        return this.#comforts!.use('keys', (comforts) =>
          comforts.giveBearing(command, board.cursor),
        );
      default:
        return isFeature(command) ? this.#features.run(command) : void table.apply(command);
    }
  }

  onKey(event: KeyboardEvent): void {
    // The host's slotted content keeps its keys, but for plain buttons and links.
    const isSlotted = !this.#host.renderRoot.contains(event.target as Node);
    if (isSlotted && !(event.composedPath()[0] as Element).matches('button, a')) return;
    if (this.#features.loader.loaded.some((feature) => feature.takeKey?.(event))) return;
    if (this.#onBoardKey(event)) return;
    // A key that the player has chosen for cells has lost its other use.
    const key = !cellKey(event, this.#table.config.settings) && commandKey(event);
    // A paused board can always be resumed by key, even where `controls` leaves out pausing.
    const command = key === 'pause' && this.#table.shown.status === 'paused' ? 'resume' : key;
    if (!command || !offers(this.#table.config, command)) return;
    consume(event);
    if (!event.repeat) this.run(command);
  }

  #onBoardKey(event: KeyboardEvent): boolean {
    const { board } = this.#screen;
    const { settings } = this.#table.config;
    return (
      this.#comforts?.current?.onKey(event) ??
      (board.grid.contains(event.target as Node) &&
        onGridKey(board, event, settings, this.#onCellKey))
    );
  }

  #connectBoard(): PointerInput {
    const table = this.#table;
    const { board } = this.#screen;
    return connectPointers(board, {
      lookAt: (index) => table.shown.field.looks[index],
      canMark: (index) => canMark(table, index),
      move: (action, index) => this.#move(action, index),
      // There is nothing to flag before a cell is open.
      isFlagMode: () =>
        table.modes.flagMode && table.shown.field.opened > 0 && !table.shown.field.isOver,
      settings: () => table.config.settings,
      pinch: (factor, at) => this.#comforts?.current?.pinch(factor, at),
      pressChanged: () => this.#screen.showPress(this.press),
    });
  }

  get #restartsOnActivation(): boolean {
    return this.#table.allows('play-again') && this.#table.picture.outcome !== null;
  }

  #move(action: Action, index: number): boolean {
    const { index: cell, at } = this.#restart;
    const isSecondHalf = index === cell && performance.now() - at < DOUBLE_MS;
    if (!this.#table.allows('move') || isSecondHalf) return false;
    if (action === 'reveal' && this.#features.loader.loaded.some((each) => each.activate?.(index)))
      return true;
    if (!this.#restartsOnActivation) return moveWithEasyFlags(this.#table, action, index);
    if (
      index === NO_CELL ||
      action === 'mark' ||
      performance.now() - this.#endedAt < RESULT_SHOWN_MS
    )
      return false;
    this.#restart = { index, at: performance.now() };
    this.run('new-game');
    return false;
  }

  readonly #onCellKey = (key: CellKey, index: number): void => {
    const { announcer, words } = this.#screen;
    const { field } = this.#table.shown;
    if (key === 'around' || key === 'next' || key === 'previous')
      this.#comforts!.use('keys', (comforts) => comforts.giveBearing(key, index));
    else if (this.#table.config.readonly) announcer.say(words.t('diagram'));
    else if (key === 'activate' && this.#restartsOnActivation) this.#move('reveal', index);
    else if (announcer.result) announcer.say(announcer.result);
    else this.#move(key === 'activate' ? actionOn(field.looks[index], false) : key, index);
  };
}
