import type { Surface } from './surface.js';

/** `x` and `y` are in cells. Finding them measures the board, so it is left to whoever needs them. */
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
      const { rows, cols } = surface.size;
      return {
        x: ((clientX - left) / width) * cols,
        y: ((clientY - top) / height) * rows,
        buttons,
      };
    });
  };
  for (const type of ['pointerdown', 'pointermove', 'pointerup'] as const) {
    surface.grid.addEventListener(type, follow, { capture: true, passive: true });
  }
}
