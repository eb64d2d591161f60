import { hueStyles } from '../colours.js';
import { boardStyles } from './board.js';
import { cardStyles } from './card.js';
import { playerStyles } from './players.js';
import { wallStyles } from './wall.js';

export const roomStyles = [hueStyles, boardStyles, playerStyles, cardStyles, wallStyles];
