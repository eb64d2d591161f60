import { isField } from '../../input/fields.js';
import { consume } from '../../input/grid-keys.js';

const LINE = 40;

/** Scrolls the panel's body, wherever in the panel the focus is. Returns whether the key was used. */
export function scrollByKey(event: KeyboardEvent, body: HTMLElement): boolean {
  const page = body.clientHeight - LINE;
  const steps: Partial<Record<string, number>> = {
    ArrowUp: -LINE,
    ArrowDown: LINE,
    PageUp: -page,
    PageDown: page,
    Home: -body.scrollHeight,
    End: body.scrollHeight,
  };
  const step = steps[event.key];
  const target = event.target as Element;
  const hasOwnUse = isField(target) && !target.matches('[type=checkbox], [type=file]');
  if (step === undefined || hasOwnUse || event.altKey) return false;
  consume(event);
  body.scrollTop += step;
  return true;
}
