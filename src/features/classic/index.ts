import type { Skin } from '../../view/layer.js';
import type { Feature, FeatureContext } from '../feature.js';
import { pixelFace, pixelIcons } from './pixels.js';
import { segmentDigits } from './segments.js';
import { classicStyles } from './styles.js';

const skin: Skin = { digits: segmentDigits, face: pixelFace, icons: pixelIcons };

/** The classic theme, which most pages never show. */
export default ({ table }: FeatureContext): Feature => ({
  styles: [classicStyles],
  render: () => (table.config.settings.theme === 'classic' ? { skin } : {}),
});
