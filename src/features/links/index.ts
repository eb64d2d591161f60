import { copyMessages } from '../../i18n/en/copy.js';
import type { CodeError } from '../../replay/code-error.js';
import type { Change } from '../../session/changes.js';
import type { Feature, FeatureContext } from '../feature.js';
import { CODE_PROBLEMS, takeLink } from '../shared/links.js';

type Context = Pick<FeatureContext, 'table' | 'screen' | 'host' | 'replay' | 'followInvitation'>;

/** Opens the link in the page's address, under `links`. */
class Links implements Feature {
  readonly #context: Context;
  #listening: AbortController | undefined;

  constructor(context: Context) {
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
    const { table, screen, replay, followInvitation } = this.#context;
    const link = takeLink(location.href);
    // Another widget of the page may have a server.
    if (!link || (link.purpose === 'room' && !table.config.server)) return;
    // First, so that neither another widget nor a reload opens it again.
    history.replaceState(history.state, '', link.rest);
    try {
      if (link.purpose === 'room') await followInvitation(link.code);
      else await (link.purpose === 'game' ? table.load(link.code, 'shared') : replay(link.code));
    } catch (error) {
      const problem = CODE_PROBLEMS[(error as CodeError).reason];
      if (problem) screen.tell(screen.words.language.translator(copyMessages)(problem));
      // A part did not load, or a room did not answer, which has been told. With the link back, a reload tries again.
      else if (location.href === link.rest) history.replaceState(history.state, '', link.whole);
    }
  }
}

export default (context: Context) => new Links(context);
