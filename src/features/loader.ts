import type { Change, ChangeType } from '../session/changes.js';
import type { Feature, FeatureContext } from './feature.js';
import { lazyImport } from './lazy-import.js';
import { FEATURES, type Entry, type FeatureName, type Instance } from './registry.js';

const ENTRIES = Object.entries(FEATURES) as [FeatureName, Entry][];

/** Only these ask whether a feature is due, so one that fails to load is not tried on every move. */
const PROMPTS: ChangeType[] = ['config', 'open', 'visit', 'end', 'update'];

/** Loads features on first use. One that fails is reported, and tried again on the next use. */
export class Loader {
  /** In the order of the registry. */
  loaded: readonly Feature[] = [];
  readonly #context: FeatureContext;
  readonly #onFailure: (name: string, error: unknown) => void;
  readonly #requests = new Map<FeatureName, Promise<Feature>>();
  readonly #reported = new WeakSet<Promise<Feature>>();
  readonly #instances = new Map<FeatureName, Feature>();

  constructor(context: FeatureContext, onFailure: (name: string, error: unknown) => void) {
    this.#context = context;
    this.#onFailure = onFailure;
    context.table.changes.listen((change) => this.#onChange(change));
  }

  /** The feature, if it has loaded. */
  peek<Name extends FeatureName>(name: Name): Instance<Name> | undefined {
    return this.#instances.get(name) as Instance<Name> | undefined;
  }

  use<Name extends FeatureName>(name: Name): Promise<Instance<Name>> {
    const request = this.#request(name);
    // One failure is one report, however many ask and however many of the parts needed fail.
    if (!this.#reported.has(request)) request.catch((error) => this.#onFailure(name, error));
    this.#reported.add(request);
    return request as Promise<Instance<Name>>;
  }

  /** For callers that return no promise. A failure to load has been reported already. */
  whenLoaded(name: FeatureName, work: (feature: Feature) => void): void {
    (this.use(name) as Promise<Feature>).then(work, () => undefined);
  }

  #onChange(change: Change): void {
    for (const feature of this.loaded) feature.onChange?.(change);
    if (!PROMPTS.includes(change.type)) return;
    const { table } = this.#context;
    for (const [name, { isDue, isAwaited }] of ENTRIES) {
      if (this.#instances.has(name) || !isDue?.(table, change, this.#context.host)) continue;
      const introduce = (feature: Feature) => {
        table.changes.batch(() => feature.onChange?.(change));
        return feature.ready;
      };
      const arrival = (this.use(name) as Promise<Feature>).then(introduce, () => undefined);
      const { origin, isTouched, awaited } = table.own;
      const isFresh = change.type !== 'update' && origin === 'attributes' && !isTouched && !awaited;
      if (isFresh && isAwaited?.(this.#context)) table.waitForSave(arrival);
    }
  }

  #request(name: FeatureName): Promise<Feature> {
    if (!this.#requests.has(name)) this.#requests.set(name, this.#load(name));
    return this.#requests.get(name)!;
  }

  async #load(name: FeatureName): Promise<Feature> {
    const { load, needs = [] } = FEATURES[name] as Entry;
    try {
      const [own] = await Promise.all([
        lazyImport(load),
        ...needs.map((each) => this.#request(each as FeatureName)),
      ]);
      const feature = own.default(this.#context);
      this.#instances.set(name, feature);
      this.loaded = ENTRIES.flatMap(([each]) => this.#instances.get(each) ?? []);
      const { screen } = this.#context;
      screen.withdraw(screen.words.t('loadFailed'));
      return feature;
    } catch (error) {
      this.#requests.delete(name);
      throw error;
    }
  }
}
