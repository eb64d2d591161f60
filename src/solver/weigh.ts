/*
 * Counts a diagram's solutions by their mine total. A forward pass finds, for each node and
 * total so far, the weight of all ways to get there; a backward pass finds the weight of all ways
 * to finish. Their product over an edge is the weight of the solutions that use it.
 *
 * Counts outgrow a double, so each mine is weighted by the board's odds, which keeps the likely
 * totals on top, and each layer is rescaled. A weight that is not zero never falls below `FLOOR`,
 * so a risk of 0 or 1 is a proof and never a rounding.
 */
import { isWithin } from '../engine/grid.js';
import type { Task } from '../engine/task.js';
import type { Diagram } from './diagram.js';
import type { Work } from './work.js';

export const FLOOR = 1e-100;
/** Below this total, raising weights to the floor could show in the result. */
const TRUSTED = 1e-80;

export interface Weighing {
  /** For each group, the chance that one of its cells is a mine. */
  risks: number[];
  /** The weight of the solutions for each mine total, from the fewest, up to a common factor. */
  totals: number[];
  /** The logarithm of that factor. */
  logScale: number;
  exact: boolean;
  /** Draws one solution by its weight, as the count of mines in each group. */
  draw(pick: PickByWeight): number[];
}

/** Draws a place in a list, each with a chance in proportion to its weight. */
export type PickByWeight = (weights: number[]) => number;

/** A chance that is 0 or 1 only if the other outcome has no weight at all. */
export function chance(weight: number, against: number): number {
  return against ? Math.min(weight / (weight + against), 1 - Number.EPSILON) : 1;
}

/**
 * `ending` gives the weight of the rest of the board for each mine total in a range.
 * Returns `null` if the passes would cost more than `budget`.
 */
export function* weigh(
  diagram: Diagram,
  odds: number,
  ending: (fewest: number, most: number) => number[],
  work: Work,
  budget: number,
): Task<Weighing | null> {
  const { groups, firstNodes, firstEdges, sources, targets, mines } = diagram;
  const layers = groups.length;
  const last = firstNodes[layers];
  if (last === firstNodes[layers + 1])
    return { risks: [], totals: [], logScale: 0, exact: true, draw: () => [] };

  // Each node has one weight for each total that can reach it, from `starts[node]` on.
  const fewest = [0];
  const most = [0];
  const starts = [0];
  yield* work.repeat(mines.length, 2, (edge) => {
    const target = targets[edge];
    const low = fewest[sources[edge]] + mines[edge];
    const high = most[sources[edge]] + mines[edge];
    const isNew = target === fewest.length;
    if (isNew || low < fewest[target]) fewest[target] = low;
    if (isNew || high > most[target]) most[target] = high;
  });
  for (let node = 0; node <= last; node++)
    starts.push(starts[node] + most[node] - fewest[node] + 1);
  if (4 * starts[last + 1] > budget) return null;

  const before = new Float64Array(starts[last + 1]);
  const after = new Float64Array(before.length);
  const layerStart = (layer: number) => starts[firstNodes[layer]];
  const risks = groups.map(() => 0.5);
  let logScale = 0;
  let exact = true;

  const endings = ending(fewest[last], most[last]);
  before[0] = 1;
  after.set(endings, starts[last]);
  for (let pass = 0; pass < 2 * layers; pass++) {
    const isForward = pass < layers;
    const layer = isForward ? pass : 2 * layers - 1 - pass;
    const size = groups[layer].length;
    const ways = waysToFill(size, odds);

    let mineWeight = 0;
    let safeWeight = 0;
    for (let edge = firstEdges[layer]; edge < firstEdges[layer + 1]; edge++) {
      const source = sources[edge];
      const count = mines[edge];
      const weight = ways[count];
      const end = starts[source + 1];
      let from = starts[source];
      let to = starts[targets[edge]] + fewest[source] + count - fewest[targets[edge]];
      let through = 0;
      if (isForward) while (from < end) before[to++] += weight * before[from++];
      else {
        while (from < end) {
          const onward = weight * after[to++];
          after[from] += onward;
          through += onward * before[from++];
        }
      }
      mineWeight += through * count;
      safeWeight += through * (size - count);
    }
    if (isForward) {
      logScale += Math.log(rescale(before, layerStart(layer + 1), layerStart(layer + 2)));
    } else {
      rescale(after, layerStart(layer), layerStart(layer + 1));
      risks[layer] = chance(mineWeight, safeWeight);
      exact &&= mineWeight + safeWeight > TRUSTED;
    }
    if (work.spend(10 + 2 * (layerStart(layer + 1) - layerStart(layer)))) yield work.progress;
  }
  const totals = endings.map((weight, at) => weight * before[starts[last] + at]);

  // The way back from the last node, by the weights of the ways to get to each.
  const draw = (pick: PickByWeight) => {
    const counts: number[] = [];
    let node = last;
    let total = fewest[last] + pick(totals);
    for (let layer = layers - 1; layer >= 0; layer--) {
      const ways = waysToFill(groups[layer].length, odds);
      const first = firstEdges[layer];
      const weights = sources.slice(first, firstEdges[layer + 1]).map((source, at) => {
        const earlier = total - mines[first + at];
        const fits =
          targets[first + at] === node && isWithin(earlier, fewest[source], most[source]);
        return fits
          ? ways[mines[first + at]] * before[starts[source] + earlier - fewest[source]]
          : 0;
      });
      const edge = first + pick(weights);
      total -= counts[layer] = mines[edge];
      node = sources[edge];
    }
    return counts;
  };
  return { risks, totals, logScale, exact, draw };
}

/** For each count of mines, the weight of all ways to put them in a group. */
function waysToFill(size: number, odds: number): number[] {
  const ways = [1];
  for (let count = 0; count < size; count++) {
    ways.push((ways[count] * odds * (size - count)) / (count + 1));
  }
  return ways;
}

/** Divides a range by its largest weight, and returns that. */
function rescale(weights: Float64Array, start: number, end: number): number {
  let largest = 0;
  for (let at = start; at < end; at++) if (weights[at] > largest) largest = weights[at];
  const factor = 1 / largest;
  for (let at = start; at < end; at++) {
    const scaled = weights[at] * factor;
    if (weights[at]) weights[at] = scaled > FLOOR ? scaled : FLOOR;
  }
  return largest;
}
