import { createRef } from 'lit/directives/ref.js';
import { offers } from '../../config/controls.js';
import { FLAG, QUESTION } from '../../engine/cell.js';
import { NO_CELL, positionOf } from '../../engine/grid.js';
import { viewOf } from '../../engine/view.js';
import { hintMessages } from './messages.js';
import { fieldAfter } from '../../replay/record.js';
import type { Change } from '../../session/changes.js';
import { ICONS } from '../../view/icons.js';
import { lineIcon, mineArt } from '../../view/art.js';
import type { Decoration } from '../../view/cell.js';
import type { Extras } from '../../view/layer.js';
import { note, type NoteOptions } from '../../view/note.js';
import type { Feature, FeatureContext, SceneFacts } from '../feature.js';
import { roundRisk } from '../shared/risk.js';
import { SolverJob } from '../shared/solver-job.js';
import { ACTIONS, explainAdvice, explainReview, isPair, type Lesson } from './explain.js';
import type { Hint } from './hint.js';
import { hintStyles } from './styles.js';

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
  /** What to do with the cell. A look back at a loss has nothing. */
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

/** Hints, and the look back at a loss. */
class Hints implements Feature {
  readonly styles = [hintStyles];
  readonly #context: FeatureContext;
  readonly #job: SolverJob;
  readonly #note = createRef<HTMLElement>();
  #pointed: Pointed | undefined;
  #pending: { signal: AbortSignal; hint: Promise<Hint | null> } | undefined;

  constructor(context: FeatureContext) {
    this.#context = context;
    this.#job = new SolverJob(context);
  }

  get #t() {
    return this.#context.screen.words.language.translator(hintMessages);
  }

  /** Aborts when the position changes or goes out of sight. */
  get #signal(): AbortSignal {
    return this.#context.table.signal('move', 'undo', 'frame', 'pause', 'disconnect');
  }

  get #canHelp(): boolean {
    const { shown, picture } = this.#context.table;
    return picture.allows('hint') && (shown.game?.acceptsMoves ?? !shown.field.isOver);
  }

  /** What is pointed out, while its board is the one in view. */
  get #inView(): Pointed | undefined {
    return this.#pointed?.on === this.#context.table.shown ? this.#pointed : undefined;
  }

  onChange({ type }: Change): void {
    const { config, shown } = this.#context.table;
    if (type === 'open' || type === 'move' || type === 'undo' || type === 'frame')
      this.#pointed = undefined;
    if (type === 'end' && shown.game?.status === 'lost' && offers(config, 'hint'))
      void this.#review();
  }

  /** `asked` aborts once the position of the call has changed. Calls meanwhile share the answer. */
  async give(asked: AbortSignal): Promise<Hint | null> {
    if (asked.aborted || !this.#canHelp) return null;
    const signal = this.#signal;
    if (this.#pending?.signal !== signal) this.#pending = { signal, hint: this.#find(signal) };
    const pending = this.#pending;
    try {
      return await pending.hint;
    } finally {
      if (this.#pending === pending) this.#pending = undefined;
    }
  }

  /** Points out the safe cell nearest to one, with its reason, or else the best guess. */
  async pointOutSafe(near: number): Promise<void> {
    const { table, screen } = this.#context;
    const { field } = table.shown;
    const options = { flags: [], near, canFlag: false };
    // A failure has been reported already.
    const advice = await this.#job
      .ask('adviceTask', [viewOf(field), options], { signal: this.#signal })
      .catch(() => undefined);
    if (!advice) return;
    const explain = () => explainAdvice(screen.words, field, advice, false);
    this.#show(advice, explain);
    screen.sayMore(explain());
  }

  async run(asked: AbortSignal): Promise<void> {
    const { screen } = this.#context;
    // A failure has been reported already.
    await this.give(asked).catch(() => null);
    await screen.scrollTo(this.#note);
  }

  /** On the cell of a hint, Enter does what that says. It never opens a mine that was pointed out. */
  activate(index: number): boolean {
    const action = index === this.#inView?.index && this.#inView.action;
    if (!action) return false;
    const { table } = this.#context;
    // A question mark must be cleared before a flag can take its place.
    if (action === 'flag' && table.game.field.looks[index] === QUESTION) table.move('mark', index);
    table.move(action === 'reveal' ? action : 'mark', index);
    if (action === 'unflag' && table.game.field.looks[index] === QUESTION)
      table.move('mark', index);
    return true;
  }

  decorate(index: number): Decoration | undefined {
    const pointed = this.#inView;
    if (!pointed) return undefined;
    if (index === pointed.index) return { ...pointed.look, label: this.#t('hintCell') };
    const letter = 'AB'[pointed.pair.indexOf(index)];
    if (letter)
      return {
        part: `proof proof-${letter.toLowerCase()}`,
        label: `${this.#t('proofCell')} ${letter}`,
      };
    if (pointed.numbers.has(index)) return { part: 'proof', label: this.#t('proofCell') };
    return pointed.related.has(index) ? { part: 'related' } : undefined;
  }

  render(): Extras {
    const { status, allows } = this.#context.table.picture;
    if (!allows('hint') || status === 'paused') return {};
    const pointed = this.#inView;
    const icon = pointed?.action === 'reveal' ? TICK : ICONS.flagMode;
    const action: NoteOptions['action'] = pointed?.action && [
      this.#t(ACTIONS[pointed.action]),
      () => this.activate(pointed.index),
      icon,
    ];
    return {
      note: this.#job.note() ?? (pointed && note(pointed.explain(), { ref: this.#note, action })),
    };
  }

  /** Says whether the move that lost the game could have been avoided. */
  async #review(): Promise<void> {
    const { table, screen } = this.#context;
    const { record, field, start } = table.game;
    const signal = this.#signal;
    const before = fieldAfter({ ...record, moves: record.moves.slice(0, -1) });
    const found = await this.#job
      .ask('reviewTask', [viewOf(before), field.hit], { signal, isUnasked: true })
      .catch(() => undefined);
    if (!found || signal.aborted) return;
    // The solver does not see the marked start, which is shown as safe until the first reveal.
    const missedStart = found.safe === NO_CELL && before.status === 'ready';
    const review = missedStart ? { ...found, safe: start } : found;
    const explain = () => explainReview(screen.words, field, review);
    this.#show({ index: review.safe, numbers: review.numbers, related: [], risk: 0 }, explain);
    screen.sayMore(explain());
  }

  #show(
    cells: Pick<Lesson, 'index' | 'numbers' | 'related' | 'risk'> & Partial<Lesson>,
    explain: () => string,
  ): void {
    const { index, numbers, related, risk, action, reason } = cells;
    const { shown, picture } = this.#context.table;
    this.#pointed = {
      on: shown,
      index,
      look: lookOf(risk),
      numbers: new Set(numbers),
      related: new Set(related),
      pair: reason && isPair({ reason }) ? numbers : [],
      action: picture.allows('move') ? action : undefined,
      explain,
    };
  }

  async #find(signal: AbortSignal): Promise<Hint | null> {
    const { table, screen } = this.#context;
    const lesson = await this.#advise(signal);
    if (!lesson || signal.aborted || !this.#canHelp) return null;

    const { field } = table.shown;
    const { index, action, risk } = lesson;
    const explain = () =>
      explainAdvice(screen.words, field, lesson, table.shown.status !== 'replaying');
    this.#show(lesson, explain);
    // The cursor is about to be on the cell.
    const isByKey = screen.device === 'keyboard' && screen.focused?.role === 'gridcell';
    screen.say(explain(), isByKey && this.#pointed?.action ? this.#t('enterDoesIt') : '');
    screen.pointAt(index);
    if (table.shown.game) table.informRanking({ type: 'hint' });
    return { ...positionOf(field, index), action, risk, text: explain() };
  }

  async #advise(signal: AbortSignal): Promise<Lesson | undefined> {
    const { table, screen } = this.#context;
    const { field, start, game } = table.shown;
    const safeCell = (index: number, reason: Lesson['reason']): Lesson => {
      const action = field.looks[index] === FLAG ? 'unflag' : 'reveal';
      return { index, action, risk: 0, exact: true, reason, numbers: [], related: [] };
    };
    if (field.status === 'ready' && start !== NO_CELL) return safeCell(start, 'start');

    const flags: number[] = [];
    field.looks.forEach((look, index) => look === FLAG && flags.push(index));
    // Only a diagram can be cleared without being over.
    if (field.opened + field.mines === field.looks.length && !field.minesLeft) {
      return void screen.showMessage(this.#t('nothingLeft'));
    }
    const near =
      game?.record.moves.filter(({ index }) => index !== NO_CELL).pop()?.index ?? NO_CELL;
    const options = { flags, near, canFlag: game?.field.hasFlagToSpare ?? true };
    const advice = await this.#job.ask('adviceTask', [viewOf(field), options], {
      signal,
      waiting: 'thinking',
    });
    // The solver cannot know that mines yet to be placed will keep off the first cell.
    return advice && game?.protectsFirstCell ? safeCell(advice.index, 'first-move') : advice;
  }
}

export default (context: FeatureContext) => new Hints(context);
