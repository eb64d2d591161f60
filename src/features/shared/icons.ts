/** Path data for `lineIcon`. */
export const TICK = 'M6 12.5l4 4 8-9';
