/** What the replay bar says. */
export const replayMessages = {
  play: 'Play',
  stepBack: 'Previous move',
  stepForward: 'Next move',
  scrubber: 'Time',
  speed: 'Speed',
  stopReplay: 'Back to the game',
  replayTime: '{time} of {total}',
  replayWon: 'Won in {time}',
  replayLost: 'Lost after {time}',
  fromFile: 'From a file, not verified',
  fileMode: 'Mode: {mode}',
};
