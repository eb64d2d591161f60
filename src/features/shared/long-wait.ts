import { css, html, type TemplateResult } from 'lit';
import { note } from '../../view/note.js';
import type { FeatureScreen } from '../feature.js';
import { waitMessages } from './messages.js';

/** A wait shorter than this shows nothing, so that quick answers do not flicker. */
const PATIENCE_MS = 300;

export const progressStyles = css`
  .note progress {
    display: block;
    width: 100%;
    accent-color: var(--accent);
  }

  .messages progress {
    height: 10px;
  }
`;

/** Says what the player is waiting for, and how far it is, once that has taken a while. */
export class LongWait {
  readonly #screen: FeatureScreen;
  readonly #text: () => string;
  readonly #timer: ReturnType<typeof setTimeout>;
  #isShown = false;
  #share = 0;

  constructor(screen: FeatureScreen, message: keyof typeof waitMessages) {
    this.#screen = screen;
    this.#text = () => screen.translator(waitMessages)(message);
    this.#timer = setTimeout(() => {
      this.#isShown = true;
      screen.say(this.#text());
    }, PATIENCE_MS);
  }

  readonly onProgress = (share: number): void => {
    if (Math.abs(share - this.#share) < 0.01) return;
    this.#share = share;
    if (this.#isShown) this.#screen.update();
  };

  end(): void {
    clearTimeout(this.#timer);
    this.#isShown = false;
    this.#screen.update();
  }

  note(onCancel: () => void): TemplateResult | undefined {
    if (!this.#isShown) return undefined;
    const text = this.#text();
    const progress = html`${text}<progress aria-label=${text} value=${this.#share}></progress>`;
    return note(progress, { action: [this.#screen.words.t('cancel'), onCancel] });
  }
}
