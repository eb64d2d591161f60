import { html, type TemplateResult } from 'lit';
import { button } from './button.js';

export interface NoteOptions {
  /** With an icon, the label is not shown. */
  action?: [label: string, onClick: () => void, icon?: string] | undefined;
  isProblem?: boolean;
  /** The player must see the note to go on, so even a bare board shows it. */
  isUrgent?: boolean;
  /** The note waits out of sight until the player asks for it. */
  isQuiet?: boolean;
}

/** A sentence or two on the surface, with at most one button. */
export function note(content: unknown, options: NoteOptions = {}): TemplateResult {
  const [label, onClick, icon] = options.action ?? [];
  const look = `${options.isProblem ? 'notice' : ''} ${options.isUrgent ? 'is-urgent' : ''} ${options.isQuiet ? 'is-quiet' : ''}`;
  return html`<div part="note" class="note ${look}">
    <div>${content}</div>
    ${label && onClick && button(icon ? { part: 'note-button primary', label, icon, onClick } : { part: 'note-button', label, text: label, onClick })}
  </div>`;
}
