/** What autosave says. */
export const savesMessages = {
  gameMoved: 'That game went on in another tab or on another device.',
  gameUnsaved: 'This game is not being saved: storage is full or blocked.',
  saveOutdated: 'Storage was full, so this game is back without its last moves, and is not ranked.',
  saveDropped: 'An older unfinished game was deleted to make room for this one.',
  dailyUnfinished: 'Yesterday’s board is unfinished.',
  dailyExpired: 'An unfinished daily board has expired.',
  sharedUnfinished: 'A game that was shared with you is unfinished.',
  resumeOwn: 'Resume your own game',
  resumeShared: 'Resume the shared game',
  resumeDaily: 'Resume yesterday’s board',
};
