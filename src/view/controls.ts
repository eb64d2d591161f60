import { html, nothing, type TemplateResult } from 'lit';
import { lineIcon } from './art.js';

export const CONTROLS = [
  'new-game',
  'levels',
  'flag-mode',
  'zoom',
  'pause',
  'hint',
  'probabilities',
  'undo',
  'replay',
  'stats',
  'settings',
  'share',
  'editor',
  'help',
] as const;

/** A name in the `controls` attribute. */
export type Control = (typeof CONTROLS)[number];

/** What a button or a key asks for. */
export type Command =
  Exclude<Control, 'zoom'> | 'zoom-in' | 'zoom-out' | 'retry' | 'resume' | 'report';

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
  /** A disabled button stays focusable, so that the focus is never dropped. */
  disabled?: boolean;
}

export function button(options: ButtonOptions): TemplateResult {
  const { part, label, icon, text, pressed, disabled } = options;
  return html`<button
    type="button"
    part="button ${part}"
    class="button ${part}"
    aria-label=${label === text ? nothing : label}
    title=${text ? nothing : label}
    aria-pressed=${pressed ?? nothing}
    aria-disabled=${disabled || nothing}
    @click=${disabled ? nothing : options.onClick}
  >
    ${icon ? lineIcon(icon) : nothing}${text ? html`<span>${text}</span>` : nothing}
  </button>`;
}
