import { html, type TemplateResult } from 'lit';
import { cellKey, commandKey, nameOf, type OwnKeys } from '../../input/keys.js';
import { USUAL_KEYS } from '../../storage/settings.js';
import type { FeatureScreen } from '../feature.js';
import { paragraph } from '../shared/fields.js';
import { moveMessages } from '../shared/messages.js';
import { settingsMessages } from './messages.js';

const LABELS = { openKey: 'doReveal', flagKey: 'doMark', chordKey: 'doChord' } as const;
type Use = keyof typeof LABELS;
const USES = Object.keys(LABELS) as Use[];

/** These keep their usual meaning in the field, or mean nothing alone. */
const PASSING = /^(Tab|Escape|Shift|Control|Alt|AltGraph|Meta|CapsLock|Insert|F\d+)$/;

/**
 * Gives one use a key. If another has that key, the two swap. Returns `undefined` where that would
 * leave no key to open or to flag with.
 */
export function assignKey(keys: OwnKeys, use: Use, name: string): OwnKeys | undefined {
  const { openKey, flagKey, chordKey } = keys;
  const other = USES.find((each) => name && keys[each] === name);
  const next = { openKey, flagKey, chordKey, ...(other && { [other]: keys[use] }), [use]: name };
  return next.openKey && next.flagKey ? next : undefined;
}

/** A field for each of the player's own keys. The key that is pressed in it becomes the one. */
export function keyFields(screen: FeatureScreen, save: (keys: OwnKeys) => void) {
  const t = screen.translator({ ...settingsMessages, ...moveMessages });
  const keyText = (name: string) => (name ? screen.words.key(name) : t('noKey'));
  let remark = '';

  function onKey(event: KeyboardEvent, keys: OwnKeys, use: Use): void {
    if (PASSING.test(event.key) || !nameOf(event)) return;
    event.preventDefault();
    const isReset = event.key === 'Backspace' || event.key === 'Delete';
    const name = isReset ? USUAL_KEYS[use] : nameOf(event);
    const isFree = isReset || [...name].length === 1;
    const next = isFree ? assignKey(keys, use, name) : undefined;
    const hadUse = !isReset && (commandKey(event) ?? cellKey(event, { ...keys, [use]: '' }));
    const isSwap = USES.some((each) => keys[each] === name);
    const key = keyText(name);
    remark = !next ? t('keyRefused', { key }) : hadUse && !isSwap ? t('keyTaken', { key }) : '';
    if (next) save(next);
    screen.say(next ? `${t(LABELS[use])}: ${key}` : '', remark);
  }

  return (keys: OwnKeys): TemplateResult => {
    const field = (use: Use) =>
      html`<label class="setting">
        <span>${t(LABELS[use])}</span>
        <input
          class="key-field"
          name=${use}
          inputmode="none"
          autocomplete="off"
          aria-describedby="keys-help"
          .value=${keyText(keys[use])}
          @keydown=${(event: KeyboardEvent) => onKey(event, keys, use)}
          @input=${(event: Event) => ((event.target as HTMLInputElement).value = keyText(keys[use]))}
        />
      </label>`;
    return html`<p id="keys-help" class="aside">${t('keysHelp')}</p>
      ${USES.map(field)} ${paragraph('note', remark)}`;
  };
}
