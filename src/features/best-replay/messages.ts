/** What is said when storage has no room for a replay. */
export const bestReplayMessages = {
  replayUnsaved: 'The time is saved, but there was no room for its replay.',
};
