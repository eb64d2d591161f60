import type { RoomSettings } from '../../room/protocol.js';

/** What a room's buttons ask of the widget. */
export interface RoomControls {
  offers(control: 'together' | 'levels'): boolean;
  showRoom(): void;
  /** Opens the choice of the next round. */
  showChoice(): void;
  /** That choice, as the level menu shows it above its levels. */
  renderChoice(): unknown;
  choose(settings: Partial<RoomSettings>): void;
  askToGiveUp(): void;
}
