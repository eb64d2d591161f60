import { html, nothing, type TemplateResult } from 'lit';
import { button } from '../view/controls.js';
import { CopyBox } from '../view/copy-box.js';
import type { PanelContext } from './panel.js';

/** Path data for the cross that closes a panel or a replay. */
export const CLOSE_ICON = 'M6 6l12 12M18 6L6 18';

export function textButton(text: string, onClick: () => void, part = '', disabled = false) {
  return button({ part: `panel-button ${part}`, label: text, text, onClick, disabled });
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
export function feedback(text: string, isProblem = false) {
  return text ? html`<p class="feedback ${isProblem ? 'notice' : 'note'}">${text}</p>` : nothing;
}

export function createCopyBox(context: PanelContext): CopyBox {
  return new CopyBox((text) => {
    context.announce(text);
    context.show('.panel .copy-box');
  });
}

/** A sandboxed frame blocks form submission, so fields listen for Enter themselves. */
export function onEnter(action: () => void): (event: KeyboardEvent) => void {
  return (event) => {
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    action();
  };
}
