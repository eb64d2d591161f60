import { nothing, render } from 'lit';
import { createRef } from 'lit/directives/ref.js';
import { offers, type Command } from '../../config/controls.js';
import { NO_CELL } from '../../engine/grid.js';
import { consume } from '../../input/grid-keys.js';
import { commandKey } from '../../input/keys.js';
import type { GameRecord } from '../../replay/record.js';
import { Tier } from '../../session/scene.js';
import { button, type ButtonOptions } from '../../view/button.js';
import type { Decoration } from '../../view/cell.js';
import { ICONS } from '../../view/icons.js';
import { prefersStillness } from '../../view/motion.js';
import { zoom, ZOOM_STEP } from '../../view/zoom.js';
import type { Feature, FeatureContext } from '../feature.js';
import type { ReplaySource, Services } from '../services.js';
import { challengeButton, replayBar, replayEnding, replayResult, timeline } from './bar.js';
import { pointerPath, pointerStyles } from './pointer.js';
import { Replay } from './scene.js';
import { replayStyles } from './styles.js';

type Replays = Feature & Services['replay'] & { seek(ms: number): boolean };

const LAST_MOVE: Decoration = { part: 'last-move' };

function studyButtons({ table, screen, run }: FeatureContext): unknown {
  const { viewport } = screen.board;
  const tool = (
    command: Command,
    name: 'hint' | 'probabilities' | 'review' | 'zoomIn' | 'zoomOut',
    onClick: () => void,
    more?: Partial<ButtonOptions>,
  ) =>
    offers(table.config, command)
      ? button({
          part: `${command}-button`,
          label: screen.words.t(name),
          icon: ICONS[name],
          onClick,
          ...more,
        })
      : nothing;
  const pressed = table.picture.showProbabilities;
  return [
    tool('hint', 'hint', () => run('hint'), { disabled: table.shown.field.isOver }),
    tool('probabilities', 'probabilities', () => table.apply('probabilities'), { pressed }),
    tool('review', 'review', () => run('review')),
    viewport.canZoom ? tool('zoom-out', 'zoomOut', () => zoom(viewport, 1 / ZOOM_STEP)) : nothing,
    viewport.canZoom ? tool('zoom-in', 'zoomIn', () => zoom(viewport, ZOOM_STEP)) : nothing,
  ];
}

/** Makes replays, and gives them their bar and their keys. */
export default (context: FeatureContext): Replays => {
  const { table, screen } = context;
  const playButton = createRef<HTMLElement>();
  const close = () => table.close(Tier.study, 'player');
  let watched: Replay | undefined;
  let observer: IntersectionObserver | undefined;

  function sceneOf(record: GameRecord, source: ReplaySource = {}): Replay {
    const { game } = table;
    const trace = source.trace ?? (record.layout === game.field.layout ? game.trace : undefined);
    return new Replay(record, { ...source, trace }, { onOpen, onClose, onFrame });
  }

  function onOpen(replay: Replay): void {
    watched = replay;
    const { plays } = replay.source;
    if (plays === 'in-view') playInView();
    if (!plays && table.isConnected) replay.clock.play();
    if (!screen.focused) return;
    screen.say(screen.words.t('replay'), replayResult(screen.words, replay));
    void screen.focus(playButton);
  }

  function onClose(replay: Replay): void {
    if (replay !== watched) return;
    watched = undefined;
    observer?.disconnect();
  }

  function onFrame(moved: boolean): void {
    screen.update();
    // A listener of the host's may have closed the replay.
    if (!watched || !moved) return;
    const { field, clock } = watched;
    const { lastIndex } = clock;
    if (lastIndex === NO_CELL) return;
    screen.pointAt(lastIndex, false);
    // Moves are read out one step at a time. At full speed they would drown one another.
    if (clock.isPlaying || !screen.focused) return;
    const { words } = screen;
    screen.say(screen.placeOf(lastIndex), words.cellNames[field.looks[lastIndex]]);
  }

  function playFromStart(): void {
    if (watched && !watched.position && !watched.isPlaying) watched.clock.play();
  }

  /** A replay far down a page must not be over before its reader comes. */
  function playInView(): void {
    if (prefersStillness()) return;
    observer = new IntersectionObserver(
      (entries, observer) => {
        if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
        observer.disconnect();
        playFromStart();
      },
      { threshold: 0.3 },
    );
    observer.observe(screen.board.viewport.element);
  }

  return {
    styles: [replayStyles, pointerStyles],
    sceneOf,
    decorate: (index) => (index === watched?.clock.lastIndex ? LAST_MOVE : undefined),
    watched: () => watched,

    run(signal) {
      const { record } = table.shown;
      if (record && !signal.aborted) void table.open(sceneOf(record), 'player');
    },

    seek(ms) {
      watched?.clock.seek(ms);
      return watched !== undefined;
    },

    onChange({ type }) {
      if (type === 'disconnect') watched?.pause();
      if (type === 'connect' && !watched?.source.plays) playFromStart();
    },

    render() {
      const replay = watched;
      const trace = replay?.source.trace;
      const path = trace && pointerPath(trace, replay.elapsedMs, screen.orientation);
      render(path ?? nothing, screen.board.effects);
      if (!replay) return {};
      const { words } = screen;
      const { layout } = replay.record;
      // The board of the game beneath is not offered, since that game has its own retry button.
      const isPlayable =
        layout &&
        layout !== table.game.field.layout &&
        table.picture.allows('share') &&
        !table.config.readonly;
      const play = () =>
        void table.open(table.createGame(replay.challenge(), 'code', 'shared'), 'player');
      return {
        tools: replayBar(words, replay, studyButtons(context), playButton, close),
        status: timeline(words, replay),
        statusButton: isPlayable ? challengeButton(words, play) : undefined,
        note: replayEnding(words, replay),
      };
    },

    takeKey(event) {
      // A panel over the replay has its own use for Escape.
      if (!watched || (event.target as Element).closest('[role=dialog]')) return false;
      const command = commandKey(event);
      if (event.key !== 'Escape' && command !== 'pause') return false;
      consume(event);
      if (command !== 'pause') close();
      else if (!event.repeat) watched.clock.toggle();
      return true;
    },

    /** A hint is about one position, so asking for it stops the replay there. */
    intercept(intent) {
      if (intent === 'hint') watched?.pause();
      return false;
    },
  };
};
