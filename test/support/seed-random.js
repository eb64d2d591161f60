/*
 * A board without a seed is dealt from `Math.random`. The Node and browser tests load this first,
 * so that a file meets the same boards on every run, and a failure can be had again.
 */
import { createRandom } from '../../src/engine/random.ts';

const RANGE = 2 ** 32;
const random = createRandom('tests');

Math.random = () => random(RANGE) / RANGE;
