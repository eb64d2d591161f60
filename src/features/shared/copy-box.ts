import { css, html, nothing } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import type { FeatureScreen } from '../feature.js';
import { copyMessages } from './messages.js';
import { scrollWithin } from './scroll-within.js';

export const copyBoxStyles = css`
  .copy-box {
    display: block;
    width: 100%;
    margin: 4px 0 0;
    padding: 6px 8px;
    border: 1px solid var(--muted);
    border-radius: calc(var(--radius) / 2);
    background: var(--background);
    color: inherit;
    font:
      13px/1.35 ui-monospace,
      monospace;
    resize: none;
    field-sizing: content;
    max-height: calc(5lh + 14px);
  }

  /* iOS zooms the page on a field with smaller text. */
  @media (pointer: coarse) {
    .copy-box {
      font-size: 16px;
    }
  }
`;

/** Copies text and shows it, so that it can be copied by hand where the clipboard is blocked. */
export class CopyBox {
  readonly #screen: FeatureScreen;
  readonly #t;
  readonly #box = createRef<HTMLElement>();
  #shown: { text: string; status: string } | null = null;

  constructor(screen: FeatureScreen) {
    this.#screen = screen;
    this.#t = screen.translator(copyMessages);
  }

  /** `remark` is shown and read after the message that the text was copied. */
  async copy(text: string, remark = ''): Promise<void> {
    let status = this.#t('copied');
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      status = this.#t('copyYourself');
    }
    status = `${status} ${remark}`.trim();
    this.#shown = { text, status };
    this.#screen.say(status);
    await scrollWithin(this.#screen, this.#box);
  }

  clear(): void {
    this.#shown = null;
  }

  render() {
    if (!this.#shown) return nothing;
    return html`<div part="copied">
      ${this.#shown.status}
      <textarea
        ${ref(this.#box)}
        class="copy-box"
        rows="3"
        dir="auto"
        readonly
        aria-label=${this.#t('textToCopy')}
        .value=${this.#shown.text}
        @focus=${(event: Event) => (event.target as HTMLTextAreaElement).select()}
      ></textarea>
    </div>`;
  }
}
