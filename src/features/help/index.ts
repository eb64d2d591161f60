import { html, nothing, type TemplateResult } from 'lit';
import { offers, type Command } from '../../config/controls.js';
import type { Device } from '../../view/screen.js';
import type { Feature, FeatureContext } from '../feature.js';
import { exampleBoard, exampleStyles } from '../shared/example-board.js';
import { definition } from '../shared/fields.js';
import { moveMessages } from '../shared/messages.js';
import { helpMessages } from './messages.js';
import { helpStyles } from './styles.js';

/** A row in a table of controls. It is left out if the widget does not offer `needs`. */
type Line = [what: string, how: unknown, needs?: Command];

const DEVICES: Device[] = ['mouse', 'touch', 'keyboard'];

function keyCaps(...names: string[]): TemplateResult[] {
  return names.map((name) => html`<kbd>${name}</kbd> `);
}

function linesByDevice({ table, screen }: FeatureContext): Record<Device, Line[]> {
  const { words } = screen;
  const t = screen.translator({ ...helpMessages, ...moveMessages });
  const { chording, openKey, flagKey, chordKey } = table.config.settings;
  const own = (...names: string[]) =>
    keyCaps(...names.filter(Boolean).map((name) => words.key(name)));
  /** The usual keys, but for those that the player has given another use. */
  const keys = (...names: string[]) =>
    keyCaps(...names.filter((name) => ![openKey, flagKey, chordKey].includes(name.toLowerCase())));
  const clickChords = chording === 'click' ? html`${t('byClickNumber')}<br />` : '';
  return {
    mouse: [
      [t('doReveal'), t('byClick')],
      [t('doMark'), t('byRightClick')],
      [t('doChord'), [clickChords, t('byBothButtons')]],
    ],
    touch: [
      [t('doReveal'), t('byTap')],
      [t('doMark'), t('byHold')],
      [t('doChord'), t('byTapNumber')],
      [t('doSwap'), words.t('flagMode'), 'flag-mode'],
      [t('doZoom'), t('byPinch'), 'zoom-in'],
    ],
    keyboard: [
      [t('doMove'), keys(t('keyArrows'), 'Home', 'End', 'PgUp', 'PgDn')],
      [t('doReveal'), own('enter', openKey)],
      [t('doChord'), own('enter', openKey, chordKey)],
      [t('doMark'), own(flagKey)],
      [t('doFrontier'), keys('J', 'K')],
      [t('doAround'), keys('A')],
      [t('doReport'), keys('S')],
      [words.t('hint'), keys('H'), 'hint'],
      [words.t('probabilities'), keys('O'), 'probabilities'],
      [words.t('undo'), keys('U'), 'undo'],
      [words.t('pause'), keys('P'), 'pause'],
      [words.t('newGame'), keys('N', 'F2'), 'new-game'],
      [t('doZoom'), keys('+', '−'), 'zoom-in'],
      [words.t('help'), keys('?')],
    ],
  };
}

/** The rules, and the controls of each device. Those of `inUse` come first, and are unfolded. */
function helpBody(context: FeatureContext, inUse: Device): TemplateResult {
  const t = context.screen.translator(helpMessages);
  const lines = linesByDevice(context);
  const isOffered = ([, , needs]: Line) => !needs || offers(context.table.config, needs);
  const section = (device: Device) =>
    html`<details ?open=${device === inUse}>
      <summary>${t(device)}</summary>
      <dl class="controls">
        ${lines[device].filter(isOffered).map(([what, how]) => definition(what, how))}
      </dl>
    </details>`;
  const together = html`<details>
    <summary>${context.screen.words.t('together')}</summary>
    <p>${t('helpInvite')}</p>
    <p>${t('helpRounds')}</p>
  </details>`;
  return html`<p>${t('ruleGoal')} ${t('ruleNumbers')}</p>
    ${exampleBoard((row, col) => (!row && col === 1 ? 'ringed' : ''))}
    <p>${t('ruleExample')}</p>
    <p>${t('ruleChord')}</p>
    ${[inUse, ...DEVICES.filter((device) => device !== inUse)].map(section)}
    ${offers(context.table.config, 'together') ? together : nothing}
    <p class="aside">${t('ruleFigures')}</p>`;
}

export default (context: FeatureContext): Feature => ({
  styles: [exampleStyles, helpStyles],
  panel() {
    // The device is read once, or a press of Tab would reorder the sections under the player.
    const { device } = context.screen;
    return { title: () => context.screen.words.t('help'), render: () => helpBody(context, device) };
  },
});
