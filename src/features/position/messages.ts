/** What is said of a position that no mines fit. */
export const positionMessages = {
  impossible: 'This position is impossible: no mines fit its numbers and the mine count.',
};
