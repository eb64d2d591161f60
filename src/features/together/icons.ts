/** Path data for `lineIcon`. */
export const ROOM_ICONS = {
  heart: 'M12 20C2 13 3 5 8 5c2 0 3.3 1.2 4 2.6C12.7 6.2 14 5 16 5c5 0 6 8-4 15z',
  cup: 'M7 4h10v6a5 5 0 0 1-10 0zM7 6H4q0 5 3.5 5.5M17 6h3q0 5-3.5 5.5M12 15v5M8 20h8',
  frost: 'M12 3v18M4.2 7.5l15.6 9M4.2 16.5l15.6-9',
  cell: 'M5 5h14v14H5z',
  burst: 'M12 3v18M3 12h18M6 6l12 12M18 6L6 18',
  finish: 'M5 21V4h14v10H5M12 4v10M5 9h14',
  fill: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
};
