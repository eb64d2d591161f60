/* The mode and the board of a room's next round. */
import { html, type TemplateResult } from 'lit';
import type { ChangeOutcome } from '../../room/client/pending-changes.js';
import { MAX_ROOM_SIDE, MODES, SEATS, type RoomSettings } from '../../room/protocol.js';
import { buttonRow, textButton } from '../shared/fields.js';
import type { RoomScene } from './scene.js';

/** For the developer. The player is told in `refusals.ts`. */
export const OBJECTIONS: Record<NonNullable<ChangeOutcome>, string> = {
  countdown: 'A round is about to begin.',
  'too-many': `Co-op is for up to ${SEATS.coop} players.`,
  'too-large': `A room's board is at most ${MAX_ROOM_SIDE}×${MAX_ROOM_SIDE}.`,
  'no-board': 'No board of that size with that many mines could be made without a guess.',
  busy: 'The server is at its limit. Try again later.',
  fixed: "This room's rules were set by its host.",
  overtaken: 'Another board was chosen meanwhile.',
  left: 'The player has left the room.',
};

/** What is wrong with a host's settings, if anything. */
export function checkSettings(given: object): string | undefined {
  for (const [name, value] of Object.entries(given) as [string, never][]) {
    const least = name === 'mines' ? 0 : 1;
    const text = String(value);
    if (name === 'mode') {
      if (!MODES.includes(value)) return `The modes are ${MODES.join(' and ')}; not "${text}".`;
    } else if (!['rows', 'cols', 'mines'].includes(name))
      return `The settings are mode, rows, cols and mines; not "${name}".`;
    else if (!Number.isSafeInteger(value) || value < least)
      return `${name} must be a whole number from ${least}; not the ${typeof value} ${text}.`;
  }
  return undefined;
}

export function settingsName({ t, words }: RoomScene, settings: RoomSettings): string {
  return `${t(settings.mode)} · ${words.boardName(settings)}`;
}

/** Who made the latest change, or that a round was called off. It lasts until the next begins. */
export function changeLine(room: RoomScene): string {
  const { notice, next } = room.state;
  if (!notice) return '';
  if (notice.type === 'called-off') return `${room.t('movesLost')} ${room.t('calledOff')}`;
  return room.t('changedBy', { name: room.nameOf(notice.by), choice: settingsName(room, next) });
}

export function modeChoice({ t, state, controls }: RoomScene): TemplateResult {
  const { mode: chosen } = state.next;
  const buttons = MODES.map((mode) =>
    textButton(t(mode), () => controls.choose({ mode }), `${mode}-button`, {
      pressed: mode === chosen,
    }),
  );
  return html`<div class="modes">${buttonRow(buttons)}</div>
    <p class="aside">${t(`${chosen}About`)}</p>`;
}
