/* The host's say in who plays what: the options of `create`, and the answer of `admit`. */
import type { IncomingMessage } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import * as v from 'valibot';
import type { Fixed } from '../room/entries.js';
import { MODES, SEATS, type RoomSettings } from '../room/protocol.js';
import type { Doorman } from './hub.js';
import type { Monitor } from './monitor.js';
import type { AttachOptions, CreateOptions } from './options.js';
import { whole } from './read-message.js';
import { Refused } from './refusals.js';

const OPTIONS = v.strictObject(
  {
    mode: v.optional(v.picklist(MODES), 'race'),
    rows: whole(1),
    cols: whole(1),
    mines: whole(0),
    // The seed is never quoted, since an error may be logged.
    seed: v.optional(v.pipe(v.string('Use text'), v.nonEmpty('It is empty'))),
    seats: v.optional(whole(1)),
    rounds: v.optional(whole(1)),
  },
  'It needs rows, cols and mines, and may have mode, seed, seats and rounds',
);

export function readCreateOptions(options: CreateOptions): [RoomSettings, Fixed] {
  const { success, output, issues } = v.safeParse(OPTIONS, options);
  if (!success) {
    throw new TypeError(
      `create() cannot use its ${v.getDotPath(issues[0]) ?? 'options'}. ${issues[0].message}.`,
    );
  }
  const { seed = null, seats, rounds = seed === null ? null : 1, ...settings } = output;
  const most = SEATS[settings.mode];
  if (seats && seats > most) throw new RangeError(`A ${settings.mode} has at most ${most} seats.`);
  return [settings, { seats: seats ?? most, rounds, seed }];
}

/** Asks `admit` about one request. Whatever goes wrong in it admits nobody. */
export function doormanFor(
  request: IncomingMessage,
  admit: NonNullable<AttachOptions['admit']>,
  monitor: Monitor,
  patienceMs: number,
): Doorman {
  return async (room, isWatching) => {
    const waiting = new AbortController();
    const late = sleep(patienceMs, null, waiting).then(() => {
      throw new Error(`It did not answer in ${patienceMs} ms.`);
    });
    try {
      const answer = await Promise.race([
        late,
        (async () => admit(request, { room, isWatching }))(),
      ]);
      if (!answer) throw new Refused('not-admitted');
      if (typeof (answer.name ?? '') !== 'string') throw new TypeError('A name must be text.');
      return answer.name || undefined;
    } catch (error) {
      if (error instanceof Refused) throw error;
      monitor.fail('admit', error);
      throw new Refused('unavailable', "The host's admit failed.");
    } finally {
      waiting.abort();
    }
  };
}
