import type { Ref } from 'lit/directives/ref.js';
import type { FeatureScreen } from '../feature.js';

/** The height of the fade at the foot of a box that has more to scroll to. */
const FADE = 24;

/** After the next render, scrolls the widget's own boxes until an element shows. The page stays. */
export async function scrollWithin(
  screen: FeatureScreen,
  element: Ref<HTMLElement>,
): Promise<void> {
  const target = await screen.afterRender(element);
  if (!target) return;
  for (let box = target.parentElement; box; box = box.parentElement) {
    if (box.scrollHeight <= box.clientHeight) continue;
    const [inner, outer] = [target.getBoundingClientRect(), box.getBoundingClientRect()];
    // A host's transform or zoom makes window pixels differ from the box's own.
    const scale = outer.height / box.offsetHeight || 1;
    const below = Math.max(0, inner.bottom + FADE - outer.bottom);
    box.scrollTop += Math.min(inner.top - outer.top, below) / scale;
  }
}
