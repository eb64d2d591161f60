import { unsafeCSS } from 'lit';
import type { Named } from '../../room/protocol.js';

/** The players' colours are light, for covered cells. A dark edge sets them off elsewhere. */
const HUES = ['#ffd23f', '#ff8fab', '#5ee6a8', '#ffa14a', '#7fe3ff', '#d3a6ff', '#c6f24e', '#fff'];

/** A large race has more players than can be told apart by colour, so its colours repeat. */
export const hueOf = ({ colour }: Pick<Named, 'colour'>) => colour % HUES.length;

export const hueStyles = unsafeCSS(
  HUES.map((hue, at) => `.player-${at}{--player:${hue}}.pointer-${at}{--pointer:${hue}}`).join(''),
);
