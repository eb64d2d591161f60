import { DOUBLE_MS } from './mouse.js';

/** How far apart its two presses may be, in CSS pixels. */
const REACH = { mouse: 5, finger: 24 };

/**
 * A control may go away when it is clicked. This keeps the second half of a double click or tap on
 * it from whatever has appeared beneath.
 */
export function guardDoublePresses(root: EventTarget): void {
  let last: { control: Element; x: number; y: number; at: number } | undefined;
  let isSwallowing = false;
  const swallow = (event: Event) => {
    event.preventDefault();
    event.stopPropagation();
  };

  const onPointerDown = (event: PointerEvent) => {
    const { target, clientX, clientY, timeStamp, pointerType } = event;
    const reach = pointerType === 'mouse' ? REACH.mouse : REACH.finger;
    isSwallowing =
      last !== undefined &&
      timeStamp - last.at < DOUBLE_MS &&
      Math.hypot(clientX - last.x, clientY - last.y) <= reach &&
      Boolean((target as Element).closest('[role=grid]'));
    if (!isSwallowing) return;
    last = undefined;
    event.stopPropagation();
  };

  const onClick = (event: MouseEvent) => {
    const { target, clientX: x, clientY: y, timeStamp: at, detail } = event;
    // A click that a key made has no count.
    if (!detail) return;
    const control = (target as Element).closest('button, label, summary');
    const isSecond = detail > 1 && control && last && control !== last.control;
    if (isSwallowing || isSecond) swallow(event);
    else last = control ? { control, x, y, at } : undefined;
    isSwallowing = false;
  };

  root.addEventListener('pointerdown', onPointerDown as EventListener, true);
  root.addEventListener('click', onClick as EventListener, true);
}
