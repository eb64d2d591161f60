/*
 * The solver as tasks that can run in slices, show progress and be dropped. Arguments and results
 * survive a structured clone, but for the referee's, which stays on the page's thread.
 * Nothing here checks its input: that is for `index.ts`.
 */
export { adviceTask, reviewTask } from './advice.js';
export type { Advice, AdviceOptions, Reason, Review } from './advice.js';
export { probabilitiesTask, type Probabilities } from './analyse.js';
export { GENERATOR_VERSION, noGuessTask, type NoGuessRequest } from './no-guess.js';
export type { PatternName } from './patterns.js';
export { solvableTask, studyTask } from './play.js';
export { Referee } from './referee.js';
export { risksTask, type Risk, type Step } from './risks.js';
