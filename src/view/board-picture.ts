import type { ResolvedConfig } from '../config/resolve.js';
import type { Orientation } from '../engine/orientation.js';
import type { Picture } from '../session/picture.js';
import type { BoardPicture } from './board.js';
import type { Words } from './words.js';

/** The cells of a scene, with the words for a screen reader. Those follow the board as it is turned. */
export function boardPicture(
  { field: { rows, cols, looks } }: Picture,
  orientation: Orientation,
  words: Words,
  { readonly, settings }: ResolvedConfig,
  decorate: BoardPicture['decorate'],
): BoardPicture {
  const { t } = words;
  return {
    rows,
    cols,
    lookAt: (index) => looks[index],
    names: words.cellNames,
    label: t('board', { rows: orientation.rows, cols: orientation.cols }),
    description: readonly ? t('diagram') : t('howToPlay', { key: words.key(settings.flagKey) }),
    isReadonly: readonly,
    placeOf: (index) => words.position(orientation.positionOf(index)),
    decorate,
  };
}
