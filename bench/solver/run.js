/*
 * Measures the built solver.
 *
 *   npm run bench:solver -- [wins] [no-guess] [grades] [guessing] [probabilities] [limits]
 *                           [--games=10000] [--boards=500] [--level=expert] [--seed=bench] [--opening]
 */
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { LEVELS } from 'mine-sweeper-element/engine';
import { measureGuessing } from './guessing.js';
import { measureLimits } from './limits.js';
import { measureGrades, measureNoGuess } from './no-guess.js';
import { measureProbabilities, measureWins } from './play.js';

const SECTIONS = {
  wins: measureWins,
  'no-guess': measureNoGuess,
  grades: measureGrades,
  guessing: measureGuessing,
  probabilities: measureProbabilities,
  limits: measureLimits,
};

function oneOf(table, name) {
  if (Object.hasOwn(table, name)) return name;
  throw new Error(`"${name}" is not one of ${Object.keys(table).join(', ')}.`);
}

function count(name, text) {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new Error(`--${name} must be a whole number above 0, not "${text}".`);
}

function readArguments() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      games: { type: 'string' },
      boards: { type: 'string', default: '500' },
      level: { type: 'string' },
      opening: { type: 'boolean', default: false },
      seed: { type: 'string', default: 'bench' },
    },
  });
  return {
    sections: positionals.length
      ? positionals.map((name) => oneOf(SECTIONS, name))
      : Object.keys(SECTIONS),
    levels: values.level ? [oneOf(LEVELS, values.level)] : Object.keys(LEVELS),
    games: values.games === undefined ? undefined : count('games', values.games),
    boards: count('boards', values.boards),
    seed: values.seed,
    opening: values.opening,
  };
}

let options;
try {
  options = readArguments();
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
console.log(`Node ${process.version} on ${cpus()[0].model}, seed "${options.seed}"`);
for (const section of options.sections) SECTIONS[section](options);
