import { html } from 'lit';
import { createRef } from 'lit/directives/ref.js';
import { indexAt } from '../../engine/grid.js';
import type { GameRecord } from '../../replay/record.js';
import { judge, seenSteps } from '../../review/judge.js';
import { storyOf, type Moment, type Story } from '../../review/story.js';
import type { Change } from '../../session/changes.js';
import { button } from '../../view/button.js';
import type { Decoration } from '../../view/cell.js';
import { ICONS } from '../../view/icons.js';
import type { Extras } from '../../view/layer.js';
import { note } from '../../view/note.js';
import type { ClosePanel, Feature, FeatureContext, Panel } from '../feature.js';
import type { ReplayScene, Services } from '../services.js';
import { SolverJob } from '../shared/solver-job.js';
import { reviewStyles, storyBody } from './panel.js';
import { describeMoment, kindOf, lead, translator } from './words.js';

const MOST_MARKS = 200;

const ARROWS = { previous: 'M14.5 6l-6 6 6 6', next: 'M9.5 6l6 6-6 6' };

/** A record is a fresh copy each time that it is taken from a game, but its moves are the same objects. */
const isSameGame = (a: GameRecord, b: GameRecord) =>
  a.layout === b.layout && a.moves.length === b.moves.length && a.moves.at(-1) === b.moves.at(-1);

/** Judges a game, and walks through the moments at which it turned. */
class Reviews implements Feature {
  readonly styles = [reviewStyles];
  readonly #context: FeatureContext;
  readonly #replays: Services['replay'];
  readonly #job: SolverJob;
  readonly #nextButton = createRef<HTMLElement>();
  #last: { record: GameRecord; story: Story } | undefined;

  constructor(context: FeatureContext, replays: Services['replay']) {
    this.#context = context;
    this.#replays = replays;
    this.#job = new SolverJob(context);
  }

  /** The replay on the table with its story, if it has been reviewed. */
  get #reviewed(): { watched: ReplayScene; story: Story; moment: Moment | undefined } | undefined {
    const { watched } = this.#replays;
    if (!watched || !this.#last || !isSameGame(watched.record, this.#last.record)) return undefined;
    const { story } = this.#last;
    const moment = watched.isPlaying
      ? undefined
      : story.moments.find(({ position }) => position === watched.position);
    return { watched, story, moment };
  }

  panel(close: ClosePanel, signal: AbortSignal): Panel | undefined {
    const { table } = this.#context;
    const { record, game } = table.shown;
    if (signal.aborted || !record) return undefined;
    this.#replays.watched?.pause();
    // To be shown which cells are safe would be help with a game under way.
    if (game && record.moves.length) table.informRanking({ type: 'hint' });
    return this.#panel(record, close);
  }

  onChange({ type }: Change): void {
    if (type === 'scene') this.#mark();
  }

  decorate(index: number): Decoration | undefined {
    const { moment } = this.#reviewed ?? {};
    return moment && index === this.#cellOf(moment)
      ? { part: 'moment-cell', label: translator(this.#context.screen.words)('momentCell') }
      : undefined;
  }

  render(): Extras {
    const { story, moment } = this.#reviewed ?? {};
    if (!story || !moment) return {};
    const { words } = this.#context.screen;
    const count = translator(words)('momentCount', {
      number: story.moments.indexOf(moment) + 1,
      total: story.moments.length,
    });
    const text = html`<b class="moment">${describeMoment(words, moment, story.exact)}</b>
      <span>(${count})</span>`;
    const showList = () => this.#context.run('review');
    return { note: note(text, { action: [words.t('review'), showList, ICONS.review] }) };
  }

  #stepper(watched: ReplayScene, { moments }: Story): unknown {
    const t = translator(this.#context.screen.words);
    const steps = {
      previous: moments.filter(({ position }) => position < watched.position).length - 1,
      next: moments.findIndex(({ position }) => position > watched.position),
    };
    return (['previous', 'next'] as const).map((name) =>
      button({
        part: `${name}-moment-button`,
        label: t(`${name}Moment`),
        icon: ARROWS[name],
        disabled: steps[name] < 0,
        onClick: () => this.#show(steps[name]),
        ref: name === 'next' ? this.#nextButton : undefined,
      }),
    );
  }

  #panel(record: GameRecord, close: ClosePanel): Panel {
    const { table, screen } = this.#context;
    if (!this.#last || !isSameGame(record, this.#last.record)) void this.#study(record, close);
    const show = (moment: number) =>
      close(() => {
        const replays = this.#replays;
        if (!replays.watched)
          void table.open(replays.sceneOf(record, { plays: 'on-request' }), 'player');
        this.#show(moment);
        void screen.focus(this.#nextButton);
      });
    const signal = table.signal('undo');
    return {
      title: () => screen.words.t('review'),
      render: () =>
        this.#last
          ? storyBody(screen.words, this.#last.story, show)
          : this.#job.note(() => close()),
      onChange: () => signal.aborted && close(),
      close: () => this.#job.cancel(),
    };
  }

  async #study(record: GameRecord, close: ClosePanel): Promise<void> {
    const { table, screen } = this.#context;
    this.#last = undefined;
    const asking = { signal: table.signal('undo'), waiting: 'thinking' } as const;
    // A failure has been reported.
    const risks = await this.#job.ask('risksTask', seenSteps(record), asking).catch(() => close());
    if (!risks) return;
    const story = storyOf(record, judge(record, risks));
    this.#last = { record, story };
    this.#mark();
    screen.say(lead(screen.words, story));
  }

  #mark(): void {
    const { watched, story } = this.#reviewed ?? {};
    if (!watched || !story?.moments.length) return;
    watched.marks = story.moments
      .slice(0, MOST_MARKS)
      .map((moment) => ({ timeMs: moment.move.timeMs, kind: kindOf(moment) }));
    watched.stepper = () => this.#stepper(watched, story);
  }

  #cellOf({ move }: Moment): number {
    return indexAt(this.#context.table.shown.field, move.row, move.col);
  }

  /** Shows the board as it was before a moment, with its probabilities and the safe move. */
  #show(number: number): void {
    const { table, screen, use } = this.#context;
    const { watched, story } = this.#reviewed!;
    const moment = story.moments[number];
    const cell = this.#cellOf(moment);
    watched.stopBefore(moment.position);
    if (!table.picture.showProbabilities) table.apply('probabilities');
    screen.pointAt(cell);
    screen.say(
      screen.words.position(table.shown.field, cell),
      describeMoment(screen.words, moment, story.exact),
    );
    if (moment.move.verdict !== 'first') void use('hint').then((hints) => hints.pointOutSafe(cell));
  }
}

export default async (context: FeatureContext) => new Reviews(context, await context.use('replay'));
