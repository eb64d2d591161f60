/*
 * The lessons, in order. Each has a diagram of its idea, before and after, and makes puzzles without end.
 */
import { countingPuzzle, patternPuzzle, searchPuzzle, singlePuzzle } from './puzzles.js';

const PROVE = 'Open the safe cells, and flag the mines, that the outlined numbers prove.';

function pattern(name, title, text, [before, after], rings) {
  const puzzle = () => patternPuzzle(name);
  return { name, title, text, diagram: { before, after, rings }, task: PROVE, puzzle };
}

export const LESSONS = [
  {
    name: 'one-number',
    title: 'One number',
    text: 'A number counts the mines in the eight cells around it. If it touches just that many covered cells, they are all mines: flag them. Once it touches that many flags, its other cells are safe: open them.',
    diagram: { before: 'ooo../oo*../ooo.*', after: 'oooo./oofo./ooo.*', rings: '1,1 0,2' },
    task: `${PROVE} To flag, right-click or hold a finger down.`,
    puzzle: singlePuzzle,
  },
  pattern(
    '1-1',
    '1-1',
    'The first 1 has its mine in one of two cells. The second 1 touches both, so that mine is its mine too. Its other cells are safe.',
    ['*..*./ooooo', '*.o*./ooooo'],
    '1,0 1,1',
  ),
  pattern(
    '1-2',
    '1-2',
    'The cells that both numbers touch hold one mine at most, or the 1 would have too many. So the cell that only the 2 touches is a mine, and the one that only the 1 touches is safe.',
    ['.*.**/ooooo', 'o*.f*/ooooo'],
    '1,1 1,2',
  ),
  pattern(
    '1-2-1',
    '1-2-1',
    'Read it as a 1-2 from each end. There is a mine beside each 1, and all the other cells are safe.',
    ['.*.*./ooooo', 'ofofo/ooooo'],
    '1,1 1,2 1,3',
  ),
  pattern(
    '1-2-2-1',
    '1-2-2-1',
    'Again a 1-2 from each end. The mines are beside the 2s, and all the other cells are safe.',
    ['..**../oooooo', 'ooffoo/oooooo'],
    '1,1 1,2 1,3 1,4',
  ),
  pattern(
    '1-1-reduced',
    'A hidden 1-1',
    'Take away the flags that a number touches, and what is left is what it still needs. A 2 beside a flag acts as a 1, so these two 2s are a 1-1.',
    ['*..*./ooooo/foooo', '*.o*./ooooo/foooo'],
    '1,0 1,1',
  ),
  pattern(
    '1-2-reduced',
    'A hidden 1-2',
    'Take away the flag, and this 2-3 is a 1-2. The cell that only the 3 touches is a mine, and the one that only the 2 touches is safe.',
    ['.*.**/ooooo/ofooo', 'o*.f*/ooooo/ofooo'],
    '1,1 1,2',
  ),
  pattern(
    '1-2-1-reduced',
    'A hidden 1-2-1',
    'Each of these numbers touches one flag that was there already. Without it, 2-3-2 is 1-2-1.',
    ['.*.*./ooooo/oofoo', 'ofofo/ooooo/oofoo'],
    '1,1 1,2 1,3',
  ),
  pattern(
    '1-2-2-1-reduced',
    'A hidden 1-2-2-1',
    'Not every number needs to touch a flag. Here only the two ends do, so these four 2s are the same pattern.',
    ['..**../oooooo/foooof', 'ooffoo/oooooo/foooof'],
    '1,1 1,2 1,3 1,4',
  ),
  {
    name: 'search',
    title: 'What if?',
    text: 'When no pair helps, suppose that a cell is a mine, and follow the numbers. If one ends up with too many mines or too few, the cell is safe. On the small board, each 1 puts a mine next to the 2. A mine above the 2 would be its third.',
    diagram: { before: 'o*..o/o.o*o', after: 'o*o.o/o.o*o', rings: '1,0 1,2 1,4' },
    task: 'No number helps alone, nor any pair. Open a cell that the outlined numbers prove safe together.',
    puzzle: searchPuzzle,
  },
  {
    name: 'counting',
    title: 'Counting mines',
    text: 'Near the end, the count of mines left is one more number, and it touches every covered cell. The small board has two mines, and each 1 needs its own. So whatever touches neither is safe.',
    diagram: { before: 'o*..o/...*.', after: 'o*o.o/..o*.', rings: '0,0 0,4' },
    task: 'The numbers alone prove no safe cell. Use the count of mines left, and open one.',
    puzzle: countingPuzzle,
  },
];
