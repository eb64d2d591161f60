import { segmentDigits } from '../../view/segments.js';
import type { Extras } from '../../view/shell-model.js';
import { classicStyles } from '../../view/styles/classic.js';
import type { Feature } from '../feature.js';
import type { Widget } from '../widget.js';

/** The classic theme, which most pages never show. */
export default class Classic implements Feature {
  readonly styles = [classicStyles];
  readonly #widget: Widget;

  constructor(widget: Widget) {
    this.#widget = widget;
  }

  render(): Extras {
    return this.#widget.options.settings.theme === 'classic' ? { digits: segmentDigits } : {};
  }
}
