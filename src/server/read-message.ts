import * as v from 'valibot';
import { MAX_NAME_LENGTH } from '../engine/player-name.js';
import { MAX_ROOM_SIDE, MODES, PROTOCOL, type ClientMessage } from '../room/protocol.js';
import { Refused } from './refusals.js';

export const whole = (min: number, max = Number.MAX_SAFE_INTEGER) =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

const LAST_CELL = MAX_ROOM_SIDE ** 2 - 1;
const cell = whole(0, LAST_CELL);
// A character may take two code units.
const name = v.pipe(v.string(), v.maxLength(2 * MAX_NAME_LENGTH));
const numbered = { seq: whole(1), round: whole(0) };
const credentials = {
  protocol: v.literal(PROTOCOL),
  secret: v.pipe(v.string(), v.minLength(22), v.maxLength(64)),
  attempt: whole(1),
  name,
};

const settings = { mode: v.picklist(MODES), rows: whole(1), cols: whole(1), mines: whole(0) };
const someSettings = v.object({
  mode: v.exactOptional(settings.mode),
  rows: v.exactOptional(settings.rows),
  cols: v.exactOptional(settings.cols),
  mines: v.exactOptional(settings.mines),
});

const MESSAGE = v.variant('type', [
  v.object({ type: v.literal('reveal'), cell, ...numbered }),
  v.object({ type: v.literal('flag'), cell, isOn: v.boolean(), ...numbered }),
  v.object({
    type: v.literal('chord'),
    cell,
    cells: v.pipe(v.array(cell), v.maxLength(8)),
    ...numbered,
  }),
  v.object({ type: v.literal('point'), cell: whole(-1, LAST_CELL) }),
  v.object({ type: v.literal('ping') }),
  v.object({ type: v.picklist(['ready', 'give-up']), isOn: v.boolean(), ...numbered }),
  v.object({ type: v.picklist(['start', 'play-on']), ...numbered }),
  v.object({ type: v.literal('configure'), settings: someSettings, ...numbered }),
  v.object({ type: v.literal('name'), name, ...numbered }),
  v.object({ type: v.literal('leave') }),
  v.object({ type: v.literal('join'), room: v.string(), ...credentials }),
  v.object({ type: v.literal('watch'), room: v.string(), protocol: credentials.protocol }),
  v.object({ type: v.literal('create'), ...settings, ...credentials }),
]);

const OTHER_PROTOCOL = v.object({ protocol: v.pipe(v.number(), v.notValue(PROTOCOL)) });

/** Gives only the fields that the protocol names, or throws a `Refused`. */
export function readMessage(text: string): ClientMessage {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw new Refused('malformed', 'It is not JSON.');
  }
  const result = v.safeParse(MESSAGE, value, { abortEarly: true });
  if (result.success) return result.output;
  if (v.is(OTHER_PROTOCOL, value)) throw new Refused('protocol');
  throw new Refused('malformed', `See its ${v.getDotPath(result.issues[0]) ?? 'type'}.`);
}
