/** What several panels say. */
export const panelMessages = {
  close: 'Close',
  boardSize: { one: '{rows} × {cols}, {count} mine', other: '{rows} × {cols}, {count} mines' },
  rows: 'Rows',
  cols: 'Columns',
  mines: 'Mines',
  outOfRange: '{name}: enter a whole number from {min} to {max}.',
  noRoomForMines: 'A board of one cell has no room for a mine.',
  clear: 'Clear',
};

/** The buttons that put the surface away, and bring it back. */
export const surfaceMessages = {
  putAway: 'Hide this',
  messages: 'Messages',
};

/** What the keys say that give a player their bearings. */
export const bearingMessages = {
  aboveLeft: 'above left',
  above: 'above',
  aboveRight: 'above right',
  left: 'left',
  right: 'right',
  belowLeft: 'below left',
  below: 'below',
  belowRight: 'below right',
  enterRestarts: 'Enter starts a new game',
  noFrontier: 'No covered cell touches a number',
};

/** What is said while another game is in front of the player's own. */
export const guestMessages = {
  gameWaits: 'Your own game is waiting.',
};

/** The three moves, as the help and the settings name them. */
export const moveMessages = {
  doReveal: 'Open a cell',
  doMark: 'Place or remove a flag',
  doChord: 'Open around a number',
};

/** The button that brings what is spoken of onto the board. */
export const showMessages = {
  showMe: 'Show me',
};

/** What is said on copying text, and of text or a file that cannot be opened. */
export const copyMessages = {
  copied: 'Copied.',
  copyYourself: 'Copy the text from the box.',
  textToCopy: 'Text to copy',
  codeForeign: 'That is not a game code.',
  codeDamaged: 'That code is damaged or incomplete.',
  codeNewer: 'That code is from a newer version.',
  codeTooLarge: 'That code is too large.',
  fileRefused: 'That could not be opened.',
  noGame: 'That is no game, board or position.',
  playerData: 'That file holds statistics and settings. Import it under Statistics.',
  severalBoards: 'That holds more than one board or position. Paste one alone.',
  layoutOrPosition:
    'That could be a layout, where x is a mine, or a position. For a position, write # for each covered cell.',
  dotsAreOpen: 'In a position, a dot is an open cell. Write # for each covered one.',
};

/** What is said during a long wait. */
export const waitMessages = {
  reading: 'Reading the file…',
  thinking: 'Working it out…',
  preparing: 'Making a board that needs no guess…',
};

/** The offer of a board, and the question before the day’s attempt is given up. */
export const offerMessages = {
  sharePlay: 'Play this board',
  playAgain: 'Play again, unranked',
  attemptQuestion: 'Only your first attempt, without help, counts for the day. Give it up?',
  loseAttempt: 'Give it up',
};

/** What `guessing` did to a move. It is said of the player's own game and of anyone's. */
export const redrawMessages = {
  saved: 'No cell was safe, so the mines made way for you.',
  sunk: 'Strict: a needless guess is always a mine.',
};

/** The rules about guesses, and the grades of `logic`. */
export const ruleMessages = {
  noGuess: 'No guessing',
  easy: 'Easy logic',
  medium: 'Medium logic',
  hard: 'Hard logic',
  fair: 'Fair',
  strict: 'Strict',
};
