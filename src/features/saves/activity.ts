import type { Change } from '../../session/changes.js';
import type { FeatureContext } from '../feature.js';

/**
 * Tells a host's script that answers the player from one that runs by itself. The click that
 * brought the widget into the page, as on a route's link, is not one for the widget.
 */
export function watchActivity({ table, host }: FeatureContext) {
  let listening: AbortController | undefined;
  let hasInput = false;

  function onChange({ type }: Change): void {
    if (type !== 'connect' && table.isConnected === Boolean(listening)) return;
    listening?.abort();
    listening = undefined;
    hasInput = false;
    if (!table.isConnected) return;
    const { signal } = (listening = new AbortController());
    for (const name of ['click', 'keydown'])
      host.ownerDocument.addEventListener(name, () => (hasInput = true), { capture: true, signal });
  }

  return { isActing: () => hasInput && navigator.userActivation.isActive, onChange };
}
