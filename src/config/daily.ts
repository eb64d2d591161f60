import { dayIn, isRealDay } from '../engine/daily.js';
import type { ValueReader } from './value-reader.js';

/** The date that it was in a zone when the host gave this text for `daily`. */
export interface DateReading {
  readonly given: string | undefined;
  readonly zone: string;
  /** Empty unless the text is a date. */
  readonly today: string;
}

export function readZone<Name extends string>(
  reader: ValueReader<Name>,
  name: Name,
): string | null {
  const word = reader.folded(name);
  if (!word || word === 'utc') return null;
  if (word === 'local') return word;
  const zone = reader.text(name)!.replaceAll(' ', '_');
  try {
    dayIn(zone, 0);
    return zone;
  } catch {
    reader.reject(name, 'Use local, or an IANA zone such as Europe/Berlin.');
    return null;
  }
}

/**
 * A date is judged once, when it or the zone is set. Otherwise one that was still to come would
 * become valid overnight, and the next change of any attribute would drop the game under way.
 */
export function readDate(
  reader: ValueReader<'daily'>,
  zone: string,
  todayIn: (zone: string) => string,
  previous?: DateReading,
): DateReading {
  const given = reader.otherThanSwitch('daily');
  if (previous && previous.given === given && previous.zone === zone) return previous;
  return { given, zone, today: given && isRealDay(given) ? todayIn(zone) : '' };
}

/** The date that `daily` names, or `null` for today's board. */
export function readDay(reader: ValueReader<'daily'>, { given, today }: DateReading) {
  if (!given) return null;
  if (given <= today) return given;
  reader.reject('daily', `Use on, off, or a date up to ${today || 'today'}, as YYYY-MM-DD.`);
  return null;
}
