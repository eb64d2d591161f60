import type { Feature, FeatureContext } from '../feature.js';
import { playEffect, type Effect } from './effects.js';

/** Picks an effect for each move. */
export default ({ table }: FeatureContext): Feature => ({
  onChange(change) {
    if (change.type !== 'move' || !table.config.settings.sound) return;
    const { status } = table.shown.field;
    const moveEffect: Effect = change.opened > 8 ? 'flood' : change.opened ? 'open' : 'mark';
    playEffect(status === 'won' ? 'win' : status === 'lost' ? 'loss' : moveEffect);
  },
});
