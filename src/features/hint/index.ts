import { createRef, ref } from 'lit/directives/ref.js';
import { offers } from '../../config/controls.js';
import { FLAG, QUESTION } from '../../engine/cell.js';
import { NO_CELL, positionOf } from '../../engine/grid.js';
import { viewOf } from '../../engine/view.js';
import { fieldAfter } from '../../replay/record.js';
import { lineIcon, mineArt } from '../../view/art.js';
import type { Decoration } from '../../view/cell.js';
import { ICONS } from '../../view/icons.js';
import { note, type NoteOptions } from '../../view/note.js';
import type { Feature, FeatureContext, SceneFacts } from '../feature.js';
import type { Services } from '../services.js';
import { roundRisk } from '../shared/risk.js';
import { adviceStyles } from '../shared/advice-styles.js';
import { SolverJob } from '../shared/solver-job.js';
import { ACTIONS, explainAdvice, explainReview, isPair, type Lesson } from './explain.js';
import type { Hint } from './hint.js';
import { hintMessages } from './messages.js';
import { hintStyles } from './styles.js';

type Hints = Feature &
  Services['hint'] & {
    /** `asked` aborts once the position of the call has changed. Calls meanwhile share the answer. */
    give(asked: AbortSignal): Promise<Hint | null>;
  };

/** A cell that is pointed out, with the cells that prove it. */
interface Pointed {
  on: SceneFacts;
  index: number;
  /** How the cell itself looks, so that a mine is never taken for a cell to open. */
  look: Decoration;
  numbers: Set<number>;
  related: Set<number>;
  /** The two numbers of a pair, which are lettered. */
  pair: number[];
  /** What to do with the cell. The review of a loss has no action. */
  action?: Lesson['action'] | undefined;
  /** A function, so that the text follows a change of language. */
  explain(): string;
}

const TICK = 'M6 12.5l4 4 8-9';
const SAFE: Decoration = { part: 'hint hint-safe', content: lineIcon(TICK, 'picture') };
const MINE: Decoration = { part: 'hint hint-mine', content: mineArt };

function lookOf(risk: number): Decoration {
  const guess = { part: 'hint hint-guess', content: `${Math.round(roundRisk(risk) * 100)}%` };
  return risk === 0 ? SAFE : risk === 1 ? MINE : guess;
}

/** Gives hints, and says after a loss whether there was a safe move. */
export default (context: FeatureContext): Hints => {
  const { table, screen } = context;
  const t = screen.translator(hintMessages);
  const job = new SolverJob(context);
  const hintNote = createRef<HTMLElement>();
  let latest: Pointed | undefined;
  let pending: { signal: AbortSignal; hint: Promise<Hint | null> } | undefined;
  /** Aborts when the position changes or goes out of sight. */
  const positionSignal = () => table.signal('move', 'undo', 'frame', 'pause', 'disconnect');
  /** What is pointed out, while its board is the one in view. */
  const inView = () => (latest?.on === table.shown ? latest : undefined);

  function canHelp(): boolean {
    const { shown, picture } = table;
    return picture.allows('hint') && (shown.game?.acceptsMoves ?? !shown.field.isOver);
  }

  function pointOut(
    cells: Pick<Lesson, 'index' | 'numbers' | 'related' | 'risk'> & Partial<Lesson>,
    explain: () => string,
  ): void {
    const { index, numbers, related, risk, action, reason } = cells;
    latest = {
      on: table.shown,
      index,
      look: lookOf(risk),
      numbers: new Set(numbers),
      related: new Set(related),
      pair: isPair(reason) ? numbers : [],
      action: table.picture.allows('move') ? action : undefined,
      explain,
    };
  }

  async function give(asked: AbortSignal): Promise<Hint | null> {
    if (asked.aborted || !canHelp()) return null;
    const signal = positionSignal();
    if (pending?.signal !== signal) pending = { signal, hint: findHint(signal) };
    const awaited = pending;
    try {
      return await awaited.hint;
    } finally {
      if (pending === awaited) pending = undefined;
    }
  }

  async function findHint(signal: AbortSignal): Promise<Hint | null> {
    const lesson = await advise(signal);
    if (!lesson || signal.aborted || !canHelp()) return null;

    const { field } = table.shown;
    const { index, action, risk } = lesson;
    const explain = () =>
      explainAdvice(screen.words, field, lesson, table.shown.status !== 'replaying');
    pointOut(lesson, explain);
    // The cursor is about to move to the hint's cell, where Enter makes the move.
    const isByKey = screen.device === 'keyboard' && screen.focused?.role === 'gridcell';
    screen.say(explain(), isByKey && latest?.action ? t('enterDoesIt') : '');
    screen.pointAt(index);
    if (table.shown.game) table.informRanking({ type: 'hint' });
    return { ...positionOf(field, index), action, risk, text: explain() };
  }

  async function advise(signal: AbortSignal): Promise<Lesson | undefined> {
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
    const near =
      game?.record.moves.filter(({ index }) => index !== NO_CELL).pop()?.index ?? NO_CELL;
    const options = { flags, near, canFlag: game?.field.hasFlagToSpare ?? true };
    const asking = { signal, waiting: 'thinking' } as const;
    const advice = await job.ask('adviceTask', [viewOf(field), options], asking);
    // The solver cannot know that mines yet to be placed will keep off the first cell.
    return advice && game?.protectsFirstCell ? safeCell(advice.index, 'first-move') : advice;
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
    const explain = () => explainReview(screen.words, field, review);
    pointOut({ index: review.safe, numbers: review.numbers, related: [], risk: 0 }, explain);
    screen.sayMore(explain());
  }

  /** On the cell of a hint, Enter makes the hint's move, and so never opens a mine pointed out. */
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
      await screen.scrollTo(hintNote);
    },

    /** Points out the safe cell nearest to `near`, with its reason, or else the best guess. */
    async pointOutSafe(near) {
      const { field } = table.shown;
      const options = { flags: [], near, canFlag: false };
      // The solver reports its own failure.
      const advice = await job
        .ask('adviceTask', [viewOf(field), options], { signal: positionSignal() })
        .catch(() => undefined);
      if (!advice) return;
      const explain = () => explainAdvice(screen.words, field, advice, false);
      pointOut(advice, explain);
      screen.sayMore(explain());
    },

    decorate(index) {
      const pointed = inView();
      if (!pointed) return undefined;
      if (index === pointed.index) return { ...pointed.look, label: t('hintCell') };
      const letter = 'AB'[pointed.pair.indexOf(index)];
      if (letter)
        return {
          part: `proof proof-${letter.toLowerCase()}`,
          label: `${t('proofCell')} ${letter}`,
        };
      if (pointed.numbers.has(index)) return { part: 'proof', label: t('proofCell') };
      return pointed.related.has(index) ? { part: 'related' } : undefined;
    },

    render() {
      const { status, allows } = table.picture;
      if (!allows('hint') || status === 'paused') return {};
      const pointed = inView();
      const action: NoteOptions['action'] = pointed?.action && [
        t(ACTIONS[pointed.action]),
        () => activate(pointed.index),
        pointed.action === 'reveal' ? TICK : ICONS.flagMode,
      ];
      return {
        note:
          job.note() ?? (pointed && note(pointed.explain(), { directive: ref(hintNote), action })),
      };
    },
  };
};
