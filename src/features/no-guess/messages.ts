/** What is said when no board is found. */
export const noGuessMessages = {
  gaveUp: 'No board that needs no guess was found with this many mines.',
  noSuchGrade: 'No board of that difficulty was found with this size and these mines.',
  playGrade: 'Play: {grade}',
};
