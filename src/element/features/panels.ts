import { consume } from '../../input/grid-keys.js';
import { panelFrame } from '../../panels/frame.js';
import { HelpPanel } from '../../panels/help.js';
import { LevelsPanel } from '../../panels/levels.js';
import type { Panel, PanelContext } from '../../panels/panel.js';
import { SettingsPanel } from '../../panels/settings.js';
import { SharePanel } from '../../panels/share.js';
import { StatsPanel } from '../../panels/stats.js';
import { panelStyles } from '../../panels/styles.js';
import type { Session } from '../../session/session.js';
import { copyBoxStyles } from '../../view/copy-box.js';
import type { Extras } from '../../view/shell-model.js';
import { offers } from '../commands.js';
import type { Change, Feature } from '../feature.js';
import type { Widget } from '../widget.js';
import { createPanelContext } from './panel-context.js';

export type PanelName = 'levels' | 'settings' | 'stats' | 'help' | 'share' | 'editor';

const PANELS: Partial<Record<PanelName, new (context: PanelContext) => Panel>> = {
  levels: LevelsPanel,
  settings: SettingsPanel,
  stats: StatsPanel,
  help: HelpPanel,
  share: SharePanel,
};

interface OpenPanel {
  name: PanelName;
  panel: Panel;
  opener: Element | null;
  /** The game that was paused for the panel, and goes on after it. */
  paused: Session | null;
}

/** Opens one panel at a time over the game. It takes the focus and gives it back. */
export default class Panels implements Feature {
  readonly styles = [panelStyles, copyBoxStyles];
  readonly #widget: Widget;
  readonly #context: PanelContext;
  #open: OpenPanel | undefined;

  constructor(widget: Widget) {
    this.#widget = widget;
    this.#context = createPanelContext(widget, (then) => this.#close(then));
  }

  open(name: PanelName): void {
    const { host, play } = this.#widget;
    const Content = PANELS[name];
    if (this.#open || !Content) return;
    const opener = host.shadowRoot!.activeElement;
    const { session } = play;
    const paused = this.#widget.status === 'playing' ? session : null;
    this.#open = { name, panel: new Content(this.#context), opener, paused };
    this.#context.focus('.panel');
    play.apply('pause');
  }

  notify(change: Change): void {
    // The host may take the control away, or have the game go on, under an open panel.
    const open = this.#open;
    if (open && (!offers(this.#widget, open.name) || change === 'resume' || change === 'replay')) {
      this.#close(() => undefined);
    }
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

  /** `then` is what the player asked for. Without it, a game that the panel paused goes on. */
  #close(then?: () => void): void {
    const { host, play, screen } = this.#widget;
    const { opener, paused } = this.#open ?? {};
    this.#open = undefined;
    screen.returnFocusTo(opener ?? null);
    host.requestUpdate();
    if (then) then();
    else if (paused === play.session) play.apply('resume');
  }
}
