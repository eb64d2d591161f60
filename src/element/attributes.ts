import { LitElement, type PropertyDeclaration } from 'lit';
import { attributeName } from '../config/attribute-name.js';
import {
  ATTRIBUTES,
  PROPERTIES,
  type Attributes,
  type GivenValues,
  type Natural,
} from '../config/attributes.js';

/** An attribute's text or its natural type. `null` means that the host has not set it. */
export type Given<Value> = Value | (string & {}) | null | undefined;

type Properties = { [Name in keyof Attributes]: Given<Natural<Name>> };

const PROPERTY_OF = new Map(PROPERTIES.map((name) => [attributeName(name), name]));

/** A list may have been changed in place before it is set again. */
const hasChanged: PropertyDeclaration['hasChanged'] = (value, old) =>
  Array.isArray(value) || value !== old;

/* eslint-disable @typescript-eslint/no-unsafe-declaration-merging, @typescript-eslint/no-empty-object-type -- The class's static block defines these properties. */
export interface AttributedElement extends Properties {}

/**
 * The attributes of `<mine-sweeper>` and their properties. A property reads as what the host set,
 * else `null`; the values in force are in `config`. Nothing is reflected to an attribute.
 *
 * They are not declared to Lit, which would hold back a value that was set before the upgrade until
 * the first render. A move must see that value at once.
 */
export abstract class AttributedElement extends LitElement {
  #given: GivenValues = {};
  /** Attributes that the upgrade has yet to report, and that lose to a property set before it. */
  readonly #overruled = new Set<string>();

  static {
    for (const name of PROPERTIES) {
      Object.defineProperty(this.prototype, name, {
        configurable: true,
        enumerable: true,
        get(this: AttributedElement) {
          return this.#given[name] ?? null;
        },
        set(this: AttributedElement, value: unknown) {
          const old = this.#given[name] ?? null;
          const isUnset = value === '' && !ATTRIBUTES[name].isSwitch;
          this.#given = { ...this.#given, [name]: isUnset ? null : value };
          this.requestUpdate(name, old, { hasChanged });
        },
      });
    }
  }

  /** @internal */
  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...PROPERTY_OF.keys(), 'lang'];
  }

  constructor() {
    super();
    for (const [attribute, name] of PROPERTY_OF) {
      if (this.upgradeProperty(name) && this.hasAttribute(attribute))
        this.#overruled.add(attribute);
    }
  }

  /**
   * What the host has set. It is another object after each change.
   * @internal
   */
  protected get given(): GivenValues {
    return this.#given;
  }

  /** @internal */
  override attributeChangedCallback(name: string, old: string | null, text: string | null): void {
    const property = PROPERTY_OF.get(name);
    if (!property) super.attributeChangedCallback(name, old, text);
    else if (!this.#overruled.delete(name)) this[property] = text;
  }

  /**
   * A subclass finds every property among the changes of the first update, as it does Lit's own.
   * @internal
   */
  protected override performUpdate(): void {
    if (!this.hasUpdated) for (const name of PROPERTIES) this.requestUpdate(name, undefined);
    super.performUpdate();
  }

  /**
   * Passes a value that was set before the upgrade to the setter that it hides, if there is one.
   * @internal
   */
  protected upgradeProperty(name: string): boolean {
    const early = Object.getOwnPropertyDescriptor(this, name);
    return Boolean(
      early && Reflect.deleteProperty(this, name) && Reflect.set(this, name, early.value),
    );
  }
}
