/** The help panel. */
export const helpMessages = {
  ruleGoal: 'Open every cell that hides no mine. Open a mine and you lose.',
  ruleNumbers: 'A number tells how many of the eight cells around it hide a mine.',
  ruleExample: 'The outlined 1 touches only one covered cell, so that cell is a mine. Flag it.',
  ruleChord:
    'When a number has as many flags around it as it says, you can open the rest of its neighbours at once.',
  ruleFigures:
    '3BV is the fewest left clicks that clear the board. Efficiency compares it with the clicks you made.',
  helpInvite:
    'Make a room, and send its link or let friends scan its code. In a race, up to 32 clear copies of one board, and a mine freezes you. In co-op, up to 8 share a board and three lives.',
  helpRounds:
    'Once half are ready, any of them can start, and the rest can join in. Anyone can choose the next round’s level and mode. The face opens the room.',

  mouse: 'Mouse',
  touch: 'Touch',
  keyboard: 'Keyboard',
  doMove: 'Move about the board',
  doFrontier: 'Next or previous covered cell beside a number',
  doAround: 'Read out the neighbours',
  doReport: 'Read out the place, mines and time',
  doSwap: 'Swap tap and hold',
  doZoom: 'Zoom',

  byClick: 'Click',
  byRightClick: 'Right click, or Ctrl + click',
  byClickNumber: 'Click the number',
  byBothButtons: 'Both buttons, middle click, or Shift + click',
  byTap: 'Tap',
  byHold: 'Touch and hold',
  byTapNumber: 'Tap the number',
  byPinch: 'Pinch',
  keyArrows: 'Arrow keys',
};
