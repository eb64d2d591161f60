/** What the level menu says. */
export const levelMessages = {
  chooseBoard: 'Choose a board',
  hostBoard: 'This page’s board',
  custom: 'Custom size',
  startGame: 'Start',
  levelEndsGame: 'Picking a board ends your own game, which is waiting.',
};
