import type { Picture } from '../../session/picture.js';
import type { Words } from '../../view/words.js';
import { endingMessages } from './messages.js';

/** How a challenge went. Empty for a loss, and for a game that was no challenge. */
export function margin(words: Words, { outcome, targets, wasHelped }: Picture): string {
  const timeToBeat = targets?.timeToBeat ?? null;
  if (!outcome?.won || timeToBeat === null) return '';
  const t = words.language.translator(endingMessages);
  const lead = timeToBeat - outcome.elapsedMs;
  const time = words.time(Math.abs(lead));
  if (wasHelped) return t(lead < 0 ? 'slowerWithHelp' : 'fasterWithHelp', { time });
  return t(lead > 0 ? 'timeBeaten' : lead < 0 ? 'timeMissed' : 'timeTied', { time });
}
