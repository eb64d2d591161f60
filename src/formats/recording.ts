/* What every replay format reduces to. */
import type { Layout } from '../engine/layout.js';
import type { MouseButton } from '../input/mouse.js';
import { CodeError } from '../replay/code-error.js';

/** Some five hours of play. */
export const MAX_EVENTS = 1_000_000;

export const EVENTS_BETWEEN_PAUSES = 2000;

export const CELL_PIXELS = 16;

/** `shift-down` is a left press that will chord, and `marks` switches question marks on or off. */
export type EventKind = 'move' | `${MouseButton}-${'down' | 'up'}` | 'shift-down' | 'marks';

/** By the codes 1 to 7 of EVF and RMV. */
export const NUMBERED_KINDS: readonly (EventKind | undefined)[] = [
  undefined,
  'move',
  'left-down',
  'left-up',
  'right-down',
  'right-up',
  'middle-down',
  'middle-up',
];

/** `x` and `y` are in pixels from the board's top left corner. */
export interface MouseEvent {
  time: number;
  kind: EventKind;
  x: number;
  y: number;
}

export class Events {
  readonly list: MouseEvent[] = [];
  #steps = 0;

  /** Counts one step of a reader, and returns whether it is time to yield `progress`. */
  isPauseDue(): boolean {
    return ++this.#steps % EVENTS_BETWEEN_PAUSES === 0;
  }

  /** Only a file near the limit takes long enough for this to show. */
  get progress(): number {
    return this.list.length / MAX_EVENTS;
  }

  add(time: number, kind: EventKind, x: number, y: number): void {
    if (this.list.push({ time, kind, x, y }) <= MAX_EVENTS) return;
    throw new CodeError('too-large', `The replay is too large: it has over ${MAX_EVENTS} events.`);
  }
}

export interface Recording {
  layout: Layout;
  events: MouseEvent[];
  questionMarks: boolean;
  player: string | null;
  mode: string | null;
  /** By default `CELL_PIXELS`. */
  cellSize?: number;
  /** Points on the cells that were flagged before the recording began. */
  preFlags?: { x: number; y: number }[];
  /** Whether a plain click on a number chords. */
  clickChords?: boolean;
}
