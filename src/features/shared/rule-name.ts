import type { Setup } from '../../engine/setup.js';
import type { FeatureScreen } from '../feature.js';
import { ruleMessages } from './messages.js';

/** The name of a game's rule about guesses, or of its grade. A game as dealt has none. */
export function ruleName(screen: FeatureScreen, { guessing, logic, noGuess }: Setup) {
  const rule = guessing ?? logic ?? (noGuess ? 'noGuess' : undefined);
  return rule && screen.translator(ruleMessages)(rule);
}
