import type { Change } from '../../session/changes.js';
import type { FeatureContext } from '../feature.js';

/**
 * Tells a host's script that answers the player from one that runs by itself. The click that
 * brought the widget into the page, as on a route's link, is not one for the widget.
 */
export function watchActivity({ table, host }: FeatureContext) {
  let listening: AbortController | undefined;
  let hasInput = false;

  function listen(): void {
    listening?.abort();
    hasInput = false;
    if (!table.isConnected) return;
    const { signal } = (listening = new AbortController());
    for (const type of ['click', 'keydown'])
      host.ownerDocument.addEventListener(type, () => (hasInput = true), { capture: true, signal });
  }

  listen();
  return {
    isActing: () => hasInput && navigator.userActivation.isActive,
    onChange: ({ type }: Change) =>
      void ((type === 'connect' || type === 'disconnect') && listen()),
  };
}
