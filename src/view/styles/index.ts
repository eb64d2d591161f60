import { boardStyles } from './board.js';
import { forcedColourStyles } from './forced-colours.js';
import { motionStyles } from './motion.js';
import { shellStyles } from './shell.js';
import { themeStyles } from './themes.js';

export const styles = [shellStyles, themeStyles, boardStyles, motionStyles, forcedColourStyles];
