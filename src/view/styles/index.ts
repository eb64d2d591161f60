import { boardStyles } from './board.js';
import { fieldStyles } from './field.js';
import { forcedColourStyles } from './forced-colours.js';
import { hostStyles } from './hosts.js';
import { layoutStyles } from './layout.js';
import { messageStyles } from './messages.js';
import { printStyles } from './print.js';
import { shellStyles } from './shell.js';
import { themeStyles } from './themes.js';

export const styles = [
  shellStyles,
  layoutStyles,
  messageStyles,
  themeStyles,
  fieldStyles,
  boardStyles,
  hostStyles,
  forcedColourStyles,
  printStyles,
];
