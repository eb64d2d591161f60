import { Coasting } from './coasting.js';
import type { PointerInput } from './pointer-input.js';

/** Until the signal aborts, no finger plays while the page scrolls or another finger is on it. */
export function watchPage(pointers: PointerInput, grid: Element, signal: AbortSignal): void {
  const coasting = new Coasting();
  coasting.listen(grid, signal, (isCoasting) => isCoasting && pointers.endPress());
  pointers.isCoasting = (timeStamp) => coasting.isAt(timeStamp);
  const onFinger = ({ pointerType, isPrimary }: PointerEvent) =>
    pointerType === 'touch' && !isPrimary && pointers.endPress();
  const options = { capture: true, passive: true, signal };
  grid.ownerDocument.addEventListener('pointerdown', onFinger, options);
}
