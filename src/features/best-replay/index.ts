import { encode } from '../../replay/encode.js';
import { readBestTimes } from '../../storage/best-times.js';
import { keepReplay } from '../../storage/replays.js';
import type { Feature, FeatureContext } from '../feature.js';
import { bestReplayMessages } from './messages.js';

/** Stores the replay of a best time. It is a feature of its own, so that a win loads little. */
export default ({ configuration, screen }: FeatureContext): Feature => ({
  onChange(change) {
    if (change.type !== 'end') return;
    const { key, record, standing } = change;
    const { store } = configuration;
    // The time may have been cleared while this part was loading.
    const entry = readBestTimes(store, key).find(({ id }) => id === standing.entry?.id);
    if (!entry || !record || keepReplay(store, entry.id, encode(record))) return;
    // If the time itself was not kept, the result says so.
    if (store.isUpToDate)
      screen.showMessage(screen.words.language.translator(bestReplayMessages)('replayUnsaved'));
  },
});
