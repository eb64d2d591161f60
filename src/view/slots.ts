import { html, type TemplateResult } from 'lit';

export type SlotName = 'menu' | 'tools' | 'result';

/** The host's own content. Space is reserved only for the slots that it fills. */
export class Slots {
  readonly #host: HTMLElement;
  readonly #onChange: () => void;

  constructor(host: HTMLElement, onChange: () => void) {
    this.#host = host;
    this.#onChange = onChange;
  }

  has(name: SlotName): boolean {
    return [...this.#host.children].some(({ slot }) => slot === name);
  }

  render(name: SlotName, isShown = true): TemplateResult {
    return html`<slot name=${name} ?hidden=${!isShown} @slotchange=${this.#onChange}></slot>`;
  }
}
