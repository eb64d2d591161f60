/** What the card of a finished game says. */
export const endingMessages = {
  details: 'Details',
  figures: '3BV {bbbv} · {speed} 3BV/s · efficiency {efficiency}',
  timeBeaten: 'You beat the time by {time}',
  timeMissed: 'You missed the time by {time}',
  timeTied: 'You matched the time exactly',
  fasterWithHelp: '{time} faster, but with help',
  slowerWithHelp: '{time} slower, with help',
};
