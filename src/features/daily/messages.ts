/** What the daily board says. */
export const dailyMessages = {
  daily: 'Daily board, {date}',
  dailyStreak: { one: 'Streak: {count} day', other: 'Streak: {count} days' },
  copyResult: 'Copy result',
  firstAttempt: 'First attempt: {result}',
  nextBoard: 'Next board in {hours} h {minutes} min',
  nextBoardReady: 'The next board is here.',
  playToday: 'Play it',
  keepAttempt: 'Keep it',
};
