/*
 * What `lit` stands for inside the two bundles: Lit's renderer, under only as much of `LitElement`
 * as the widget uses. It has no reactive properties or controllers, and no bundler can drop the
 * unused methods of a class. The package entries use Lit whole, so they can be subclassed with it.
 */
import { render } from 'lit/html.js';

export { html, nothing, render, svg } from 'lit/html.js';

interface Styles {
  readonly styleSheet: CSSStyleSheet;
}

/** The widget's styles interpolate nothing. Each sheet is parsed once, on first use. */
export function css([text]: TemplateStringsArray): Styles {
  let sheet: CSSStyleSheet | undefined;
  return {
    get styleSheet() {
      if (!sheet) (sheet = new CSSStyleSheet()).replaceSync(text);
      return sheet;
    },
  };
}

export abstract class LitElement extends HTMLElement {
  declare static styles: Styles[];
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
    if (!this.shadowRoot) {
      const { styles } = this.constructor as typeof LitElement;
      this.attachShadow({ mode: 'open' }).adoptedStyleSheets = styles.map(
        (each) => each.styleSheet,
      );
    }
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
