/** What autosave says. */
export const savesMessages = {
  gameMoved: 'That game went on in another tab or window.',
};
