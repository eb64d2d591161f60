import { canOpen } from '../../engine/cell.js';
import type { Minefield } from '../../engine/minefield.js';
import { randomSeed } from '../../engine/random.js';
import { nextTask, runSlice, type Task } from '../../engine/task.js';
import { cellsToFlag, flagAll } from '../../session/easy-flags.js';
import type { JudgedGame } from '../../session/surroundings.js';
import type { Referee } from '../../solver/tasks.js';
import { note } from '../../view/note.js';
import type { Feature, FeatureContext } from '../feature.js';
import { lazyImport } from '../lazy-import.js';
import { redrawMessages } from '../shared/messages.js';
import { ruleName } from '../shared/rule-name.js';

interface Guessing extends Feature {
  judge(game: JudgedGame): boolean;
}

/** The judging of the oldest waiting move, which holds for as long as that move and its board do. */
interface Case {
  readonly move: JudgedGame['waiting'][number];
  readonly field: Minefield;
  readonly task: Task<number[] | undefined>;
}

/**
 * Judges the moves of a `fair` or `strict` game, in the order in which they were made. That is done
 * on the page's thread, where nearly every move is answered at once. A long count goes on in slices.
 */
export default async ({ table, screen }: FeatureContext): Promise<Guessing> => {
  const solver = await lazyImport(() => import('../../solver/tasks.js'));
  const t = screen.translator(redrawMessages);
  /** An undo makes another field, on which less is proven. */
  const referees = new WeakMap<Minefield, Referee>();
  const cases = new WeakMap<JudgedGame, Case>();
  /** The games that were paused or covered with moves still waiting. */
  const interrupted = new WeakMap<object, JudgedGame>();
  /** What the last move was told, for as long as its field is shown. */
  let news: { field: unknown; about: number; text: keyof typeof redrawMessages } | undefined;

  function* judgeMove({ game }: JudgedGame, [action, index]: Case['move']): Case['task'] {
    const { field, setup } = game;
    const isReveal = action === 'reveal' && canOpen(field.looks[index]);
    const cells = action === 'chord' ? field.chordTargets(index) : isReveal ? [index] : [];
    if (!cells.length || game.obstacleAt(action, index)) return undefined;
    if (!referees.has(field))
      referees.set(field, new solver.Referee(field, setup.guessing === 'strict'));
    const seed = `${setup.seed ?? randomSeed()}\n${field.opened} ${cells.join()}`;
    return yield* referees.get(field)!.judge(cells, seed);
  }

  function caseOf(judged: JudgedGame): Case {
    const [move] = judged.waiting;
    const { field } = judged.game;
    const known = cases.get(judged);
    if (known?.move !== move || known.field !== field)
      cases.set(judged, { move, field, task: judgeMove(judged, move) });
    return cases.get(judged)!;
  }

  function play(judged: JudgedGame, redrawn: number[] | undefined): boolean {
    const [action, index] = judged.waiting.shift()!;
    const cells = action === 'mark' ? cellsToFlag(table, index) : [];
    if (!cells.length) return judged.play(action, index, redrawn);
    return flagAll(table, cells, (cell) => judged.play('mark', cell));
  }

  function judge(judged: JudgedGame): boolean {
    const { game, waiting } = judged;
    let hasChanged = true;
    while (waiting.length && !judged.judging) {
      if (game.field.isOver) waiting.length = 0;
      else if (!game.acceptsMoves || table.shown.game !== game) {
        interrupted.set(game, judged);
        break;
      } else {
        const step = runSlice(caseOf(judged).task);
        if (step.done) hasChanged = play(judged, step.value);
        else judged.judging = goOnLater(judged);
      }
    }
    return hasChanged;
  }

  async function goOnLater(judged: JudgedGame): Promise<void> {
    await nextTask();
    judged.judging = undefined;
    judge(judged);
  }

  return {
    judge,

    onChange(change) {
      const { game } = table.shown;
      if (change.type === 'move') {
        const text = game?.status === 'lost' ? 'sunk' : 'saved';
        news = change.wasRedrawn ? { field: game?.field, about: change.index, text } : undefined;
      }
      // The end of a game is read out in place of its last move.
      if (
        news &&
        news.field === game?.field &&
        change.type === (game?.field.isOver ? 'end' : 'move')
      )
        screen.sayMore(t(news.text));

      const judged = game && interrupted.get(game);
      if (judged && game.acceptsMoves && interrupted.delete(game)) judge(judged);
    },

    render() {
      const { field, status, setup } = table.shown;
      const rule = ruleName(screen, setup);
      if (news?.field !== field || status === 'paused') return { rule };
      return { rule, note: note(t(news.text)), about: [news.about] };
    },
  };
};
