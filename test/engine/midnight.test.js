import assert from 'node:assert/strict';
import { test } from 'node:test';
import { dayIn } from '../../src/engine/daily.ts';
import { endOfDay, msSinceMidnight } from '../../src/engine/midnight.ts';

const HOUR_MS = 3_600_000;

/** A zone, a date, the moment at which it ends there, and its length in hours. */
const DAYS = [
  ['UTC', '2026-12-31', '2027-01-01T00:00Z', 24],
  ['Pacific/Kiritimati', '2026-12-31', '2026-12-31T10:00Z', 24],
  ['Pacific/Pago_Pago', '2026-12-31', '2027-01-01T11:00Z', 24],
  ['Asia/Kathmandu', '2024-02-29', '2024-02-29T18:15Z', 24],
  ['Europe/Berlin', '2024-03-31', '2024-03-31T22:00Z', 23],
  ['Europe/Berlin', '2024-10-27', '2024-10-27T23:00Z', 25],
  // The clocks change at midnight here.
  ['America/Santiago', '2024-09-08', '2024-09-09T03:00Z', 23],
  ['America/Santiago', '2024-04-06', '2024-04-07T04:00Z', 25],
  // The next date was 31 December.
  ['Pacific/Apia', '2011-12-29', '2011-12-30T10:00Z', 24],
];

for (const [zone, day, moment, hours] of DAYS) {
  test(`${day} has ${hours} hours in ${zone}, be that named or local`, () => {
    const end = Date.parse(moment);
    process.env.TZ = zone;
    for (const name of [zone, 'local']) {
      assert.equal(endOfDay(name, day), end);
      assert.ok(dayIn(name, end - 1) === day && dayIn(name, end) > day);
      assert.equal(msSinceMidnight(name, end - 1), hours * HOUR_MS - 1);
      assert.equal(msSinceMidnight(name, end), 0);
    }
  });
}
