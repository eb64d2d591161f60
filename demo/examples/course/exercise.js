/* Runs one puzzle at a time. A move that nothing proves is taken back and explained, even a lucky one. */
import { deduce, probabilities } from 'mine-sweeper-element/solver';
import { nameOf } from './puzzles.js';

const board = document.getElementById('puzzle');
const output = document.querySelector('output');
const count = document.getElementById('count');

const SOLVED_WITH_HELP = 'Solved, with help. Solve one by yourself to fill a dot.';

let current;
let onSolved;
/** The position before the move that is being judged. */
let before;
/** Whether the learner has asked to be shown a step of this puzzle. */
let wasShown;
/** How many cells were still asked for after the last move. */
let lastLeft;

function say(text, kind = '') {
  Object.assign(output, { textContent: text, className: kind });
  if (text) output.scrollIntoView({ block: 'nearest' });
}

const isCovered = ({ row, col }) => board.cellAt(row, col).state === 'covered';
const goalsLeft = () => current.goals.filter(isCovered);

function takeStock() {
  before = board.view;
  count.textContent = `Mines left: ${board.minesLeft}`;
}

/** The widget marks the cells, and reads the full reason out to a screen reader. */
async function explain(opening, near, kind) {
  say(opening, kind);
  const hint = await board.hint({ near });
  if (hint) say(`${opening} ${hint.brief}`.trim(), kind);
}

/** One number after another may prove a cell. This is the first of those steps that is still to do. */
function firstStepTo({ proof }) {
  const numbers = proof.map(nameOf);
  return deduce(before).find(
    (cell) => isCovered(cell) && cell.proof.every((number) => numbers.includes(nameOf(number))),
  );
}

function takeBack(move, truth) {
  board.undo();
  if (truth) {
    const opening = truth.isMine ? 'That one needs a flag.' : 'That one needs no flag.';
    const step = truth.rule === 'single' ? firstStepTo(truth) : truth;
    return explain(
      nameOf(step) === nameOf(truth) ? opening : `${opening} Begin with the marked cell.`,
      step,
      'wrong',
    );
  }
  const risk = Math.round(100 * probabilities(before).values[move.row * before.cols + move.col]);
  const doubt = `That cell is a mine in ${risk}% of the ways that the mines can lie`;
  say(`${doubt}, so that was a guess. Look for a cell that is certain.`, 'wrong');
}

function verdictOn({ state }, left) {
  const isProgress = left < lastLeft;
  lastLeft = left;
  if (state === 'covered') return '';
  return isProgress ? 'That is certain. ' : 'That is certain, but not what this puzzle asks for. ';
}

board.addEventListener('game-move', ({ detail: move }) => {
  // Every flag that stays is right, so a chord is always safe.
  if (move.action === 'reveal' || move.state === 'flag') {
    const truth = deduce(before).find((cell) => nameOf(cell) === nameOf(move));
    if (truth?.isMine !== (move.action === 'mark')) return takeBack(move, truth);
  }
  takeStock();
  if (!onSolved) return say(board.status === 'won' ? 'The whole board is cleared!' : '', 'right');

  const left = current.needed - current.goals.length + goalsLeft().length;
  if (left > 0) return say(`${verdictOn(move, left)}${left} to go.`);
  say(wasShown ? SOLVED_WITH_HELP : 'Solved! Take another, or finish this board.', 'right');
  if (!wasShown) onSolved();
  onSolved = undefined;
});

export function startPuzzle(next, whenSolved) {
  [current, onSolved, wasShown, lastLeft] = [next, whenSolved, false, next.needed];
  Object.assign(board, { layout: next.layout, highlight: next.highlight });
  // The same layout may come twice running.
  board.newGame();
  takeStock();
  say('');
}

export function showStep() {
  wasShown = true;
  return explain('', goalsLeft()[0]);
}
