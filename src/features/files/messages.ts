/** The offer of the replay of `src`. */
export const fileMessages = {
  watchAgain: 'Watch the replay',
};
