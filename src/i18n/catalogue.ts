import { BUILT_IN_LOCALES } from './locales.js';
import type { Message } from './message.js';
import type { Messages } from './messages.js';

/** The messages of a language, and the tag whose plural rules they follow. */
export interface Catalogue {
  tag: string;
  messages: Partial<Record<string, Message>>;
}

const added = new Map<string, Partial<Messages>>();
const loaded = new Map<string, Messages>();

/** Hears `change` when a host adds a language or a built-in one arrives. */
export const catalogueChanges = new EventTarget();

/** `zh_Hans_CN` gives `zh`, `zh-hans`, `zh-hans-cn`: from the general to the particular. */
function lineage(tag: string): string[] {
  const subtags = tag.trim().toLowerCase().split(/[-_]/);
  return subtags.map((_, last) => subtags.slice(0, last + 1).join('-'));
}

function isMessage(message: unknown): boolean {
  if (typeof message === 'string') return true;
  const forms = Object(message) as Record<string, unknown>;
  return 'other' in forms && Object.values(forms).every((form) => typeof form === 'string');
}

export function addLocale(tag: string, messages: Partial<Messages>): void {
  // This throws for what is no language tag. Its result may be another spelling than the page's.
  Intl.getCanonicalLocales(tag);
  const key = lineage(tag).pop()!;
  for (const [name, message] of Object.entries(messages)) {
    if (!isMessage(message)) {
      throw new TypeError(`Message "${name}" must be text, or plural forms with "other".`);
    }
  }
  added.set(key, { ...added.get(key), ...messages });
  catalogueChanges.dispatchEvent(new Event('change'));
}

export function provideBuiltIn(language: string, messages: Messages): void {
  loaded.set(language, messages);
  catalogueChanges.dispatchEvent(new Event('change'));
}

/** The built-in language that this tag calls for, if it has yet to load. */
export function missingBuiltIn(tag: string): string | undefined {
  const [language] = lineage(tag);
  return BUILT_IN_LOCALES.has(language) && !loaded.has(language) ? language : undefined;
}

/** All that is known for a tag. An unknown one gives English, whose messages each part brings. */
export function catalogueFor(tag: string): Catalogue {
  const tags = lineage(tag);
  const layers = [loaded.get(tags[0]), ...tags.map((each) => added.get(each))];
  if (tags[0] !== 'en' && !layers.some(Boolean)) return catalogueFor('en');
  const messages = Object.assign({}, ...layers) as Catalogue['messages'];
  // The first call of `Intl` is slow, and the usual tag needs none.
  if (tag === 'en') return { tag, messages };
  try {
    return { tag: Intl.getCanonicalLocales(tags.at(-1))[0], messages };
  } catch {
    // The language is known, but what follows it is malformed.
    return { tag: tags[0], messages };
  }
}
