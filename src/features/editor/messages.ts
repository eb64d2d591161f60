/** What the board editor says. */
export const editorMessages = {
  // The label of the group of brushes. The brush for mines uses the message `mines`.
  paint: 'Paint',
  paintOpen: 'Open cells',
  paintStart: 'Start cell',
  solvable: 'Logic alone solves this board.',
  needsGuess: 'This board needs a guess.',
  noSafeCell: 'Leave at least one safe cell covered.',
  testBoard: 'Test',
  copyTag: 'Copy HTML',
  draftUnsaved: 'This drawing is not saved: it is too large, or storage is full or blocked.',
  paintFlags: 'Flags',
  paintWrongFlags: 'Wrong flags',
};
