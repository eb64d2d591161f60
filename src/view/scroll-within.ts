/** Scrolls the widget's own boxes until `target` shows, and leaves the page where it is. */
export function scrollWithin(target: HTMLElement): void {
  for (let box = target.parentElement; box; box = box.parentElement) {
    if (box.scrollHeight <= box.clientHeight) continue;
    const [inner, outer] = [target.getBoundingClientRect(), box.getBoundingClientRect()];
    // A host's transform or zoom makes window pixels differ from the box's own.
    const scale = outer.height / box.offsetHeight || 1;
    const below = Math.max(0, inner.bottom - outer.bottom);
    box.scrollTop += Math.min(inner.top - outer.top, below) / scale;
  }
}
