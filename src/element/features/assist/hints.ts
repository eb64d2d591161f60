import { FLAG } from '../../../engine/cell.js';
import { NO_CELL, positionOf } from '../../../engine/grid.js';
import { viewOf } from '../../../engine/view.js';
import { fieldAfter } from '../../../replay/record.js';
import type { Session } from '../../../session/session.js';
import { lineIcon, mineArt } from '../../../view/art.js';
import type { Decoration } from '../../../view/cell.js';
import { headline } from '../../../view/summary.js';
import type { Change } from '../../feature.js';
import type { Hint } from '../../hint.js';
import type { Widget } from '../../widget.js';
import { explainAdvice, explainReview, type Lesson } from './explain.js';
import { note, roundRisk, translator } from './notes.js';
import type { Question } from './question.js';

/** A cell that is pointed out, with the cells that prove it. */
interface Shown {
  index: number;
  /** How the cell itself looks, so that a mine is never taken for a cell to open. */
  look: Decoration;
  numbers: Set<number>;
  related: Set<number>;
  /** A function, so that the text follows a change of language. */
  explain(): string;
}

const SAFE: Decoration = { part: 'hint hint-safe', content: lineIcon('M6 12.5l4 4 8-9') };
const MINE: Decoration = { part: 'hint hint-mine', content: mineArt };

function lookOf(risk: number): Decoration {
  const guess = { part: 'hint hint-guess', content: `${Math.round(roundRisk(risk) * 100)}%` };
  return risk === 0 ? SAFE : risk === 1 ? MINE : guess;
}

/** Hints, and the look back at a loss. */
export class Hints {
  readonly #widget: Widget;
  readonly #question: Question;
  #position: object | undefined;
  #shown: Shown | undefined;
  #pending: Promise<Hint | null> | undefined;

  constructor(widget: Widget, question: Question) {
    this.#widget = widget;
    this.#question = question;
  }

  notify(change: Change): void {
    const { position } = this.#widget.play.session;
    const isOutOfSight = change === 'disconnect' || change === 'pause' || change === 'replay';
    const hasMovedOn = position !== this.#position;
    if (!isOutOfSight && !hasMovedOn) return;
    this.#question.drop();
    this.#pending = undefined;
    this.#position = position;
    if (hasMovedOn) this.#shown = undefined;
  }

  /** The hint for a position, if that is still the position. Calls meanwhile share the answer. */
  async give(position: object): Promise<Hint | null> {
    if (!this.#isOpenAt(position)) return null;
    const pending = (this.#pending ??= this.#find(position));
    try {
      return await pending;
    } finally {
      if (this.#pending === pending) this.#pending = undefined;
    }
  }

  /** For the button and the key. A failure has been reported already. */
  async giveToPlayer(): Promise<void> {
    const { host, play } = this.#widget;
    await this.give(play.session.position).catch(() => null);
    await host.updateComplete;
    // The reason stands just under the button. A player on the board keeps the cell in view.
    const root = host.shadowRoot!;
    if (root.activeElement?.role === 'gridcell') return;
    root.querySelector('.note')?.scrollIntoView({ block: 'nearest' });
  }

  /** Says whether the move that lost this game could have been avoided. */
  async review(session: Session): Promise<void> {
    const widget = this.#widget;
    if (session !== widget.play.session || session.status !== 'lost') return;
    const { record, field, position } = session;
    const before = fieldAfter({ ...record, moves: record.moves.slice(0, -1) });
    const found = await this.#question
      .ask('reviewTask', [viewOf(before), field.hit], { isUnasked: true })
      .catch(() => undefined);
    if (!found || position !== widget.play.session.position) return;
    // The solver does not see the marked start, which is shown as safe until the first reveal.
    const missedStart = found.safe === NO_CELL && before.status === 'ready';
    const review = missedStart ? { ...found, safe: widget.play.session.start } : found;
    const explain = () => explainReview(widget, review);
    this.#show({ index: review.safe, numbers: review.numbers, related: [], risk: 0 }, explain);
    widget.screen.pointAt(review.safe, false);
    widget.screen.announcer.say(headline(widget.locale.words, widget.screen.outcome!), explain());
  }

  decorate(index: number): Decoration | undefined {
    const shown = this.#shown;
    if (!shown) return undefined;
    if (index === shown.index)
      return { ...shown.look, label: translator(this.#widget)('hintCell') };
    if (shown.numbers.has(index)) {
      return { part: 'proof', label: translator(this.#widget)('proofCell') };
    }
    return shown.related.has(index) ? { part: 'related' } : undefined;
  }

  note(): unknown {
    if (this.#widget.status === 'paused') return undefined;
    return this.#question.note() ?? (this.#shown && note(this.#shown.explain()));
  }

  #show(
    cells: Pick<Lesson, 'index' | 'numbers' | 'related' | 'risk'>,
    explain: () => string,
  ): void {
    const { index, numbers, related, risk } = cells;
    this.#shown = {
      index,
      look: lookOf(risk),
      numbers: new Set(numbers),
      related: new Set(related),
      explain,
    };
  }

  #isOpenAt(position: object): boolean {
    const { session } = this.#widget.play;
    return session.position === position && session.acceptsMoves && !this.#widget.replay;
  }

  async #find(position: object): Promise<Hint | null> {
    const widget = this.#widget;
    const lesson = await this.#advise();
    if (!lesson || !this.#isOpenAt(position)) return null;

    const { session } = widget.play;
    const { index, action, risk } = lesson;
    const explain = () => explainAdvice(widget, lesson);
    session.assist();
    this.#show(lesson, explain);
    widget.screen.announcer.say(explain());
    widget.screen.pointAt(index);
    widget.changed('update');
    return { ...positionOf(session.field, index), action, risk, text: explain() };
  }

  async #advise(): Promise<Lesson | undefined> {
    const { session } = this.#widget.play;
    const { field, start, record } = session;
    const safeCell = (index: number, reason: Lesson['reason']): Lesson => {
      const action = field.looks[index] === FLAG ? 'unflag' : 'reveal';
      return { index, action, risk: 0, exact: true, reason, numbers: [], related: [] };
    };
    if (field.status === 'ready' && start !== NO_CELL) return safeCell(start, 'start');

    const flags: number[] = [];
    field.looks.forEach((look, index) => look === FLAG && flags.push(index));
    const near = record.moves.filter(({ index }) => index !== NO_CELL).pop()?.index ?? NO_CELL;
    const options = { flags, near, canFlag: field.hasFlagToSpare };
    const advice = await this.#question.ask('adviceTask', [viewOf(field), options], {
      waiting: 'thinking',
    });
    // The solver cannot know that mines yet to be placed will keep off the first cell.
    return advice && session.protectsFirstCell ? safeCell(advice.index, 'first-move') : advice;
  }
}
