import { unsupported } from './errors.js';

/** By the numbers that EVF and RMV share. */
const MODES = [
  'standard',
  'UPK',
  'cheat',
  'density',
  'win7',
  'competitive solvable',
  'strong solvable',
  'weak solvable',
  'to be solvable',
  'strong guessable',
  'weak guessable',
  'chording recursive',
  'flag recursive',
  'chording flag recursive',
  'solvable chording recursive',
  'solvable flag recursive',
  'solvable chording flag recursive',
];

/** These play back by the usual rules. */
const READABLE = [0, 1, 3, 4, 5, 10];

/** The number that stands for a mode which a file has named. Any other help counts as a known board. */
export function numberOfMode(name: string | null): number {
  if (name === null || name === 'classic') return MODES.indexOf('standard');
  if (name.startsWith('guessing')) return MODES.indexOf('weak guessable');
  return READABLE.find((number) => MODES[number] === name) ?? MODES.indexOf('UPK');
}

export function refuseMode(name: string): never {
  throw unsupported(`its mode is "${name}", whose rules differ`);
}

export function readMode(number: number): string {
  return READABLE.includes(number)
    ? MODES[number]
    : refuseMode(MODES[number] ?? `unknown (${number})`);
}
