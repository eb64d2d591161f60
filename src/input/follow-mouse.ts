import type { Surface } from './surface.js';

/** `x` and `y` are in cells of the unturned board. Finding them measures it, so that is left to whoever needs them. */
type Locate = () => { x: number; y: number; buttons: number };

/** Reports each motion and press of the mouse on a board, before the game acts on it. */
export function followMouse(
  surface: Surface & { effects: Element },
  onSample: (place: Locate) => void,
): void {
  const follow = ({ pointerType, clientX, clientY, buttons }: PointerEvent) => {
    if (pointerType !== 'mouse') return;
    onSample(() => {
      const { left, top, width, height } = surface.effects.getBoundingClientRect();
      const { rows, cols, isTurned } = surface.orientation;
      const [x, y] = [((clientX - left) / width) * cols, ((clientY - top) / height) * rows];
      return isTurned ? { x: y, y: cols - x, buttons } : { x, y, buttons };
    });
  };
  for (const type of ['pointerdown', 'pointermove', 'pointerup'] as const) {
    surface.grid.addEventListener(type, follow, { capture: true, passive: true });
  }
}
