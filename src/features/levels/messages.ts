/** What the level menu says. */
export const levelMessages = {
  chooseBoard: 'Choose a board',
  hostBoard: 'This page’s board',
  guesses: 'Guesses',
  asDealt: 'As dealt',
  aboutAsDealt: 'The classic game. Now and then you need luck.',
  aboutNoGuess: 'Logic alone finishes every board.',
  aboutFair: 'When you have to guess, your guess is safe.',
  aboutStrict: 'When you have to guess, it is safe. Any other guess loses.',
  grade: 'Difficulty',
  anyGrade: 'Any',
  aboutEasy: 'One number at a time is enough.',
  aboutMedium: 'You must compare two numbers.',
  aboutHard: 'You must combine three numbers or more.',
  custom: 'Custom size',
  startGame: 'Start',
  levelEndsGame: 'Picking a board ends your own game, which is waiting.',
};
