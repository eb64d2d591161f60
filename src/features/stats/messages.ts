/** What the statistics say. */
export const statsMessages = {
  games: 'Games',
  winRate: 'Win rate',
  streak: 'Streak',
  bestStreak: 'Best streak',
  recentTimes: 'Recent wins',
  bestTimes: 'Best times',
  watchTime: 'Watch the game of {time}',
  clearQuestion: 'Delete the times and statistics of this board? This cannot be undone.',
  clearYes: 'Delete',
  clearNo: 'Keep',
  cleared: 'Times and statistics deleted.',
  yourData: 'Your data',
  exportData: 'Export',
  importData: 'Import',
  imported: 'The file was merged with your data.',
  importForeign:
    'Nothing was imported: this is not a file exported from this game, or not in UTF-8.',
  importDamaged: 'Nothing was imported: the file is damaged at {place}. Export it again.',
  importNewer: 'Nothing was imported: the file is from a newer version.',
  importTooLarge: 'Nothing was imported: the file is too large.',
  settingsStay: 'Your settings stay as they are.',
  importUnsaved:
    'Not saved: storage is full or blocked. The file’s results last until this page closes, so keep the file.',
  importCutShort:
    'Nothing was imported: the file is incomplete or has been edited. Export it again.',
  statsBoard: 'Board',
  dailyBoards: 'Daily',
  fixedBoard: 'Fixed board {name}',
  firstSafe: 'Only the first cell is safe',
  firstAny: 'No safe start',
  winByFlags: 'Flags can win',
};
