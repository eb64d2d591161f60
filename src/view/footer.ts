import { html, type TemplateResult } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';

/** The room for results, hints and notes. Its size is fixed, and what does not fit scrolls. */
export class Footer {
  readonly #room = createRef<HTMLElement>();
  #label = '';
  #text = '';

  render(label: string, content: unknown): TemplateResult {
    this.#label = label;
    return html`<div ${ref(this.#room)} part="footer" class="footer">
      <div class="messages">${content}</div>
    </div>`;
  }

  /** Call after each render. */
  update(): void {
    const room = this.#room.value;
    if (!room || room.textContent === this.#text) return;
    const isFirst = !this.#text;
    this.#text = room.textContent;
    // Measuring forces a layout. The end of a game has enough to do, so there it waits.
    if (isFirst || room.querySelector('.note, .notice')) this.#measure(room);
    else setTimeout(() => this.#measure(room));
  }

  #measure(room: HTMLElement): void {
    // They are read from their start. Keys must reach whatever is left to scroll to.
    const scrolls = room.scrollHeight > room.clientHeight + 1;
    if (scrolls && !room.matches(':focus-within')) room.scrollTop = 0;
    const attributes = { tabindex: '0', role: 'group', 'aria-label': this.#label };
    for (const [name, value] of Object.entries(attributes)) {
      if (scrolls) room.setAttribute(name, value);
      else if (!room.matches(':focus')) room.removeAttribute(name);
    }
  }
}
