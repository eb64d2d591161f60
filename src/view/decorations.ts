import type { ResolvedConfig } from '../config/resolve.js';
import { canOpen } from '../engine/cell.js';
import { neighbours, NO_CELL } from '../engine/grid.js';
import type { Press } from '../engine/move.js';
import type { Picture } from '../session/picture.js';
import type { Decoration } from './cell.js';
import type { Layer } from './layer.js';
import type { Words } from './words.js';

const NONE: readonly Decoration[] = [];
const PRESSED: Decoration = { part: 'pressed' };
const HOLDING: Decoration = { part: 'holding' };

/** The cells that look pressed: one, or the 3×3 of a chord. */
function pressedCells({ field }: Picture, press: Press | null): number[] {
  if (!press || press.index === NO_CELL || press.action === 'mark') return [];
  const around = press.action === 'chord' ? neighbours(field, press.index) : [];
  return [press.index, ...around].filter((index) => canOpen(field.looks[index]));
}

/** What is laid over each cell: the press, the start mark, the highlight, and whatever the layers add. */
export function decorator(
  picture: Picture,
  press: Press | null,
  layers: readonly Layer[],
  t: Words['t'],
  { highlight }: Pick<ResolvedConfig, 'highlight'>,
) {
  const pressed = pressedCells(picture, press);
  const held = press?.action === 'hold' ? press.index : NO_CELL;
  const start = picture.field.status === 'ready' ? picture.start : NO_CELL;
  const { rows, cols } = picture.field;
  const highlighted = new Set(
    highlight.map(({ row, col }) => (row < rows && col < cols ? row * cols + col : NO_CELL)),
  );
  const decorating = layers.filter((layer) => layer.decorate);
  return (index: number): readonly Decoration[] => {
    let found = NONE;
    if (pressed.includes(index)) found = [PRESSED];
    if (index === held) found = [...found, HOLDING];
    if (index === start) found = [...found, { part: 'start', label: t('start') }];
    if (highlighted.has(index)) found = [...found, { part: 'highlight', label: t('highlighted') }];
    for (const layer of decorating) {
      const decoration = layer.decorate!(index);
      if (decoration) found = [...found, decoration];
    }
    return found;
  };
}
