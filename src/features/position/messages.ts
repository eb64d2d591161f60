/** What is said of a position whose mines are in doubt. */
export const positionMessages = {
  impossible: 'This position is impossible: no mines fit its numbers and the mine count.',
  countQuestion: 'For hints: how many mines in total?',
  countAgain: 'That does not fit. How many mines in total?',
  takeCount: 'OK',
};
