/*
 * What makes a game more pleasant, but is needed neither to draw a board nor to play it. It loads
 * just after the first board, and moves nothing on screen.
 */
import { offers } from '../../config/controls.js';
import { bearingMessages } from '../../features/shared/messages.js';
import { BoardKeys } from '../../input/board-keys.js';
import { guardDoublePresses } from '../../input/double-press.js';
import { acceptDrops } from '../../input/drops.js';
import { keepTypingInside } from '../../input/fields.js';
import { followMouse } from '../../input/follow-mouse.js';
import { consume } from '../../input/grid-keys.js';
import type { Point } from '../../input/touch.js';
import { watchPage } from '../../input/watch-page.js';
import { addSample } from '../../replay/trace.js';
import { edgeStyles, showEdges } from '../../view/edges.js';
import { addRipple } from '../../view/ripple.js';
import { scrollMarkStyles } from '../../view/scroll-marks.js';
import { zoom, ZOOM_STEP } from '../../view/zoom.js';
import { giveBearing, type Bearing } from './bearings.js';
import { keepPlace } from './keep-place.js';
import { printStyles } from './print.js';
import { comfortStyles } from './styles.js';
import { Surface } from './surface.js';
import type { Widget } from './widget.js';

export interface Comforts {
  /** Takes Escape for the surface, and the board's keys for the cell under the mouse too. Returns whether it took the key. */
  onKey(event: KeyboardEvent): boolean;
  giveBearing(bearing: Bearing, index: number): void;
  pinch(factor: number, centre: Point): void;
  /** Zooms around the middle of the view, but never leaves the cell in focus out of it. */
  zoomStep(isInwards: boolean): void;
}

export function addComforts(widget: Widget): Comforts {
  const { host, table, screen } = widget;
  const { board } = screen;
  const { viewport } = board;
  const root = host.renderRoot;

  guardDoublePresses(root);
  keepTypingInside(root);
  acceptDrops(root, {
    isWanted: () => offers(table.config, 'share') && table.allows('share'),
    // A failure has been reported.
    take: (file) => void widget.openFile(file).catch(() => undefined),
  });
  followMouse(board, (place) => {
    const { game } = table.shown;
    if (game?.acceptsMoves) addSample(game.trace, { time: game.elapsedMs, ...place() });
  });
  const keys = new BoardKeys(board, root, widget.onCellKey);
  screen.onCursorMoved = () => keys.showCursor();
  guardAgainstSwipes(widget);
  rippleOnMoves(widget);
  tellHowToRestart(widget);
  const surface = new Surface(widget);
  const showPlace = keepPlace(widget);
  screen.onArranged = () => {
    showPlace();
    surface.place();
  };
  showEdges(viewport);
  if (viewport.canZoom) viewport.moved();
  screen.lateLayer = {
    styles: [printStyles, edgeStyles, scrollMarkStyles, comfortStyles],
    render: () => surface.render(),
  };
  screen.update();

  return {
    onKey(event) {
      if (event.key !== 'Escape' || !surface.putAway())
        return keys.onKey(event, table.config.settings);
      consume(event);
      return true;
    },
    giveBearing: (bearing, index) => giveBearing(screen, bearing, index),
    pinch(factor, centre) {
      if (offers(table.config, 'zoom-in')) zoom(viewport, factor, centre);
    },
    zoomStep(isInwards) {
      zoom(viewport, isInwards ? ZOOM_STEP : 1 / ZOOM_STEP);
      if (board.tabStop!.matches(':focus-visible')) viewport.show(board.cursor);
    },
  };
}

function guardAgainstSwipes({ host, screen, pointers }: Widget): void {
  let watching: AbortController | undefined;
  host.addController({
    // The board is in the page only after a render, and each arrival in a page brings one.
    hostUpdated() {
      if (watching || !host.isConnected) return;
      watchPage(pointers, screen.board.grid, (watching = new AbortController()).signal);
    },
    hostDisconnected() {
      watching = void watching?.abort();
    },
  });
}

/** A move gets a ripple, unless it opened only the cell that the mouse held down. */
function rippleOnMoves({ host, table, screen }: Widget): void {
  const ripple = addRipple(screen.board);
  let moved: number | undefined;
  table.changes.listen((change) => {
    if (change.type === 'move' && (change.opened !== 1 || screen.press?.action !== 'reveal'))
      moved = change.index;
  });
  host.addController({
    hostUpdated() {
      if (moved !== undefined) ripple(moved);
      moved = undefined;
    },
  });
}

/** A bare board has no face, so a player at the keys hears how to go on. */
function tellHowToRestart({ table, screen }: Widget): void {
  table.changes.listen(({ type }) => {
    if (type !== 'end' || !table.config.bare || screen.device !== 'keyboard') return;
    if (table.picture.faceAction === 'new-game' && offers(table.config, 'new-game'))
      screen.sayMore(screen.translator(bearingMessages)('enterRestarts'));
  });
}
