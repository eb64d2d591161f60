import { PANELS, type PanelName } from '../config/controls.js';
import type { Table } from '../session/table.js';
import type { Feature, FeatureContext, FeatureScreen, Intent } from './feature.js';
import { Loader } from './loader.js';
import type { FeatureName } from './registry.js';
import { Numbering } from './shared/numbering.js';

const numbering = new Numbering();

/** The widgets that are in the page. */
const widgets = new Set<FeatureContext>();

/** Gives one widget's features their context, and runs the controls that belong to them. */
export class Features {
  readonly context: FeatureContext;
  readonly loader: Loader;
  /** Aborts if the host closes the panel, or asks for another, before its own has loaded. */
  #panelRequest: AbortController | undefined;

  constructor(table: Table, screen: FeatureScreen, host: FeatureContext['host']) {
    let taken: ReturnType<Numbering['take']> | undefined;
    table.changes.listen(({ type }) => {
      if (type === 'connect') {
        taken ??= numbering.take(host.id, host);
        widgets.add(this.context);
      } else if (type === 'disconnect') {
        taken = void taken?.release();
        widgets.delete(this.context);
      }
    });
    this.context = {
      table,
      configuration: table.configuration,
      screen,
      host,
      use: ((name) => this.loader.use(name)) as FeatureContext['use'],
      reportFailure: (part, error) => this.loader.reportFailure(part, error),
      run: (name) => this.confirm(name, () => this.run(name)),
      confirm: (intent, proceed) => this.confirm(intent, proceed),
      closePanel: () => this.closePanel(),
      widgets: () => widgets,
      number: () => taken?.number,
    };
    this.loader = new Loader(this.context, table.changes);
  }

  /** The player used the control of this name. */
  run(name: FeatureName): void {
    const signal = this.context.table.signal();
    // A failure to load has been reported.
    (this.loader.use(name) as Promise<Feature>).then(
      (feature) => (feature.panel ? this.#showPanel(name, feature, signal) : feature.run?.(signal)),
      () => undefined,
    );
  }

  /** For the host, whatever `controls` says. `arrival` resolves once the element is in its page. */
  async openPanel(name: PanelName, arrival: unknown): Promise<void> {
    if (!PANELS.includes(name)) {
      throw new RangeError(`The panels are ${PANELS.join(', ')}; not "${String(name)}".`);
    }
    this.#panelRequest?.abort();
    const { signal } = (this.#panelRequest = new AbortController());
    const [feature] = await Promise.all([this.loader.use(name), arrival]);
    if (!signal.aborted) this.#showPanel(name, feature, this.context.table.signal(), true);
  }

  closePanel(): void {
    this.#panelRequest?.abort();
    this.loader.peek('dialog')?.close();
  }

  confirm(intent: Intent, proceed: () => void): void {
    if (!this.loader.loaded.some((feature) => feature.intercept?.(intent, proceed))) proceed();
  }

  #showPanel(name: string, feature: Feature, signal: AbortSignal, isHosts = false): void {
    this.loader.peek('dialog')!.open(name, (close) => feature.panel!(close, signal), isHosts);
  }
}
