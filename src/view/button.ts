import { html, nothing, type TemplateResult } from 'lit';
import { ref, type Ref } from 'lit/directives/ref.js';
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
  /** Makes it a toggle. */
  pressed?: boolean;
  /** Whether what it opens is open. */
  expanded?: boolean;
  /** A disabled button stays focusable, so that the focus is never dropped. */
  disabled?: boolean;
  /** The id of an element that says more about it. */
  describedBy?: string;
  ref?: Ref<HTMLElement>;
}

export function button(options: ButtonOptions): TemplateResult {
  const { part, label, icon, text, pressed, disabled } = options;
  return html`<button
    ${ref(options.ref)}
    type="button"
    part="button ${part}"
    class="button ${part}"
    aria-label=${label === text && !icon ? nothing : label}
    title=${text ? nothing : label}
    aria-describedby=${options.describedBy ?? nothing}
    aria-pressed=${pressed ?? nothing}
    aria-expanded=${options.expanded ?? nothing}
    aria-disabled=${disabled || nothing}
    @click=${disabled ? nothing : options.onClick}
  >
    ${icon ? lineIcon(icon) : nothing}${text ? html`<span>${text}</span>` : nothing}
  </button>`;
}
