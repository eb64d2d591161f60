import { html } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import { offers } from '../../config/controls.js';
import { indexAt, NO_CELL } from '../../engine/grid.js';
import type { GameRecord } from '../../replay/record.js';
import { judge, seenSteps } from '../../review/judge.js';
import { storyOf, type Moment, type Story } from '../../review/story.js';
import { button } from '../../view/button.js';
import { note } from '../../view/note.js';
import { showCells, spanOf } from '../../view/show-cells.js';
import { zoom } from '../../view/zoom.js';
import type { ClosePanel, Feature, FeatureContext, Panel } from '../feature.js';
import type { ReplayScene } from '../services.js';
import { withKey } from '../shared/advice.js';
import { SolverJob } from '../shared/solver-job.js';
import { reviewMessages } from './messages.js';
import { reviewStyles, storyBody } from './panel.js';
import { describeMoment, kindOf, lead } from './words.js';

const MOST_MARKS = 200;

const ARROWS = { previous: 'M14.5 6l-6 6 6 6', next: 'M9.5 6l6 6-6 6' };

/** A record is a fresh copy each time that it is taken from a game, but its moves are the same objects. */
const isSameGame = (a: GameRecord, b: GameRecord) =>
  a.layout === b.layout && a.moves.length === b.moves.length && a.moves.at(-1) === b.moves.at(-1);

/** Judges a game, and walks through the moments at which it turned. */
export default async (context: FeatureContext): Promise<Feature> => {
  const { table, screen, use } = context;
  const replays = await use('replay');
  const t = screen.translator(reviewMessages);
  const job = new SolverJob(context);
  const nextButton = createRef<HTMLElement>();
  let hasZoomed = false;
  let last: { record: GameRecord; story: Story } | undefined;

  const cellOf = ({ move }: Moment) => indexAt(table.shown.field, move.row, move.col);

  /** The replay on the board, if it has been reviewed, and the moment that it is paused at, if any. */
  function reviewed() {
    const watched = replays.watched();
    if (!watched || !last || !isSameGame(watched.record, last.record)) return undefined;
    const { story } = last;
    const moment = watched.isPlaying
      ? undefined
      : story.moments.find(({ position }) => position === watched.position);
    return { watched, story, moment };
  }

  /** Shows the board as it was before a moment, with its probabilities and the safe move. */
  function showMoment(number: number): void {
    const { watched, story } = reviewed()!;
    const moment = story.moments[number];
    const cell = cellOf(moment);
    watched.stopBefore(moment.position);
    if (!table.picture.showProbabilities) table.apply('probabilities');
    screen.pointAt(cell, true, 1);
    const { words } = screen;
    screen.say(screen.placeOf(cell), describeMoment(words, moment, story.exact));
    if (moment.move.verdict !== 'first') void showSafeCell(cell);
  }

  /** Points out the safe cell, and zooms out if it would not show with the one that was played. */
  async function showSafeCell(played: number): Promise<void> {
    const safe = await (await use('hint')).pointOutSafe(played);
    if (safe === NO_CELL || !table.isConnected) return;
    const { viewport } = screen.board;
    const { clientWidth, clientHeight } = viewport.scroller;
    const { rows, cols } = spanOf(viewport, [played, safe]);
    const fitting = Math.min(
      clientHeight / (rows.end - rows.first + 2),
      clientWidth / (cols.end - cols.first + 2),
    );
    if (!viewport.canZoom || fitting >= viewport.cellSize || !offers(table.config, 'zoom-out'))
      return;
    hasZoomed = true;
    zoom(viewport, Math.floor(fitting) / viewport.cellSize);
    showCells(viewport, [played, safe]);
  }

  function stepper(watched: ReplayScene, { moments }: Story): unknown {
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
        onClick: () => showMoment(steps[name]),
        directive: ref(name === 'next' ? nextButton : undefined),
      }),
    );
  }

  function markReplay(): void {
    const { watched, story } = reviewed() ?? {};
    if (!watched || !story?.moments.length) return;
    watched.marks = story.moments
      .slice(0, MOST_MARKS)
      .map((moment) => ({ timeMs: moment.move.timeMs, kind: kindOf(moment) }));
    watched.stepper = () => stepper(watched, story);
  }

  async function study(record: GameRecord, close: ClosePanel): Promise<void> {
    last = undefined;
    const asking = { signal: table.signal('undo'), waiting: 'thinking' } as const;
    // The job reports its own failure.
    const risks = await job.ask('risksTask', seenSteps(record), asking).catch(() => close());
    if (!risks) return;
    const story = storyOf(record, judge(record, risks));
    last = { record, story };
    markReplay();
    screen.say(lead(screen.words, story));
  }

  function reviewPanel(record: GameRecord, close: ClosePanel): Panel {
    if (!last || !isSameGame(record, last.record)) void study(record, close);
    const show = (moment: number) =>
      close(() => {
        if (!replays.watched())
          void table.open(replays.sceneOf(record, { plays: 'on-request' }), 'player');
        showMoment(moment);
        void screen.focus(nextButton);
      });
    const signal = table.signal('undo');
    return {
      isBeside: true,
      title: () => screen.words.t('review'),
      render: () => (last ? storyBody(screen.words, last.story, show) : job.note(() => close())),
      onChange: () => signal.aborted && close(),
      close: () => job.cancel(),
    };
  }

  return {
    styles: [reviewStyles],
    onChange({ type }) {
      if (type === 'scene') markReplay();
      if (!hasZoomed || replays.watched()) return;
      hasZoomed = false;
      screen.board.viewport.resetZoom();
    },
    panel(close, signal) {
      const { record, game } = table.shown;
      if (signal.aborted || !record) return undefined;
      replays.watched()?.pause();
      // A review shows which cells are safe, so it counts as a hint for a game under way.
      if (game && record.moves.length) table.informRanking({ type: 'hint' });
      return reviewPanel(record, close);
    },
    decorate(index) {
      const { moment } = reviewed() ?? {};
      if (!moment || index !== cellOf(moment)) return undefined;
      return { part: 'moment-cell', label: t('momentCell') };
    },
    render() {
      const { story, moment } = reviewed() ?? {};
      if (!story || !moment) return {};
      const { words } = screen;
      const number = story.moments.indexOf(moment) + 1;
      const text = html`<b class="moment"
          >${t('momentMove', { verdict: describeMoment(words, moment, story.exact) })}</b
        >
        <span class="moment-count"
          >(${t('momentCount', { number, total: story.moments.length })})</span
        >`;
      return { note: note(withKey('moment-key', '', text)), about: [cellOf(moment)] };
    },
  };
};
