/** What a screen reader hears after a number that is dimmed. */
export const dimSolvedMessages = { solved: 'solved' };
