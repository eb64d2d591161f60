/** What several panels say. */
export const panelMessages = {
  close: 'Close',
  boardSize: { one: '{rows} × {cols}, {count} mine', other: '{rows} × {cols}, {count} mines' },
  rows: 'Rows',
  cols: 'Columns',
  mines: 'Mines',
  outOfRange: '{name}: enter a whole number from {min} to {max}.',
  clear: 'Clear',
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
};

/** What is said during a long wait for the solver. */
export const waitMessages = {
  thinking: 'Working it out…',
  preparing: 'Making a board that needs no guess…',
};

/** The offer of a board, and the question before the day’s attempt is given up. */
export const offerMessages = {
  sharePlay: 'Play this board',
  attemptQuestion: 'Only your first attempt, without help, counts for the day. Give it up?',
  loseAttempt: 'Give it up',
};
