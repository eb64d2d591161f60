/*
 * What `lit` stands for inside the two bundles: Lit's renderer, under only as much of `LitElement`
 * as the widget uses. It has no reactive properties or controllers, and no bundler can drop the
 * unused methods of a class. The package entries use Lit whole, so they can be subclassed with it.
 */
import { render } from 'lit/html.js';

export { html, nothing, render, svg } from 'lit/html.js';

/** The widget's styles interpolate nothing. */
export function css([cssText]: TemplateStringsArray): { cssText: string } {
  return { cssText };
}

export abstract class LitElement extends HTMLElement {
  static get observedAttributes(): string[] {
    return [];
  }

  hasUpdated = false;
  #isPending = false;
  #enable!: () => void;
  /** Nothing renders before the element is first in a page. */
  #update: Promise<unknown> = new Promise<void>((resolve) => (this.#enable = resolve));

  get updateComplete(): Promise<unknown> {
    return this.#update;
  }

  connectedCallback(): void {
    if (!this.shadowRoot) this.attachShadow({ mode: 'open' });
    this.#enable();
    this.requestUpdate();
  }

  disconnectedCallback(): void {}

  requestUpdate(): void {
    if (this.#isPending) return;
    this.#isPending = true;
    const update = () => {
      try {
        this.scheduleUpdate();
      } catch (error) {
        this.#isPending = false;
        throw error;
      }
      return !this.#isPending;
    };
    this.#update = this.#update.then(update, update);
  }

  protected scheduleUpdate(): void {
    const content = this.render();
    this.#isPending = false;
    render(content, this.shadowRoot!);
    this.hasUpdated = true;
    this.updated();
  }

  protected abstract render(): unknown;
  protected abstract updated(): void;
}
