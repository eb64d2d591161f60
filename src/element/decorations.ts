import { canOpen } from '../engine/cell.js';
import { neighbours, NO_CELL } from '../engine/grid.js';
import type { Press } from '../input/pointer-input.js';
import type { Decoration } from '../view/cell.js';
import type { Widget } from './widget.js';

const PRESSED: Decoration = { part: 'pressed' };
const HOLDING: Decoration = { part: 'holding' };

/** The cells that look pressed: one, or the 3×3 of a chord. */
function pressedCells({ stage: { field } }: Widget, press: Press | null): number[] {
  if (!press || press.index === NO_CELL || press.action === 'mark') return [];
  const around = press.action === 'chord' ? neighbours(field, press.index) : [];
  return [press.index, ...around].filter((index) => canOpen(field.looks[index]));
}

/** What is laid over each cell: the press, the start mark, and whatever the features add. */
export function decorator(widget: Widget, press: Press | null, startLabel: string) {
  const pressed = pressedCells(widget, press);
  const held = press?.action === 'hold' ? press.index : NO_CELL;
  const { field } = widget.stage;
  const start = field.status === 'ready' && !widget.replay ? widget.play.session.start : NO_CELL;
  return (index: number): Decoration[] => {
    const found: Decoration[] = [];
    if (pressed.includes(index)) found.push(PRESSED);
    if (index === held) found.push(HOLDING);
    if (index === start) found.push({ part: 'start', label: startLabel });
    for (const feature of widget.features.loaded) {
      const decoration = feature.decorate?.(index);
      if (decoration) found.push(decoration);
    }
    return found;
  };
}
