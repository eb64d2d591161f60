export interface Seat {
  readonly id: number;
  readonly colour: number;
  readonly secret: string;
  name: string;
  attempt: number;
  /** The one connection that speaks for it. */
  connection: string | null;
  /** When it is given up, while it has no connection. */
  expiresAt: number;
  hasLeft: boolean;
  isReady: boolean;
  /** The last of its commands that has been applied. */
  seq: number;
}
