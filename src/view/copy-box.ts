import { css, html, nothing } from 'lit';
import { copyMessages } from '../i18n/en/copy.js';
import type { Words } from './words.js';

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
`;

/** Copies text and shows it, so that it can be copied by hand where the clipboard is closed. */
export class CopyBox {
  readonly #announce: (text: string) => void;
  #shown: { text: string; status: string } | null = null;

  /** `announce` reads a text out and renders again. */
  constructor(announce: (text: string) => void) {
    this.#announce = announce;
  }

  async copy(words: Words, text: string): Promise<void> {
    const t = words.language.translator(copyMessages);
    let status = t('copied');
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      status = t('copyYourself');
    }
    this.#shown = { text, status };
    this.#announce(status);
  }

  clear(): void {
    this.#shown = null;
  }

  render(words: Words) {
    if (!this.#shown) return nothing;
    return html`<div part="copied">
      ${this.#shown.status}
      <textarea
        class="copy-box"
        rows="3"
        dir="auto"
        readonly
        aria-label=${words.language.translator(copyMessages)('textToCopy')}
        .value=${this.#shown.text}
        @focus=${(event: Event) => (event.target as HTMLTextAreaElement).select()}
      ></textarea>
    </div>`;
  }
}
