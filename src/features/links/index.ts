import { copyMessages } from '../shared/messages.js';
import type { CodeError } from '../../replay/code-error.js';
import type { Change } from '../../session/changes.js';
import type { Feature, FeatureContext } from '../feature.js';
import { CODE_PROBLEMS, takeLink } from '../shared/links.js';
import { playCode, readCode, watch } from '../shared/requests.js';

/** Opens the link in the page's address, under `links`. */
class Links implements Feature {
  readonly #context: FeatureContext;
  #listening: AbortController | undefined;

  constructor(context: FeatureContext) {
    this.#context = context;
  }

  onChange({ type }: Change): void {
    const { table, host } = this.#context;
    const page = table.config.links && table.isConnected && host.ownerDocument.defaultView;
    // An element may have moved to another page without ever being out of one.
    if (type !== 'connect' && Boolean(page) === Boolean(this.#listening)) return;
    this.#listening?.abort();
    this.#listening = undefined;
    if (!page) return;
    const { signal } = (this.#listening = new AbortController());
    page.addEventListener('hashchange', () => void this.#open(page), { signal });
    void this.#open(page);
  }

  async #open({ location, history }: Window): Promise<void> {
    const context = this.#context;
    const { table, screen, use } = context;
    const link = takeLink(location.href);
    // Another widget of the page may have a server.
    if (!link || (link.purpose === 'room' && !table.config.server)) return;
    // The link leaves the address first, so that neither another widget nor a reload opens it again.
    history.replaceState(history.state, '', link.rest);
    try {
      if (link.purpose === 'room') await (await use('together')).followInvitation(link.code);
      else if (link.purpose === 'game') await playCode(context, link.code, 'player');
      else await watch(context, readCode(context, link.code), 'player');
    } catch (error) {
      const problem = CODE_PROBLEMS[(error as CodeError).reason];
      if (problem) screen.showMessage(screen.words.language.translator(copyMessages)(problem));
      // A part did not load, or a room did not answer. With the link back, a reload tries again.
      else if (location.href === link.rest) history.replaceState(history.state, '', link.whole);
    }
  }
}

export default (context: FeatureContext) => new Links(context);
