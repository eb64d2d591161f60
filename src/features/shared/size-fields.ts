import { html, nothing } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import { isWithin, MAX_SIDE } from '../../engine/grid.js';
import type { BoardSize } from '../../engine/levels.js';
import type { FeatureScreen } from '../feature.js';
import { feedback, onEnter } from './fields.js';
import { panelMessages } from './messages.js';
import { scrollWithin } from './scroll-within.js';

/** Reads digits of any script that an input method may produce for the built-in languages. */
function wholeNumber(text: string): number {
  const digits = text
    .normalize('NFKC')
    .replace(/[٠-٩]/g, (digit) => String(digit.charCodeAt(0) - 0x660));
  // The limits are shown with the language's thousands separator, so the player may type one.
  const isNumber = /^\s*(\d+|\d{1,3}([,.'’٬\s]\d{3})+)\s*$/.test(digits);
  return isNumber ? Number(digits.replace(/\D/g, '')) : NaN;
}

/** Fields for a board's size. What the player typed stays, whatever is wrong with it. */
export function sizeFields<Name extends keyof BoardSize>(
  screen: FeatureScreen,
  first: Record<Name, number>,
  names: Name[],
) {
  const t = screen.translator(panelMessages);
  const fields = names.map((name) => ({
    name,
    text: String(first[name]),
    input: createRef<HTMLElement>(),
  }));
  type Field = (typeof fields)[number];
  const problemLine = createRef<HTMLElement>();
  let shownProblem: { field: Field; text: string } | undefined;

  function check() {
    const size = {} as Record<keyof BoardSize, number>;
    for (const field of fields) {
      const { name } = field;
      const [min, max] = name === 'mines' ? [0, size.rows * size.cols - 1] : [1, MAX_SIDE];
      size[name] = wholeNumber(field.text);
      if (isWithin(size[name], min, max)) continue;
      const text = max ? t('outOfRange', { name: t(name), min, max }) : t('noRoomForMines');
      return { problem: { field, text } };
    }
    return { size };
  }

  /** The size as typed so far, if it is valid. */
  function peek(): Record<Name, number> | undefined {
    const { size } = check();
    if (size) shownProblem = undefined;
    return size;
  }

  /** The size, or `undefined` after pointing out the first field that is out of range. */
  function read(): Record<Name, number> | undefined {
    const { size, problem } = check();
    shownProblem = problem;
    if (!problem) return size;
    screen.say(problem.text);
    void scrollWithin(screen, problemLine);
    void screen.focus(problem.field.input);
    return undefined;
  }

  /** `action` stands after the fields, and Enter in a field calls `onSubmit`. */
  function render(action: unknown, onSubmit: () => void) {
    const input = (field: Field) =>
      html`<label>
        ${t(field.name)}
        <input
          ${ref(field.input)}
          name=${field.name}
          inputmode="numeric"
          autocomplete="off"
          aria-invalid=${shownProblem?.field === field || nothing}
          .value=${field.text}
          @input=${(event: Event) => (field.text = (event.target as HTMLInputElement).value)}
          @keydown=${onEnter(onSubmit)}
        />
      </label>`;
    return html`<div class="fields">${fields.map(input)}${action}</div>
      ${feedback(problemLine, shownProblem?.text ?? '', true)}`;
  }

  return { peek, read, render };
}
