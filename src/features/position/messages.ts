/** What is said of a position whose mines are in doubt. */
export const positionMessages = {
  impossible: 'This position is impossible: no mines fit its numbers and the mine count.',
  countQuestion: 'For hints: how many mines has the whole board?',
  takeCount: 'OK',
};
