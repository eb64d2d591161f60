import { html, nothing, type TemplateResult } from 'lit';
import { ref, type Ref } from 'lit/directives/ref.js';
import { panelMessages } from './messages.js';
import type { Translate } from '../../i18n/message.js';
import { button, type ButtonOptions } from '../../view/button.js';
import type { Words } from '../../view/words.js';

export function panelTranslator(words: Words): Translate<typeof panelMessages> {
  return words.language.translator(panelMessages);
}

export function textButton(
  text: string,
  onClick: () => void,
  part: string,
  more?: Partial<ButtonOptions>,
): TemplateResult {
  return button({ part: `panel-button ${part}`, label: text, text, onClick, ...more });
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

/** What came of the player's last action. It is read out separately, by the status region. */
export function feedback(target: Ref<HTMLElement>, text: string, isProblem = false) {
  const look = isProblem ? 'notice' : 'note';
  return text ? html`<p ${ref(target)} class="feedback ${look}">${text}</p>` : nothing;
}

/** A sandboxed frame blocks form submission, so fields listen for Enter themselves. */
export function onEnter(action: () => void): (event: KeyboardEvent) => void {
  return (event) => {
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    action();
  };
}
