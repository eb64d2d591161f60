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
export class Trace {
  readonly samples: Sample[] = [];

  add(sample: Sample): void {
    const { samples } = this;
    // Before the clock starts, and after an undo has set it back, only the latest place counts.
    if (!sample.time) samples.length = 0;
    const last = samples.at(-1);
    const isNews =
      !last || last.buttons !== sample.buttons || sample.time - last.time >= INTERVAL_MS;
    if (isNews && samples.length < MAX_SAMPLES) samples.push(sample);
  }
}
