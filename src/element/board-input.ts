import { isOpen } from '../engine/cell.js';
import { NO_CELL } from '../engine/grid.js';
import type { Action } from '../engine/move.js';
import { nextFrontierCell } from '../input/frontier.js';
import { listenToGridKeys } from '../input/grid-keys.js';
import { PointerInput } from '../input/pointer-input.js';
import type { Board } from '../view/board.js';
import { offers } from './commands.js';
import type { Widget } from './widget.js';

const VIBRATION_MS = 20;

/** Turns the mouse, fingers and keys on the board into moves. */
export function connectInput(widget: Widget, board: Board): PointerInput {
  const { play, screen, options, host } = widget;
  const isOpenAt = (index: number) => isOpen(widget.stage.field.looks[index]);
  /** Any one press on an open cell chords. On a covered one it reveals or marks. */
  const actionAt = (index: number, marks: boolean): Action =>
    isOpenAt(index) ? 'chord' : marks ? 'mark' : 'reveal';

  listenToGridKeys(board, (key, index) => {
    const { announcer } = screen;
    if (key === 'around') announcer.around(index);
    else if (key === 'next' || key === 'previous') {
      const { field } = widget.stage;
      const found = nextFrontierCell(field, field.looks, index, key === 'next' ? 1 : -1);
      if (found === NO_CELL) announcer.say(widget.locale.words.t('noFrontier'));
      // The focus stays where it is, so the screen reader itself would say nothing.
      else if (found === index) announcer.say(announcer.position);
      else board.focus(found);
    } else if (announcer.result) announcer.say(announcer.result);
    else play.move(key === 'mark' ? key : actionAt(index, false), index);
  });

  return new PointerInput(board, {
    act: (action, index) => play.move(action, index),
    canMark: (index) => play.session.field.canMark(index),
    clickAction: (index) =>
      index === NO_CELL || (options.settings.chording === 'classic' && isOpenAt(index))
        ? 'reveal'
        : actionAt(index, screen.flagMode),
    tap: (index) => play.move(actionAt(index, screen.flagMode), index),
    hold: (index) => {
      const moved = play.move(actionAt(index, !screen.flagMode), index);
      if (moved) (navigator as Partial<Navigator>).vibrate?.(VIBRATION_MS);
      host.requestUpdate();
    },
    pinch: (factor, centre) => offers(widget, 'zoom-in') && board.viewport.zoom(factor, centre),
    holdMs: () => options.settings.holdMs,
    startHoldTimer: (callback) => {
      const timer = setTimeout(callback, options.settings.holdMs);
      return () => clearTimeout(timer);
    },
    pressChanged: () => host.requestUpdate(),
  });
}
