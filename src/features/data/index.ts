import { exportData, importData } from '../../data/transfer.js';
import { Tier } from '../../session/scene.js';
import type { Store } from '../../storage/store.js';
import type { Feature, FeatureContext } from '../feature.js';
import type { Services } from '../services.js';

/** A board that the player has picked on another device takes the place of an untouched one. */
function followChoice({ table, configuration }: FeatureContext, before: unknown): void {
  const { savedChoice } = table.config;
  if (!savedChoice || JSON.stringify(savedChoice) === JSON.stringify(before)) return;
  configuration.choice = savedChoice;
  if (!table.own.isTouched && !table.own.ranking.isResumed) table.close(Tier.own, 'widget');
}

/** Exports and imports the player's data, for every widget of the page that shares it. */
export default (context: FeatureContext): Feature & Services['data'] => {
  /** The widgets on this store, each with its autosave, once every game is stored as it stands. */
  async function widgetsOn(store: Store) {
    const sharesStore = ({ configuration, table }: FeatureContext) =>
      configuration.store === store ||
      (configuration.store.root === store.root && table.config.storage && store.isLasting);
    const widgets = await Promise.all(
      [...new Set([context, ...context.widgets()])]
        .filter(sharesStore)
        .map(async (widget) => ({ widget, saves: await widget.use('saves') })),
    );
    for (const { saves } of widgets) saves.flush();
    return widgets;
  }

  return {
    async exportFrom(store) {
      await widgetsOn(store);
      return exportData(store);
    },

    async importInto(store, data) {
      const widgets = await widgetsOn(store);
      const result = importData(store, data);
      for (const { widget, saves } of widgets) {
        const before = widget.table.config.savedChoice;
        widget.configuration.readStoreAgain();
        followChoice(widget, before);
        await saves.lookAgain();
      }
      return result;
    },
  };
};
