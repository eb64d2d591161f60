import { html, nothing, type TemplateResult } from 'lit';
import type { DirectiveResult } from 'lit/directive.js';
import { lineIcon } from './art.js';

export interface ButtonOptions {
  /** More part names, beside `button`. */
  part: string;
  label: string;
  onClick: () => void;
  /** Path data for a line icon. */
  icon?: string;
  /** Visible text. Without it, the button is only its icon. */
  text?: string;
  /** Makes the button a toggle. */
  pressed?: boolean;
  /** For `aria-expanded`, on a button that opens something. */
  expanded?: boolean;
  /** A disabled button stays focusable, so that the focus is never dropped. */
  disabled?: boolean;
  /** An element's id, for `aria-describedby`. */
  describedBy?: string;
  /** Such as Lit's `ref()`, which only features load. */
  directive?: DirectiveResult;
}

export function button(options: ButtonOptions): TemplateResult {
  const { part, label, icon, text, pressed, disabled } = options;
  return html`<button
    ${options.directive}
    type="button"
    part="button ${part}"
    class="button ${part}"
    aria-label=${label === text && !icon ? nothing : label}
    title=${icon ? label : nothing}
    aria-describedby=${options.describedBy ?? nothing}
    aria-pressed=${pressed ?? nothing}
    aria-expanded=${options.expanded ?? nothing}
    aria-disabled=${disabled || nothing}
    @click=${disabled ? nothing : options.onClick}
  >
    ${icon ? lineIcon(icon) : nothing}${text ? html`<span>${text}</span>` : nothing}
  </button>`;
}
