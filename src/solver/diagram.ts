/*
 * A diagram holds every way to satisfy some numbers, without listing the ways.
 *
 * Cells that touch the same numbers form a group, and groups are decided one after another. All
 * that the past means for the future is how many mines each half-decided number has so far, so
 * histories that agree on that share a node. An edge gives one group a count of mines, and the
 * paths from the first node to the last are exactly the solutions. The size grows with the number
 * of half-decided numbers, not with the length of the frontier: between independent parts there
 * are none, and the diagram narrows to one node.
 */
import type { Task } from '../engine/task.js';
import type { Board } from './board.js';
import { ALL_AROUND, lowestBit, opposite, SIZE } from './masks.js';

export interface Diagram {
  readonly groups: number[][];
  /** Layer `n` holds the nodes before group `n`. These are where its nodes and edges begin. */
  readonly firstNodes: number[];
  readonly firstEdges: number[];
  /** For each edge: its two nodes, and the mines that it puts in its group. */
  readonly sources: number[];
  readonly targets: number[];
  readonly mines: number[];
}

/** A node's key is two words of ten slots. A half-decided number has at most 7 mines: 3 bits. */
const SLOT_BITS = 3;
const WORD_SLOTS = 10;
const WIDEST_LAYER = 16_000;

/**
 * The latest node with each hash. It is never cleared, because an entry counts only if it is in
 * the layer being built and has the same key. A collision costs a twin node, and no solution.
 */
const recentNodes = new Int32Array(1 << 16);

/** Returns `null` if the diagram would cost more than `budget`. */
export function* buildDiagram(
  board: Board,
  numbers: number[],
  budget: number,
): Task<Diagram | null> {
  const { work, unknown, marks: undecided } = board;
  const limit = work.spent + budget;
  const builder = new Builder(board);
  let fits = true;
  for (const number of numbers) undecided[number] = unknown[number];
  for (const first of numbers) {
    for (let next = first; fits && undecided[next]; next = builder.nextNumber()) {
      const width = builder.addLayer(next);
      if (work.spend(40 + 8 * Math.min(width, WIDEST_LAYER))) yield work.progress;
      fits = width <= WIDEST_LAYER && work.spent < limit;
    }
    undecided[first] = 0;
  }
  return fits ? builder.diagram : null;
}

class Builder {
  readonly diagram: Diagram = {
    groups: [],
    firstNodes: [0, 1],
    firstEdges: [0],
    sources: [],
    targets: [],
    mines: [],
  };
  readonly #board: Board;
  /** The half-decided number in each slot, or 0. */
  readonly #slots: number[] = [];
  readonly #lowKeys = [0];
  readonly #highKeys = [0];

  constructor(board: Board) {
    this.#board = board;
  }

  /** Finishing the number that is closest to done keeps the layers narrow. 0 ends a part. */
  nextNumber(): number {
    const undecided = this.#board.marks;
    let best = 0;
    for (const number of this.#slots) {
      if (number && (!best || SIZE[undecided[number]] < SIZE[undecided[best]])) best = number;
    }
    return best;
  }

  /** Decides one group of a number's cells. Returns the new layer's width, or `Infinity`. */
  addLayer(number: number): number {
    const { needs, marks: undecided } = this.#board;
    const { groups, firstNodes, firstEdges, sources, targets, mines } = this.diagram;
    const slots = this.#slots;
    const lowKeys = this.#lowKeys;
    const highKeys = this.#highKeys;
    const touched: number[] = [];
    const group = this.#takeGroup(number, touched);

    // A key gains `step` for each mine, and loses `done` to empty the slots of finished numbers.
    const step = [0, 0];
    const done = [0, 0];
    for (let at = 0; at < touched.length; at++) {
      const other = touched[at];
      let slot = slots.indexOf(other);
      if (slot < 0) slot = slots.indexOf(0);
      if (slot < 0) slot = slots.length;
      if (slot >= 2 * WORD_SLOTS) return Infinity;
      slots[slot] = other;
      touched[at] = slot;
      const word = slot < WORD_SLOTS ? 0 : 1;
      const unit = 1 << ((slot % WORD_SLOTS) * SLOT_BITS);
      step[word] += unit;
      if (!undecided[other]) done[word] += unit * needs[other];
    }

    const layerStart = lowKeys.length;
    for (let node = firstNodes[groups.length]; node < layerStart; node++) {
      let fewest = 0;
      let most = group.length;
      for (const slot of touched) {
        const key = slot < WORD_SLOTS ? lowKeys[node] : highKeys[node];
        const missing = needs[slots[slot]] - ((key >> ((slot % WORD_SLOTS) * SLOT_BITS)) & 7);
        fewest = Math.max(fewest, missing - SIZE[undecided[slots[slot]]]);
        most = Math.min(most, missing);
      }
      for (let count = fewest; count <= most; count++) {
        const low = (lowKeys[node] + count * step[0] - done[0]) | 0;
        const high = (highKeys[node] + count * step[1] - done[1]) | 0;
        const hash = Math.imul(low ^ Math.imul(high, 0x85ebca6b), 0x9e3779b1) >>> 16;
        let target = recentNodes[hash];
        const isInLayer = target >= layerStart && target < lowKeys.length;
        if (!isInLayer || lowKeys[target] !== low || highKeys[target] !== high) {
          target = recentNodes[hash] = lowKeys.length;
          lowKeys.push(low);
          highKeys.push(high);
        }
        sources.push(node);
        targets.push(target);
        mines.push(count);
      }
    }
    for (const slot of touched) if (!undecided[slots[slot]]) slots[slot] = 0;
    groups.push(group);
    firstNodes.push(lowKeys.length);
    firstEdges.push(mines.length);
    return lowKeys.length - layerStart;
  }

  /** Takes undecided cells of a number that all touch the same numbers, and lists those. */
  #takeGroup(number: number, touched: number[]): number[] {
    const { steps, marks: undecided } = this.#board;
    const group: number[] = [];
    let groupTouches = 0;
    for (let cells = undecided[number]; cells; cells &= cells - 1) {
      const place = lowestBit(cells);
      const cell = number + steps[place];
      let touches = 0;
      for (let mask = ALL_AROUND; mask; mask &= mask - 1) {
        const bit = lowestBit(mask);
        if (!undecided[cell + steps[bit]]) continue;
        // The sum of the two bits names the other number's place in the 5×5 block.
        touches |= 1 << (place + bit);
        if (!groupTouches) touched.push(cell + steps[bit]);
      }
      groupTouches ||= touches;
      if (touches === groupTouches) group.push(cell);
    }
    for (const cell of group) {
      for (let mask = ALL_AROUND; mask; mask &= mask - 1) {
        undecided[cell + steps[lowestBit(mask)]] &= ~opposite(lowestBit(mask));
      }
    }
    return group;
  }
}
