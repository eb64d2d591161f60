import type { Change, Changes, ChangeType } from '../session/changes.js';
import { afterPaint } from './after-paint.js';
import type { Feature, FeatureContext } from './feature.js';
import { lazyImport } from './lazy-import.js';
import { FEATURES, type FeatureName, type Instance, type Registration } from './registry.js';

const REGISTRATIONS = Object.entries(FEATURES) as [FeatureName, Registration][];

/** `isDue` is asked only at these changes and a first move, so that a feature that fails is not fetched at each. */
const PROMPTS: ChangeType[] = ['config', 'open', 'scene', 'end', 'update'];

/** Loads features on first use. One that fails is reported, and tried again on the next use. */
export class Loader {
  /**
   * In the order of the registry, with an empty one for each that has not loaded. So a feature keeps
   * its position when another arrives, and what it shows is not made anew under the player's hand.
   */
  loaded: readonly Feature[] = [];
  readonly #context: FeatureContext;
  readonly #changes: Changes;
  readonly #requests = new Map<FeatureName, Promise<Feature>>();
  readonly #reported = new WeakSet<Promise<Feature>>();
  readonly #instances = new Map<FeatureName, Feature>();
  #cancelFetch: (() => void) | undefined;

  constructor(context: FeatureContext, changes: Changes) {
    this.#context = context;
    this.#changes = changes;
    changes.listen((change) => this.#onChange(change));
  }

  /** The feature, if it has loaded. */
  peek<Name extends FeatureName>(name: Name): Instance<Name> | undefined {
    return this.#instances.get(name) as Instance<Name> | undefined;
  }

  use<Name extends FeatureName>(name: Name): Promise<Instance<Name>> {
    const request = this.#request(name);
    // One failure is one report, however many ask and however many of the parts needed fail.
    if (!this.#reported.has(request)) request.catch((error) => this.reportFailure(name, error));
    this.#reported.add(request);
    return request as Promise<Instance<Name>>;
  }

  reportFailure(name: string, error: unknown): void {
    const { screen, table } = this.#context;
    screen.showMessage(screen.words.t('loadFailed'));
    table.report({ code: 'load', message: `The ${name} part did not load. ${String(error)}` });
  }

  #onChange(change: Change): void {
    for (const feature of this.loaded) feature.onChange?.(change);
    const context = this.#context;
    if (change.type === 'connect' || change.type === 'disconnect') this.#cancelFetch?.();
    if (change.type === 'connect' && this.#dueAfterPaint.length)
      this.#cancelFetch = afterPaint(() => this.#loadUnasked());
    const isFirstMove = change.type === 'move' && change.isFirst;
    if (!PROMPTS.includes(change.type) && !isFirstMove) return;
    for (const [name, { isDue, isDueAtFirstMove, waitsFor }] of REGISTRATIONS) {
      if (isFirstMove && isDueAtFirstMove?.(context)) this.#request(name).catch(() => undefined);
      if (this.#instances.has(name) || !isDue?.(context, change)) continue;
      const arrival = this.#introduce(this.use(name) as Promise<Feature>, change);
      const awaited = waitsFor?.(context, change);
      if (awaited) void context.table.open(() => arrival, 'widget', { waitsFor: awaited });
    }
  }

  get #dueAfterPaint(): FeatureName[] {
    return REGISTRATIONS.flatMap(([name, { isDueAfterPaint }]) =>
      !this.#requests.has(name) && isDueAfterPaint?.(this.#context) ? name : [],
    );
  }

  #loadUnasked(): void {
    for (const name of this.#dueAfterPaint)
      void this.#introduce(this.#request(name), { type: 'update' });
  }

  /** Lets a feature hear the change that it was loaded for. Resolves, to no scenes, once it is ready. */
  async #introduce(request: Promise<Feature>, change: Change): Promise<[]> {
    const feature = await request.catch(() => undefined);
    this.#changes.batch(() => feature?.onChange?.(change));
    await feature?.ready?.();
    return [];
  }

  #request(name: FeatureName): Promise<Feature> {
    if (!this.#requests.has(name)) this.#requests.set(name, this.#load(name));
    return this.#requests.get(name)!;
  }

  async #load(name: FeatureName): Promise<Feature> {
    const { load, needs = [] } = FEATURES[name] as Registration;
    try {
      const [own] = await Promise.all([
        lazyImport(load),
        ...needs.map((each) => this.#request(each as FeatureName)),
      ]);
      const feature = await own.default(this.#context);
      this.#instances.set(name, feature);
      this.loaded = REGISTRATIONS.map(([each]) => this.#instances.get(each) ?? {});
      const { screen } = this.#context;
      screen.hideMessage(screen.words.t('loadFailed'));
      return feature;
    } catch (error) {
      this.#requests.delete(name);
      throw error;
    }
  }
}
