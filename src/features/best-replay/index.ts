import { encode } from '../../replay/encode.js';
import { keepReplay } from '../../storage/replays.js';
import type { Feature, FeatureContext } from '../feature.js';

/** Stores the replay of a best time. It is apart from the rest, so that a win loads little. */
export default ({ table, screen }: Pick<FeatureContext, 'table' | 'screen'>): Feature => ({
  onChange(change) {
    if (change.type !== 'end') return;
    const { key, record, standing } = change;
    // The time may have been cleared while this part was loading.
    const entry = table.scorebook.bestTimes(key).find(({ id }) => id === standing.entry?.id);
    if (!entry || !record || keepReplay(table.store, entry.id, encode(record))) return;
    // That the time itself was not kept has been told already.
    if (table.store.isUpToDate) screen.tell(screen.words.t('replayUnsaved'));
  },
});
