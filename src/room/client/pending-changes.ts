import type { Objection, RoomCommand, RoomState, Verdict } from '../protocol.js';

/** Why a change of the settings was not made, or `null` if it was. */
export type ChangeOutcome = Objection | 'left' | null;

/** A player's changes of the settings that wait for their verdict, by `seq`. */
export class PendingChanges {
  readonly #waiting = new Map<number, (outcome: ChangeOutcome) => void>();

  add(seq: number): Promise<ChangeOutcome> {
    return new Promise((resolve) => this.#waiting.set(seq, resolve));
  }

  settle({ seq, objection }: Verdict): void {
    this.#waiting.get(seq)?.(objection);
    this.#waiting.delete(seq);
  }

  /** Takes the verdicts that came while the connection was lost. */
  catchUp({ verdicts, undecided }: RoomState, unanswered: readonly RoomCommand[]): void {
    for (const verdict of verdicts) this.settle(verdict);
    // Any other change that the server had taken was lost with the seat, or is too old to be known.
    for (const seq of this.#waiting.keys()) {
      const isOpen = seq === undecided || unanswered.some((command) => command.seq === seq);
      if (!isOpen) this.settle({ seq, objection: 'overtaken' });
    }
  }

  end(): void {
    for (const resolve of this.#waiting.values()) resolve('left');
  }
}
