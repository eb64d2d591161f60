import type { ReactiveController, ReactiveElement } from 'lit';
import { lazyImport } from '../../features/lazy-import.js';
import {
  catalogueChanges,
  catalogueFor,
  missingBuiltIn,
  provideBuiltIn,
} from '../../i18n/catalogue.js';
import { Language } from '../../i18n/language.js';
import { BUILT_IN_LOCALES } from '../../i18n/locales.js';
import { Words } from '../../view/words.js';

/** The element and each shadow host above it. */
function hostsOf(element: Element): Element[] {
  const root = element.getRootNode();
  // `instanceof` would miss the shadow roots of another window.
  const host = root.nodeType === Node.DOCUMENT_FRAGMENT_NODE && (root as ShadowRoot).host;
  return host ? [element, ...hostsOf(host)] : [element];
}

/** Keeps the widget's words in the language of the nearest `lang`. */
export class LanguageController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #onFailure: (name: string, error: unknown) => void;
  #listening: AbortController | undefined;
  #tag: string | undefined;
  #words: Words | undefined;

  constructor(host: ReactiveElement, onFailure: (name: string, error: unknown) => void) {
    this.#host = host;
    this.#onFailure = onFailure;
    host.addController(this);
  }

  get words(): Words {
    const nearest = hostsOf(this.#host)
      .map((host) => host.closest('[lang]:not([lang=""])'))
      .find(Boolean);
    const tag = nearest?.getAttribute('lang') ?? 'en';
    if (tag !== this.#tag) {
      this.#tag = tag;
      this.#words = undefined;
      this.#load();
    }
    return (this.#words ??= new Words(new Language(catalogueFor(tag))));
  }

  hostConnected(): void {
    const host = this.#host;
    const { signal } = (this.#listening = new AbortController());
    const refresh = () => {
      this.#words = undefined;
      host.requestUpdate();
    };
    catalogueChanges.addEventListener('change', refresh, { signal });
    addEventListener('online', () => this.#load(), { signal });
    const observer = new MutationObserver(() => host.requestUpdate());
    for (const each of hostsOf(host)) {
      observer.observe(each.getRootNode(), { attributeFilter: ['lang'], subtree: true });
    }
    signal.addEventListener('abort', () => observer.disconnect());
    refresh();
  }

  hostDisconnected(): void {
    this.#listening?.abort();
  }

  /** Fetches the built-in language if it is still missing. English stands in meanwhile. */
  #load(): void {
    const language = missingBuiltIn(this.#tag ?? 'en');
    if (!language) return;
    lazyImport(BUILT_IN_LOCALES.get(language)!).then(
      (module) => provideBuiltIn(language, module.default),
      (error: unknown) => this.#onFailure(`language "${language}"`, error),
    );
  }
}
