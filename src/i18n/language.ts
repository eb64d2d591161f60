import type { Catalogue } from './catalogue.js';
import type { Message, Translate } from './message.js';

const RIGHT_TO_LEFT = /^(ar|ckb|dv|fa|he|ps|sd|ug|ur|yi)\b|-Arab/;

/** A page's first use of `Intl` takes longer than drawing Expert, and these can do without. */
const PLAIN_ENGLISH = /^en(-US|-GB)?$/i;

/** Making a format costs far more than using one, so every widget on the page shares them. */
const numberFormats = new Map<string, Intl.NumberFormat>();

/** Writes messages and numbers in one language. */
export class Language {
  readonly tag: string;
  readonly direction: 'ltr' | 'rtl';
  readonly #messages: Catalogue['messages'];

  constructor({ tag, messages }: Catalogue) {
    this.tag = tag;
    this.direction = RIGHT_TO_LEFT.test(tag) ? 'rtl' : 'ltr';
    this.#messages = messages;
  }

  /** Writes a number with exactly this many decimals. */
  number(value: number, decimals = 0, style: 'decimal' | 'percent' = 'decimal'): string {
    if (PLAIN_ENGLISH.test(this.tag)) return englishNumber(value, decimals, style);
    const key = this.tag + decimals + style;
    let format = numberFormats.get(key);
    if (!format) {
      const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
      numberFormats.set(key, (format = new Intl.NumberFormat(this.tag, { style, ...digits })));
    }
    return format.format(value);
  }

  /** A translator for one part's messages, which falls back on the English given. */
  translator<English extends Record<string, Message>>(english: English): Translate<English> {
    return (key, values = {}) => {
      const own = this.#messages[key];
      const message = own ?? english[key];
      const text =
        typeof message === 'string'
          ? message
          : (message[pluralOf(own ? this.tag : 'en', Number(values.count))] ?? message.other);
      return text.replace(/\{(\w+)\}/g, (placeholder, name: string) => {
        const value = values[name] ?? placeholder;
        return typeof value === 'number' ? this.number(value) : value;
      });
    };
  }
}

const pluralRules = new Map<string, Intl.PluralRules>();

function pluralOf(tag: string, count: number): Intl.LDMLPluralRule {
  if (PLAIN_ENGLISH.test(tag)) return Math.abs(count) === 1 ? 'one' : 'other';
  if (!pluralRules.has(tag)) pluralRules.set(tag, new Intl.PluralRules(tag));
  return pluralRules.get(tag)!.select(count);
}

function englishNumber(value: number, decimals: number, style: string): string {
  const isPercent = style === 'percent';
  // Fifteen digits round 14.5% up, though it is a little less in binary.
  const units = Math.round(
    Number((value * 10 ** (decimals + (isPercent ? 2 : 0))).toPrecision(15)),
  );
  const [whole, ...fraction] = (units / 10 ** decimals).toFixed(decimals).split('.');
  return [whole.replace(/\B(?=(\d{3})+$)/g, ','), ...fraction].join('.') + (isPercent ? '%' : '');
}
