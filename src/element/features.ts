import type { Change, Feature } from './feature.js';
import { lazyImport } from './lazy-import.js';
import type { Widget } from './widget.js';

/** Each import is literal, so that bundlers follow it. */
const LOADERS = {
  assist: () => import('./features/assist.js'),
  classic: () => import('./features/classic.js'),
  games: () => import('./features/games.js'),
  bestReplays: () => import('./features/best-replays.js'),
  panels: () => import('./features/panels.js'),
  sound: () => import('./features/sound.js'),
};

type Name = keyof typeof LOADERS;
type Instance<N extends Name> = InstanceType<Awaited<ReturnType<(typeof LOADERS)[N]>>['default']>;
type FeatureModule = { default: new (widget: Widget) => object };

/** Loads features on first use. One that fails is reported, and tried again on the next use. */
export class Features {
  readonly loaded: Feature[] = [];
  readonly #widget: Widget;
  readonly #requests = new Map<Name, Promise<Feature>>();

  constructor(widget: Widget) {
    this.#widget = widget;
  }

  use<N extends Name>(name: N): Promise<Instance<N>> {
    if (!this.#requests.has(name)) this.#requests.set(name, this.#load(name));
    return this.#requests.get(name) as Promise<Instance<N>>;
  }

  /** For callers that return no promise. A failure to load has been reported already. */
  run<N extends Name>(
    name: N,
    work?: (feature: Instance<N>) => unknown,
    onFailure: () => void = () => undefined,
  ): void {
    this.use(name).then(work, onFailure);
  }

  notify(change: Change): void {
    for (const feature of this.loaded) feature.notify?.(change);
  }

  async #load(name: Name): Promise<Feature> {
    const widget = this.#widget;
    try {
      const module = await lazyImport<FeatureModule>(LOADERS[name]);
      const feature = new module.default(widget);
      this.loaded.push(feature);
      widget.host.requestUpdate();
      return feature;
    } catch (error) {
      this.#requests.delete(name);
      widget.loadFailed(name, error);
      throw error;
    }
  }
}
