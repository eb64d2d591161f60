import type { CodeError } from '../../replay/code-error.js';
import type { Feature, FeatureContext, SceneFacts } from '../feature.js';
import { CODE_PROBLEMS, takeLink } from '../shared/links.js';
import { copyMessages } from '../shared/messages.js';
import { playCode, readCode, watch } from '../shared/requests.js';
import { isFromThisVisit, recall, remember } from '../shared/tab-memory.js';

/** The invitations that a widget of this page is following, which no other may. */
const joining = new Set<string>();

/** Opens the link in the page's address, while the attribute `links` is set. */
export default (context: FeatureContext): Feature => {
  const { table, configuration, screen, host, use } = context;
  let listening: AbortController | undefined;
  /** A link's replay that the tab remembers for a reload. Autosave keeps a link's game. */
  let remembered: { scene: SceneFacts; key: string } | undefined;

  const memoryKey = () => `${configuration.store.root}replay:${host.id}:${context.number()}`;
  const mayRemember = () => table.config.autosave && table.config.storage;

  async function watchLink(code: string): Promise<void> {
    const key = memoryKey();
    const scene = await watch(context, readCode(context, code), 'player');
    if (scene !== table.shown || !mayRemember()) return;
    remembered = { scene, key };
    remember(key, code);
  }

  async function openLink({ location, history }: Window): Promise<void> {
    const link = takeLink(location.href);
    const isRoom = link?.purpose === 'room' || link?.purpose === 'watch';
    // A room's link is left for another widget of the page, which may have a server.
    if (!link || (isRoom && !table.config.server)) return;
    const setAddress = (from: string, to: string) =>
      location.href === from && history.replaceState(history.state, '', to);
    if (isRoom) {
      if (joining.has(link.whole)) return;
      joining.add(link.whole);
      // The link stays in the address until there is a seat, so that a reload tries again.
      const follow = async () =>
        (await use('together')).followInvitation(`#${link.purpose}=${link.code}`);
      await follow().then(
        () => setAddress(link.whole, link.rest),
        () => undefined,
      );
      return void joining.delete(link.whole);
    }
    // The link leaves the address first, so that no other widget opens it, and a reload does not restart it.
    setAddress(link.whole, link.rest);
    try {
      if (link.purpose === 'game') await playCode(context, link.code, 'player');
      else await watchLink(link.code);
    } catch (error) {
      const problem = CODE_PROBLEMS[(error as CodeError).reason];
      if (problem) screen.showMessage(screen.translator(copyMessages)(problem));
      // A part did not load. With the link back, a reload tries again.
      else setAddress(link.rest, link.whole);
    }
  }

  function watchAgainAfterReload(): void {
    const key = memoryKey();
    const code = !remembered && mayRemember() && recall(key);
    if (!code) return;
    // A failure has been reported.
    if (isFromThisVisit(key)) watchLink(code).catch(() => undefined);
    else remember(key, null);
  }

  return {
    onChange({ type }) {
      if (remembered && remembered.scene !== table.shown)
        remembered = void remember(remembered.key, null);
      const page = table.config.links && table.isConnected && host.ownerDocument.defaultView;
      // An element may have moved to another page without ever being out of one.
      if (type !== 'connect' && Boolean(page) === Boolean(listening)) return;
      listening?.abort();
      listening = undefined;
      if (!page) return;
      const { signal } = (listening = new AbortController());
      page.addEventListener('hashchange', () => void openLink(page), { signal });
      if (takeLink(page.location.href)) void openLink(page);
      else watchAgainAfterReload();
    },
  };
};
