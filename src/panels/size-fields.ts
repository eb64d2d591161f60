import { html, nothing, type TemplateResult } from 'lit';
import { isWithin, MAX_SIDE } from '../engine/grid.js';
import type { BoardSize } from '../engine/levels.js';
import { feedback, onEnter } from './controls.js';
import { panelTranslator, type PanelContext } from './panel.js';

type Field = keyof BoardSize;

/** Reads digits of any script that an input method may produce for the built-in languages. */
function wholeNumber(text: string): number {
  const digits = text
    .normalize('NFKC')
    .replace(/[٠-٩]/g, (digit) => String(digit.charCodeAt(0) - 0x660));
  return /^\s*\d+\s*$/.test(digits) ? Number(digits) : NaN;
}

/** Fields for a board's size. What the player typed stays, whatever is wrong with it. */
export class SizeFields<Name extends Field> {
  readonly #context: PanelContext;
  readonly #texts: Map<Name, string>;
  #problem: { name: Name; text: string } | undefined;

  constructor(context: PanelContext, size: Record<Name, number>, names: Name[]) {
    this.#context = context;
    this.#texts = new Map(names.map((name) => [name, String(size[name])]));
  }

  /** The size, or `undefined` after pointing out the first field that is out of range. */
  read(): Record<Name, number> | undefined {
    const t = panelTranslator(this.#context);
    const size = {} as Record<Field, number>;
    this.#problem = undefined;
    for (const [name, text] of this.#texts) {
      const [min, max] = name === 'mines' ? [0, size.rows * size.cols - 1] : [1, MAX_SIDE];
      size[name] = wholeNumber(text);
      if (isWithin(size[name], min, max)) continue;
      this.#problem = { name, text: t('outOfRange', { name: t(name), min, max }) };
      this.#context.announce(this.#problem.text);
      this.#context.show('.feedback');
      this.#context.focus(`[name=${name}]`);
      return undefined;
    }
    return size;
  }

  /** `action` stands after the fields, and Enter in a field calls `onSubmit`. */
  render(action: unknown, onSubmit: () => void): TemplateResult {
    const t = panelTranslator(this.#context);
    const field = ([name, text]: [Name, string]) =>
      html`<label>
        ${t(name)}
        <input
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
      ${feedback(this.#problem?.text ?? '', true)}`;
  }
}
