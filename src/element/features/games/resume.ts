import { dayOf } from '../../../engine/daily.js';
import { decode } from '../../../replay/decode.js';
import type { GameRecord } from '../../../replay/record.js';
import type { Widget } from '../../widget.js';
import type { Seat } from './seat.js';

/**
 * Takes the best game that the widget may resume out of the seat, and returns the level menu to the
 * board that it was played on.
 */
export function takeSavedGame(widget: Widget, seat: Seat): GameRecord | undefined {
  const { options } = widget;
  for (const { name, code, isChosen } of seat.saves) {
    if (isChosen && !options.controls.includes('levels')) continue;
    let record;
    try {
      record = decode(code);
    } catch (error) {
      // It stays where it is, because a newer release may be able to read it.
      widget.report('storage', `A saved game was not resumed. ${(error as Error).message}`);
      continue;
    }
    seat.store.remove(name);
    const { rows, cols, mines, noGuess, daily } = record.setup;
    const isPastDaily = options.board.daily && !options.game && daily && daily < dayOf(new Date());
    if (isPastDaily) continue;
    options.choice = isChosen ? { rows, cols, mines, noGuess } : null;
    return record;
  }
  return undefined;
}
