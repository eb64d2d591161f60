/* The level menu's one choice about guesses, and the grade that goes with no guessing. */
import { html, nothing } from 'lit';
import { dealingOf, LOGICS, type Dealing, type Logic } from '../../engine/setup.js';
import type { FeatureScreen } from '../feature.js';
import { paragraph, select } from '../shared/fields.js';
import { ruleMessages } from '../shared/messages.js';
import { levelMessages } from './messages.js';

const WAYS = [
  { name: 'asDealt', about: 'aboutAsDealt', noGuess: false, guessing: 'luck' },
  { name: 'noGuess', about: 'aboutNoGuess', noGuess: true, guessing: 'luck' },
  { name: 'fair', about: 'aboutFair', noGuess: false, guessing: 'fair' },
  { name: 'strict', about: 'aboutStrict', noGuess: false, guessing: 'strict' },
] as const;

const GRADES = { easy: 'aboutEasy', medium: 'aboutMedium', hard: 'aboutHard' } as const;

/** It offers only what the host has left to the player. */
export function dealingFields(
  screen: FeatureScreen,
  host: Dealing,
  chosen: Dealing,
  choose: (dealing: Dealing) => void,
): unknown {
  const t = screen.translator({ ...levelMessages, ...ruleMessages });
  const inForce = dealingOf(host, chosen);
  const isSame = (a: Pick<Dealing, 'noGuess' | 'guessing'>, b: typeof a) =>
    a.noGuess === b.noGuess && a.guessing === b.guessing;
  const ways = WAYS.filter((way) => isSame(way, dealingOf(host, { ...way, logic: null })));
  const change = (dealing: Dealing, about: keyof typeof levelMessages | undefined) => {
    choose(dealing);
    if (about) screen.say(t(about));
    screen.update();
  };

  function wayField() {
    const current = ways.find((way) => isSame(way, inForce))!;
    const names = ways.map((way): [typeof way, string] => [way, t(way.name)]);
    const pick = ({ noGuess, guessing, about }: typeof current) =>
      change({ ...chosen, noGuess, guessing }, about);
    return [
      select(t('guesses'), names, current, false, pick),
      paragraph('aside', t(current.about)),
    ];
  }

  function gradeField() {
    const about = (logic: Logic) => (logic === 'any' ? undefined : GRADES[logic]);
    const names = LOGICS.map((logic): [Logic, string] => [
      logic,
      t(logic === 'any' ? 'anyGrade' : logic),
    ]);
    const pick = (logic: Logic) => change({ ...chosen, logic }, about(logic));
    const text = about(inForce.logic);
    return [
      select(t('grade'), names, inForce.logic, false, pick),
      paragraph('aside', text && t(text)),
    ];
  }

  return html`${ways.length > 1 ? wayField() : nothing}
  ${inForce.noGuess && !host.logic ? gradeField() : nothing}`;
}
