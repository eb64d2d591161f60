/** A ring of radius 9 around the middle. */
const RING = 'M12 3a9 9 0 1 0 .01 0';
const PLAY = 'M8 5.5v13L18.5 12z';
const LENS = 'M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5L20 20M8 10.5h5';

/** The line drawings on the controls, as path data for `lineIcon`. */
export const ICONS = {
  clock: `${RING}M12 7.5V12l3 2`,
  close: 'M6 6l12 12M18 6L6 18',
  more: 'M4 7h16M4 12h16M4 17h16',
  levels: 'M7 10l5 5 5-5',
  flagMode: 'M6 21V4l13 4.8L6 13.6',
  zoomIn: `${LENS}M10.5 8v5`,
  zoomOut: LENS,
  pause: 'M9 6v12M15 6v12',
  play: PLAY,
  replay: PLAY,
  hint: 'M9.5 17c0-2.5-3.5-3.5-3.5-8a6 6 0 0 1 12 0c0 4.5-3.5 5.5-3.5 8zM10 21h4',
  probabilities: 'M18 5L6 19M7 5a2.2 2.2 0 1 0 .01 0M17 14.6a2.2 2.2 0 1 0 .01 0',
  undo: 'M8 5L4 9l4 4M4 9h10.5a5 5 0 0 1 0 10H10',
  retry: 'M19.5 4v5h-5M19 9a7.5 7.5 0 1 0 .3 5',
  stats: 'M6 20v-7M12 20V5M18 20V10',
  settings: 'M4 7.5h8m5 0h3M4 16.5h3m5 0h8M14.5 5a2.5 2.5 0 1 0 .01 0M9.5 14a2.5 2.5 0 1 0 .01 0',
  share: 'M12 15V4M8 7.5l4-4 4 4M5 13v7h14v-7',
  together:
    'M9 4.5a3.2 3.2 0 1 0 .01 0M3 19.5a6 5.5 0 0 1 12 0M16 5a3 3 0 0 1 0 6M18 14.6a5 5 0 0 1 3 4.9',
  review: 'M4 4.5h16v12h-8l-4.5 4v-4H4zM9 10.5l2 2 4-4',
  editor: 'M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4',
  help: `${RING}M9.5 9.6a2.5 2.5 0 1 1 3.7 2.2q-1.2.6-1.2 1.5M12 16.7h.01`,
};
