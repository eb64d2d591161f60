/*
 * What makes a game more pleasant, but is needed neither to draw a board nor to play it. It loads
 * just after the first board, and moves nothing on screen.
 */
import type { ReactiveElement } from 'lit';
import { offers } from '../../config/controls.js';
import { BoardKeys } from '../../input/board-keys.js';
import { guardDoublePresses } from '../../input/double-press.js';
import { acceptDrops } from '../../input/drops.js';
import { keepTypingInside } from '../../input/fields.js';
import { followMouse } from '../../input/follow-mouse.js';
import type { CellKey } from '../../input/keys.js';
import type { PointerInput } from '../../input/pointer-input.js';
import type { Point } from '../../input/touch.js';
import { watchPage } from '../../input/watch-page.js';
import type { Table } from '../../session/table.js';
import { edgeStyles, showEdges } from '../../view/edges.js';
import { Footer } from '../../view/footer.js';
import { addRipple } from '../../view/ripple.js';
import type { Screen } from '../../view/screen.js';
import { zoom } from '../../view/zoom.js';
import { comfortStyles } from './styles.js';

const ZOOM_STEP = 1.25;

/** The widget that gets the comforts. */
export interface Widget {
  host: ReactiveElement;
  table: Table;
  screen: Screen;
  pointers: PointerInput;
  onCellKey(key: CellKey, index: number): void;
  openFile(file: File): Promise<void>;
}

export interface Comforts {
  /** Lets the board's keys act on the cell under the mouse too. Returns whether it took the key. */
  onKey(event: KeyboardEvent): boolean;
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
    if (game?.acceptsMoves) game.trace.add({ time: game.elapsedMs, ...place() });
  });
  const keys = new BoardKeys(board, root, widget.onCellKey);
  screen.onCursorMoved = () => keys.showCursor();
  guardAgainstSwipes(widget);
  rippleOnMoves(widget);
  const footer = new Footer();
  screen.onArranged = () => footer.remeasure();
  host.addController({
    hostUpdated: () => footer.update(screen.find('.footer'), screen.words.t('messages')),
  });
  showEdges(viewport);
  if (viewport.canZoom) viewport.moved();
  screen.lateStyles = [edgeStyles, comfortStyles];
  screen.update();

  return {
    onKey: (event) => keys.onKey(event),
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
