export interface Seat {
  readonly id: number;
  readonly colour: number;
  readonly secret: string;
  name: string;
  attempt: number;
  /** The one connection whose commands count for this seat. */
  connection: string | null;
  /** When a seat without a connection is removed. */
  expiresAt: number;
  hasLeft: boolean;
  isReady: boolean;
  /** The last of its commands that has been applied. */
  seq: number;
}
