import type { CodeError } from '../../replay/code-error.js';
import type { Feature, FeatureContext } from '../feature.js';
import { CODE_PROBLEMS, takeLink } from '../shared/links.js';
import { copyMessages } from '../shared/messages.js';
import { playCode, readCode, watch } from '../shared/requests.js';

async function openLink(context: FeatureContext, { location, history }: Window): Promise<void> {
  const { table, screen, use } = context;
  const link = takeLink(location.href);
  // A room's link is left for another widget of the page, which may have a server.
  if (!link || (link.purpose === 'room' && !table.config.server)) return;
  // The link leaves the address first, so that neither another widget nor a reload opens it again.
  history.replaceState(history.state, '', link.rest);
  try {
    if (link.purpose === 'room') await (await use('together')).followInvitation(link.code);
    else if (link.purpose === 'game') await playCode(context, link.code, 'player');
    else await watch(context, readCode(context, link.code), 'player');
  } catch (error) {
    const problem = CODE_PROBLEMS[(error as CodeError).reason];
    if (problem) screen.showMessage(screen.translator(copyMessages)(problem));
    // A part did not load, or a room did not answer. With the link back, a reload tries again.
    else if (location.href === link.rest) history.replaceState(history.state, '', link.whole);
  }
}

/** Opens the link in the page's address, while the attribute `links` is set. */
export default (context: FeatureContext): Feature => {
  const { table, host } = context;
  let listening: AbortController | undefined;
  return {
    onChange({ type }) {
      const page = table.config.links && table.isConnected && host.ownerDocument.defaultView;
      // An element may have moved to another page without ever being out of one.
      if (type !== 'connect' && Boolean(page) === Boolean(listening)) return;
      listening?.abort();
      listening = undefined;
      if (!page) return;
      const { signal } = (listening = new AbortController());
      page.addEventListener('hashchange', () => void openLink(context, page), { signal });
      void openLink(context, page);
    },
  };
};
