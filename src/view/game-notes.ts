import { html } from 'lit';
import type { Command } from '../config/controls.js';
import type { Picture } from '../session/picture.js';
import { button } from './button.js';
import { note } from './note.js';
import type { Words } from './words.js';

type Run = (command: Command) => void;

/** The notes on the start cell and on unsaved results. `message` is on screen, and is not repeated. */
export function gameNotes({ t }: Words, picture: Picture, message: string): unknown[] {
  return [
    picture.mustUseStart && message !== t('useStart') ? note(t('useStart')) : '',
    picture.isUnsaved ? note(t('resultsUnsaved'), { isProblem: true }) : '',
  ];
}

/** The way from a link's game, or a test, back to the player's own. */
export function wayBack({ t }: Words, { behind }: Picture, run: Run): unknown {
  if (!behind) return undefined;
  const label = t('backToGame');
  return html`<div part="waiting" class="waiting">
    <span>${behind.isUnderWay ? t('gameWaits') : ''}</span>
    ${button({ part: 'return-button', label, text: label, onClick: () => run('back') })}
  </div>`;
}

/** The line for a long wait, where the part that would show its progress has itself not loaded. */
export function slowNote({ t }: Words, { awaited }: Picture, run: Run): unknown {
  const label = t(awaited === 'board' ? 'playOrdinary' : 'cancel');
  return note(t('slowLoad'), { action: [label, () => run('give-up-waiting')], isUrgent: true });
}
