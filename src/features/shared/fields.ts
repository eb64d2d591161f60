import { html, nothing, type TemplateResult } from 'lit';
import { ref, type Ref } from 'lit/directives/ref.js';
import { button, type ButtonOptions } from '../../view/button.js';

export function textButton(
  text: string,
  onClick: () => void,
  part: string,
  more?: Partial<ButtonOptions>,
): TemplateResult {
  return button({ part: `panel-button ${part}`, label: text, text, onClick, ...more });
}

/** A button that asks for a file. `accept` is as for `<input type="file">`. */
export function fileButton(
  text: string,
  onPick: (file: File) => void,
  part: string,
  accept?: string,
) {
  const pick = (event: Event) => {
    const input = event.target as HTMLInputElement;
    const [file] = input.files!;
    // Otherwise picking the same file again would go unnoticed.
    input.value = '';
    if (file) onPick(file);
  };
  return html`<label part="button panel-button ${part}" class="button panel-button">
    <span>${text}</span>
    <input class="unseen" type="file" accept=${accept ?? nothing} @change=${pick} />
  </label>`;
}

/** A button as wide as the panel, for one entry of a list. `look` is more class names. */
export function choiceButton(
  content: unknown,
  onClick: () => void,
  part: string,
  { look = '', isCurrent = false } = {},
) {
  return html`<button
    type="button"
    part="button panel-button ${part}"
    class="button panel-button choice ${look}"
    aria-current=${isCurrent || nothing}
    @click=${onClick}
  >
    ${content}
  </button>`;
}

export function buttonRow(...buttons: unknown[]): TemplateResult {
  return html`<div class="actions">${buttons}</div>`;
}

/** A paragraph with the class `look`, or nothing if there is no text. */
export function paragraph(look: 'aside' | 'note' | 'notice', text: string | false | undefined) {
  return text ? html`<p class=${look}>${text}</p>` : nothing;
}

/** One entry of a `<dl>`. */
export function definition(term: string, description: unknown): TemplateResult {
  return html`<div>
    <dt>${term}</dt>
    <dd>${description}</dd>
  </div>`;
}

export function checkbox(
  label: string,
  checked: boolean,
  disabled: boolean,
  onChange: (checked: boolean) => void,
): TemplateResult {
  return html`<label class="setting">
    <span>${label}</span>
    <input
      type="checkbox"
      .checked=${checked}
      ?disabled=${disabled}
      @change=${(event: Event) => onChange((event.target as HTMLInputElement).checked)}
    />
  </label>`;
}

export function select<Value>(
  label: string,
  choices: [Value, string][],
  current: Value,
  disabled: boolean,
  onChange: (value: Value) => void,
): TemplateResult {
  const pick = (event: Event) =>
    onChange(choices[(event.target as HTMLSelectElement).selectedIndex][0]);
  return html`<label class="setting">
    <span>${label}</span>
    <select ?disabled=${disabled} @change=${pick}>
      ${choices.map(([value, name]) => html`<option .selected=${value === current}>${name}</option>`)}
    </select>
  </label>`;
}

/** The result of the player's last action. It is no live region, so the caller reads it out. */
export function feedback(target: Ref<HTMLElement>, text: unknown, isProblem = false) {
  const look = isProblem ? 'notice' : 'note';
  return text ? html`<p ${ref(target)} class="feedback ${look}">${text}</p>` : nothing;
}

const COMPOSING = 229;

/** A sandboxed frame blocks form submission, so fields listen for Enter themselves. */
export function onEnter(action: () => void): (event: KeyboardEvent) => void {
  return (event) => {
    // In Safari, only the key code shows that an Enter confirms what an input method composed.
    if (event.key !== 'Enter' || event.isComposing || event.keyCode === COMPOSING) return;
    event.preventDefault();
    action();
  };
}
