import { boardStyles } from './board.js';
import { fieldStyles } from './field.js';
import { forcedColourStyles } from './forced-colours.js';
import { hostStyles } from './hosts.js';
import { layoutStyles } from './layout.js';
import { shellStyles } from './shell.js';
import { surfaceStyles } from './surface.js';
import { themeStyles } from './themes.js';

export const styles = [
  shellStyles,
  layoutStyles,
  surfaceStyles,
  themeStyles,
  fieldStyles,
  boardStyles,
  hostStyles,
  forcedColourStyles,
];
