/** As in a pointer event's `buttons`. */
export const BUTTON_BITS = { left: 1, right: 2, middle: 4 };

/** Samples closer in time than this are dropped, unless a button changed. */
const INTERVAL_MS = 12;
const MAX_SAMPLES = 200_000;

/** `time` is on the game's clock. `x` and `y` are in cells, from the board's top left corner. */
export interface Sample {
  time: number;
  x: number;
  y: number;
  buttons: number;
}

/** Where the mouse went during a game. It is never part of a code. */
export type Trace = Sample[];

export function addSample(trace: Trace, sample: Sample): void {
  // Before the clock starts, and after an undo has set it back, only the latest place counts.
  if (!sample.time) trace.length = 0;
  const last = trace.at(-1);
  const isNews = !last || last.buttons !== sample.buttons || sample.time - last.time >= INTERVAL_MS;
  if (isNews && trace.length < MAX_SAMPLES) trace.push(sample);
}
