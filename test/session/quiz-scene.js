import { COVERED, FLAG } from '../../src/engine/cell.ts';
import { Tier } from '../../src/session/scene.ts';

/** A kind of scene that the product does not have: "Flag the mine beside the 1". */
export class Quiz {
  setup = { rows: 1, cols: 2, mines: 1 };
  field = { ...this.setup, looks: Uint8Array.of(1, COVERED), status: 'ready', isOver: false };
  status = 'ready';
  start = -1;
  elapsedMs = 0;
  closings = 0;
  #notify;

  constructor(tier = Tier.study) {
    this.tier = tier;
  }

  allows(ability) {
    return ability === 'hint' ? false : undefined;
  }

  move(action, index) {
    if (action !== 'mark' || index !== 1) return false;
    this.field.looks[index] = FLAG;
    this.#notify({ type: 'frame' });
    return true;
  }

  onOpen(notify) {
    this.#notify = notify;
  }

  onClose() {
    this.closings++;
  }
}
