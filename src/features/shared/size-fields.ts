import { html, nothing, type TemplateResult } from 'lit';
import { createRef, ref, type Ref } from 'lit/directives/ref.js';
import { isWithin, MAX_SIDE } from '../../engine/grid.js';
import type { BoardSize } from '../../engine/levels.js';
import type { FeatureScreen } from '../feature.js';
import { feedback, onEnter, panelTranslator } from './fields.js';

type Field = keyof BoardSize;

/** Reads digits of any script that an input method may produce for the built-in languages. */
function wholeNumber(text: string): number {
  const digits = text
    .normalize('NFKC')
    .replace(/[٠-٩]/g, (digit) => String(digit.charCodeAt(0) - 0x660));
  // Thousands may be set apart as in any of those languages, since the limits are shown so.
  const isNumber = /^\s*(\d+|\d{1,3}([,.'’٬\s]\d{3})+)\s*$/.test(digits);
  return isNumber ? Number(digits.replace(/\D/g, '')) : NaN;
}

/** Fields for a board's size. What the player typed stays, whatever is wrong with it. */
export class SizeFields<Name extends Field> {
  readonly #screen: FeatureScreen;
  readonly #feedback = createRef<HTMLElement>();
  readonly #inputs: Map<Name, Ref<HTMLElement>>;
  readonly #texts: Map<Name, string>;
  #problem: { name: Name; text: string } | undefined;

  constructor(screen: FeatureScreen, size: Record<Name, number>, names: Name[]) {
    this.#screen = screen;
    this.#inputs = new Map(names.map((name) => [name, createRef()]));
    this.#texts = new Map(names.map((name) => [name, String(size[name])]));
  }

  /** The size as typed so far, if it is one. */
  peek(): Record<Name, number> | undefined {
    const { size, problem } = this.#check();
    if (!problem) this.#problem = undefined;
    return problem ? undefined : size;
  }

  /** The size, or `undefined` after pointing out the first field that is out of range. */
  read(): Record<Name, number> | undefined {
    const { size, problem } = this.#check();
    this.#problem = problem;
    if (!problem) return size;
    this.#screen.say(problem.text);
    void this.#screen.scrollTo(this.#feedback);
    void this.#screen.focus(this.#inputs.get(problem.name)!);
    return undefined;
  }

  #check() {
    const t = panelTranslator(this.#screen.words);
    const size = {} as Record<Field, number>;
    for (const [name, text] of this.#texts) {
      const [min, max] = name === 'mines' ? [0, size.rows * size.cols - 1] : [1, MAX_SIDE];
      size[name] = wholeNumber(text);
      if (isWithin(size[name], min, max)) continue;
      return { size, problem: { name, text: t('outOfRange', { name: t(name), min, max }) } };
    }
    return { size, problem: undefined };
  }

  /** `action` stands after the fields, and Enter in a field calls `onSubmit`. */
  render(action: unknown, onSubmit: () => void): TemplateResult {
    const t = panelTranslator(this.#screen.words);
    const field = ([name, text]: [Name, string]) =>
      html`<label>
        ${t(name)}
        <input
          ${ref(this.#inputs.get(name))}
          name=${name}
          inputmode="numeric"
          autocomplete="off"
          aria-invalid=${this.#problem?.name === name || nothing}
          .value=${text}
          @input=${(event: Event) => this.#texts.set(name, (event.target as HTMLInputElement).value)}
          @keydown=${onEnter(onSubmit)}
        />
      </label>`;
    return html`<div class="fields">${[...this.#texts].map(field)}${action}</div>
      ${feedback(this.#feedback, this.#problem?.text ?? '', true)}`;
  }
}
