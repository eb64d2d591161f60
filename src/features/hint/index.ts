import { keyed } from 'lit/directives/keyed.js';
import { offers } from '../../config/controls.js';
import { FLAG, QUESTION } from '../../engine/cell.js';
import { indexAt, NO_CELL, positionOf } from '../../engine/grid.js';
import { viewOf } from '../../engine/view.js';
import { fieldAfter } from '../../replay/record.js';
import { showCells } from '../../view/show-cells.js';
import type { Feature, FeatureContext } from '../feature.js';
import type { Services } from '../services.js';
import { adviceStyles } from '../shared/advice.js';
import { protectsFirstCell } from '../shared/game-facts.js';
import { SolverJob } from '../shared/solver-job.js';
import { briefAdvice, explainAdvice, explainReview, type Lesson } from './explain.js';
import type { Hint, HintOptions } from './hint.js';
import { hintMessages } from './messages.js';
import { cellsOf, decorationAt, pointedNote, type Pointed } from './pointed.js';
import { hintStyles } from './styles.js';

type Hints = Feature &
  Services['hint'] & {
    /** `asked` aborts once the position of the call has changed. Equal calls meanwhile share the answer. */
    give(asked: AbortSignal, near?: HintOptions['near']): Promise<Hint | null>;
  };

/** Gives hints, and says after a loss whether there was a safe move. */
export default (context: FeatureContext): Hints => {
  const { table, screen } = context;
  const t = screen.translator(hintMessages);
  const job = new SolverJob(context);
  let latest: Pointed | undefined;
  let pending: { signal: AbortSignal; aim: number; hint: Promise<Hint | null> } | undefined;
  /** Aborts when the position changes or goes out of sight. */
  const positionSignal = () => table.signal('move', 'undo', 'frame', 'pause', 'disconnect');
  /** What is pointed out, while its board is the one in view. */
  const inView = () => (latest?.on === table.shown ? latest : undefined);

  const isByKey = () => screen.device === 'keyboard' && screen.focused?.role === 'gridcell';

  function canHelp(): boolean {
    const { shown, picture } = table;
    return picture.allows('hint') && (shown.game?.acceptsMoves ?? !shown.field.isOver);
  }

  /** Marks the cells of a lesson, and brings them into view after the cells `first`. */
  function pointOut(lesson: Lesson, ...first: number[]): void {
    const { shown, picture } = table;
    latest = {
      ...lesson,
      on: shown,
      action: picture.allows('move') ? lesson.action : undefined,
      brief: () => briefAdvice(screen.words, shown.field, lesson),
    };
    if (table.isConnected) showCells(screen.board.viewport, [...first, ...cellsOf(latest)]);
  }

  async function give(asked: AbortSignal, near?: HintOptions['near']): Promise<Hint | null> {
    if (asked.aborted || !canHelp()) return null;
    const aim = near ? indexAt(table.shown.field, near.row, near.col) : NO_CELL;
    const signal = positionSignal();
    if (pending?.signal !== signal || pending.aim !== aim)
      pending = { signal, aim, hint: findHint(signal, aim) };
    const awaited = pending;
    try {
      return await awaited.hint;
    } finally {
      if (pending === awaited) pending = undefined;
    }
  }

  async function findHint(signal: AbortSignal, aim: number): Promise<Hint | null> {
    const lesson = await advise(signal, aim);
    if (!lesson || signal.aborted || !canHelp()) return null;

    const { field } = table.shown;
    const { index, action, risk } = lesson;
    const text = explainAdvice(screen, field, lesson, table.picture.allows('move'));
    pointOut(lesson);
    const brief = latest!.brief();
    // The cursor is about to move to the hint's cell, where Enter makes the move.
    screen.say(text, isByKey() && latest?.action ? t('enterDoesIt') : '');
    screen.pointAt(index, true, 1);
    if (table.shown.game) table.informRanking({ type: 'hint' });
    return {
      ...positionOf(field, index),
      action,
      risk,
      pattern: lesson.pattern ?? null,
      text,
      brief,
    };
  }

  async function advise(signal: AbortSignal, aim: number): Promise<Lesson | undefined> {
    const { field, start, game } = table.shown;
    const safeCell = (index: number, reason: Lesson['reason']): Lesson => {
      const action = field.looks[index] === FLAG ? 'unflag' : 'reveal';
      return { index, action, risk: 0, exact: true, reason, numbers: [], related: [] };
    };
    if (field.status === 'ready' && start !== NO_CELL) return safeCell(start, 'start');

    // Only a diagram can be cleared without being over.
    if (field.opened + field.mines === field.looks.length && !field.minesLeft)
      return void screen.showMessage(t('nothingLeft'));
    const flags = [...field.looks.keys()].filter((index) => field.looks[index] === FLAG);
    const lastMove =
      game?.record.moves.filter(({ index }) => index !== NO_CELL).pop()?.index ?? NO_CELL;
    // Where no move can be made, a safe cell is worth more than a mine to flag.
    const canFlag = table.picture.allows('move') && Boolean(game?.field.hasFlagToSpare);
    const isAimed = aim !== NO_CELL;
    const near = isAimed ? aim : isByKey() ? screen.board.cursor : lastMove;
    const options = { flags, near, canFlag, isAimed };
    const asking = { signal, waiting: 'thinking' } as const;
    const advice = await job.ask('adviceTask', [viewOf(field), options], asking);
    // The solver cannot know that mines yet to be placed will keep off the first cell.
    if (advice && protectsFirstCell(game)) return safeCell(advice.index, 'first-move');
    const isGuess = advice?.reason === 'guess' || advice?.reason === 'first-move';
    return isGuess && advice.exact && game?.setup.guessing
      ? safeCell(advice.index, 'fair-guess')
      : advice;
  }

  /** Says whether the move that lost the game could have been avoided. */
  async function reviewLoss(): Promise<void> {
    const { record, field, start } = table.game;
    const signal = positionSignal();
    const before = fieldAfter({ ...record, moves: record.moves.slice(0, -1) });
    const found = await job
      .ask('reviewTask', [viewOf(before), field.hit], { signal, isUnasked: true })
      .catch(() => undefined);
    if (!found || signal.aborted) return;
    // The solver does not see the marked start, which is shown as safe until the first reveal.
    const missedStart = found.safe === NO_CELL && before.status === 'ready';
    const review = missedStart ? { ...found, safe: start } : found;
    const explain = () => explainReview(screen, review);
    const { safe: index, numbers } = review;
    const brief = index === NO_CELL ? explain : () => t('briefMissed');
    latest = { on: table.shown, index, numbers, related: [], risk: 0, brief };
    screen.sayMore(explain());
  }

  /** Opening the cell of a hint makes the hint's move, and so never opens a mine that is pointed out. */
  function activate(index: number): boolean {
    const pointed = inView();
    const action = index === pointed?.index && pointed.action;
    if (!action) return false;
    const clearQuestionMark = () =>
      table.game.field.looks[index] === QUESTION && table.move('mark', index);
    // Marking cycles from a flag to a question mark to nothing, so it may take two moves.
    if (action === 'flag') clearQuestionMark();
    table.move(action === 'reveal' ? action : 'mark', index);
    if (action === 'unflag') clearQuestionMark();
    return true;
  }

  return {
    styles: [adviceStyles, hintStyles],
    give,
    activate,

    onChange({ type }) {
      if (['open', 'move', 'undo', 'frame'].includes(type)) latest = undefined;
      if (type === 'end' && table.shown.game?.status === 'lost' && offers(table.config, 'hint'))
        void reviewLoss();
    },

    async run(asked) {
      // The solver reports its own failure.
      await give(asked).catch(() => null);
    },

    /** Points out the safe cell nearest to `near`, with its reason, or else the best guess. */
    async pointOutSafe(near) {
      const { field } = table.shown;
      const options = { flags: [], near, canFlag: false };
      // The solver reports its own failure.
      const advice = await job
        .ask('adviceTask', [viewOf(field), options], { signal: positionSignal() })
        .catch(() => undefined);
      if (!advice) return NO_CELL;
      pointOut(advice, near);
      screen.sayMore(explainAdvice(screen, field, advice, false));
      return advice.index;
    },

    decorate(index) {
      const pointed = inView();
      return pointed && decorationAt(screen, pointed, index);
    },

    render() {
      const { status, allows } = table.picture;
      if (!allows('hint') || status === 'paused') return {};
      const pointed = inView();
      // Each hint is a new note, so that one which repeats the last is not taken for put away.
      const note = pointed && keyed(pointed, pointedNote(screen, pointed, activate));
      return { note: job.note() ?? note, about: pointed && cellsOf(pointed) };
    },
  };
};
