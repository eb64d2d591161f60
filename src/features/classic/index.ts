import type { Feature, FeatureContext } from '../feature.js';
import { segmentDigits } from './segments.js';
import { classicStyles } from './styles.js';

/** The classic theme, which most pages never show. */
export default ({ table }: FeatureContext): Feature => ({
  styles: [classicStyles],
  render: () => (table.config.settings.theme === 'classic' ? { digits: segmentDigits } : {}),
});
