import { html, type TemplateResult } from 'lit';
import type { DirectiveResult } from 'lit/directive.js';
import { button } from './button.js';

export interface NoteOptions {
  /** With an icon, the label is not shown. */
  action?: [label: string, onClick: () => void, icon?: string] | undefined;
  isProblem?: boolean;
  /** The player must see the note to go on, so even a bare board shows it. */
  isUrgent?: boolean;
  /** Such as Lit's `ref()`, which only features load. */
  directive?: DirectiveResult;
}

/** A line under the board, with at most one button. */
export function note(content: unknown, options: NoteOptions = {}): TemplateResult {
  const [label, onClick, icon] = options.action ?? [];
  const look = `${options.isProblem ? 'notice' : ''} ${options.isUrgent ? 'is-urgent' : ''} ${label ? 'has-action' : ''}`;
  return html`<div ${options.directive} part="note" class="note ${look}">
    <div>${content}</div>
    ${label && onClick && button(icon ? { part: 'note-button primary', label, icon, onClick } : { part: 'note-button', label, text: label, onClick })}
  </div>`;
}
