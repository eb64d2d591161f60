import { consume } from '../../input/grid-keys.js';
import { EditorPanel } from '../../panels/editor.js';
import { panelFrame } from '../../panels/frame.js';
import { HelpPanel } from '../../panels/help.js';
import { LevelsPanel } from '../../panels/levels.js';
import type { Panel, PanelContext } from '../../panels/panel.js';
import { SettingsPanel } from '../../panels/settings.js';
import { SharePanel } from '../../panels/share.js';
import { StatsPanel } from '../../panels/stats.js';
import { panelStyles } from '../../panels/styles/index.js';
import type { Session } from '../../session/session.js';
import { copyBoxStyles } from '../../view/copy-box.js';
import type { Extras } from '../../view/shell-model.js';
import { offers } from '../commands.js';
import type { Change, Feature } from '../feature.js';
import type { Widget } from '../widget.js';
import { createPanelContext } from './panel-context.js';

export type PanelName = 'levels' | 'settings' | 'stats' | 'help' | 'share' | 'editor';

const PANELS: Record<PanelName, new (context: PanelContext) => Panel> = {
  levels: LevelsPanel,
  settings: SettingsPanel,
  stats: StatsPanel,
  help: HelpPanel,
  share: SharePanel,
  editor: EditorPanel,
};

interface OpenPanel {
  name: PanelName;
  panel: Panel;
  opener: Element | null;
  /** The game that was paused for the panel, and goes on after it. */
  paused?: Session;
}

/** Opens one panel at a time over the game. It takes the focus and gives it back. */
export default class Panels implements Feature {
  readonly styles = [...panelStyles, copyBoxStyles];
  readonly #widget: Widget;
  readonly #context: PanelContext;
  #open: OpenPanel | undefined;

  constructor(widget: Widget) {
    this.#widget = widget;
    this.#context = createPanelContext(widget, (then) => this.#close(then));
  }

  open(name: PanelName): void {
    const { host } = this.#widget;
    // Much may have happened while this part was loading.
    if (this.#open || !this.#canShow(name)) return;
    const opener = host.shadowRoot!.activeElement;
    this.#open = { name, panel: new PANELS[name](this.#context), opener };
    this.#context.focus('.panel');
    this.#pauseGame(this.#open);
  }

  notify(change: Change): void {
    const open = this.#open;
    if (!open) return;
    // The host may take the control away, or have the game go on, under an open panel.
    if (!this.#canShow(open.name) || change === 'resume' || change === 'replay') {
      this.#close(() => undefined);
    } else this.#pauseGame(open);
  }

  render(): Extras {
    const open = this.#open;
    return { panel: open && panelFrame(this.#context, open.name, open.panel, () => this.#close()) };
  }

  claimKey(event: KeyboardEvent): boolean {
    if (!this.#open) return false;
    if (event.key === 'Escape') {
      consume(event);
      this.#close();
    }
    return true;
  }

  #canShow(name: PanelName): boolean {
    return this.#widget.host.isConnected && offers(this.#widget, name);
  }

  /** No clock runs under a panel, not even that of a game that starts there, as a no-guess one may. */
  #pauseGame(open: OpenPanel): void {
    const { play, status } = this.#widget;
    if (status !== 'playing') return;
    open.paused = play.session;
    play.apply('pause');
  }

  /** `then` is what the player asked for. Without it, a game that the panel paused goes on. */
  #close(then?: () => void): void {
    const { host, play, screen } = this.#widget;
    const { panel, opener, paused } = this.#open ?? {};
    panel?.close?.();
    this.#open = undefined;
    screen.returnFocusTo(opener ?? null);
    host.requestUpdate();
    if (then) then();
    else if (paused === play.session) play.apply('resume');
  }
}
