import type { Command } from '../config/controls.js';
import type { Picture } from '../session/picture.js';
import { note } from './note.js';
import type { Words } from './words.js';

type Run = (command: Command) => void;

/** The notes that a plain game may have. `message` is on screen, and is not repeated. */
export function gameNotes(
  { t }: Words,
  picture: Picture,
  message: string,
  isCovered: boolean,
): unknown[] {
  return [
    picture.mustUseStart && !isCovered && message !== t('useStart') ? note(t('useStart')) : '',
    picture.isUnsaved ? note(t('resultsUnsaved'), { isProblem: true }) : '',
  ];
}

/** The line for a long wait, where the part that would show its progress has itself not loaded. */
export function slowNote({ t }: Words, { awaited }: Picture, run: Run): unknown {
  const label = t(awaited === 'board' ? 'playOrdinary' : 'cancel');
  return note(t('slowLoad'), { action: [label, () => run('give-up-waiting')], isUrgent: true });
}
