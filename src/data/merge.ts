/*
 * Merging of exported data. Each part is merged by taking a union, or the greatest copy under an
 * order that has no ties, and every list and object is then sorted. So the order of the copies,
 * their grouping and their repeating change nothing, and equal data gives equal JSON.
 */
import { fastest, type StoredTime } from '../storage/best-times.js';
import { NO_DAYS } from '../storage/days.js';
import { historyOf, type History } from '../storage/history.js';
import { joinDays } from '../storage/merge-days.js';
import {
  FORMAT,
  GAME_FLAGS,
  LISTED_LAST,
  mapValues,
  VERSION,
  type Data,
  type ExportedGame,
} from './format.js';

/** Settings that make sense only together, and so are all taken from one copy. */
const SETTING_GROUPS = [
  ['rows', 'cols', 'mines', 'noGuess', 'guessing', 'logic'],
  ['customRows', 'customCols', 'customMines'],
  ['openKey', 'flagKey', 'chordKey'],
];

const compareText = (a: string, b: string) => Number(a > b) - Number(a < b);

/** The greatest by the first of the measures that differs. Their JSON decides between equals. */
function greatest<Value>(copies: Value[], ...measures: ((value: Value) => number)[]): Value {
  const compare = (a: Value, b: Value) =>
    measures.map((measure) => measure(a) - measure(b)).find(Boolean) ??
    compareText(JSON.stringify(a), JSON.stringify(b));
  return copies.reduce((a, b) => (compare(a, b) < 0 ? b : a));
}

/** Gathers the copies of each key, and merges them. The keys come out sorted. */
function mergeByKey<Value, Merged>(
  entries: [string, Value][],
  merge: (copies: Value[]) => Merged,
): [string, Merged][] {
  const copies = new Map<string, Value[]>();
  for (const [key, value] of entries) copies.set(key, [...(copies.get(key) ?? []), value]);
  return [...copies.keys()].sort(compareText).map((key) => [key, merge(copies.get(key)!)]);
}

function mergeSections<Value>(
  sections: Record<string, Value>[],
  merge: (copies: Value[]) => Value,
): Record<string, Value> {
  const merged = mergeByKey(sections.flatMap(Object.entries<Value>), merge);
  return Object.fromEntries(merged.filter(([, value]) => !Array.isArray(value) || value.length));
}

function mergeTimes(lists: StoredTime[][]): StoredTime[] {
  return fastest(lists.flat().map(({ elapsedMs, date, id }) => ({ elapsedMs, date, id })));
}

function mergeHistories(lists: History[][]): History[] {
  const playedAt = (history: History) => history.playedAt ?? 0;
  const histories = lists.flat().filter(({ games }) => games);
  const byId = mergeByKey(
    histories.map((history) => [history.id, historyOf(history.id, history, history.playedAt)]),
    (copies) => greatest(copies, ({ games }) => games, playedAt),
  );
  return byId.map(([, history]) => history).sort((a, b) => playedAt(a) - playedAt(b));
}

export function withLastDated(list: History[]): History[] {
  return list.map((each) => (each === list.at(-1) ? { playedAt: LISTED_LAST, ...each } : each));
}

function datedTotals({ version, totals }: Data): Data['totals'] {
  return version === 2 ? mapValues(totals, withLastDated) : totals;
}

/** The copy that has been played furthest. Help in any copy counts against the game. */
function mergeGames(copies: ExportedGame[]): ExportedGame {
  const plain = copies.map((game) => ({
    code: game.code,
    elapsedMs: game.elapsedMs,
    savedAt: game.savedAt,
    ...Object.fromEntries(GAME_FLAGS.map((flag) => [flag, game[flag]])),
    isFair: copies.every(({ isFair }) => isFair),
  })) as ExportedGame[];
  return greatest(
    plain,
    ({ elapsedMs }) => elapsedMs,
    ({ savedAt }) => savedAt,
  );
}

/** Of each setting, the value that was changed last. One whose date is not known comes first. */
function mergeSettings(all: Data[]): Pick<Data, 'settings' | 'changedAt'> {
  const groupOf = (name: string) => SETTING_GROUPS.find((group) => group.includes(name)) ?? [name];
  const copies = all.flatMap(({ settings, changedAt }) => {
    const sorted = Object.entries(settings).sort(([a], [b]) => compareText(a, b));
    return mergeByKey(
      sorted.map((setting) => [groupOf(setting[0])[0], setting]),
      (values) => ({ values, at: Math.max(...values.map(([name]) => changedAt[name] ?? 0)) }),
    );
  });
  const latest = mergeByKey(copies, (group) => greatest(group, ({ at }) => at));
  const dates = latest.flatMap(([, { values, at }]) =>
    at ? values.map(([name]) => [name, at]) : [],
  );
  return {
    settings: Object.fromEntries(latest.flatMap(([, { values }]) => values)),
    changedAt: Object.fromEntries(dates),
  };
}

export function mergeAll(all: Data[]): Data {
  const sections = <Name extends keyof Data>(name: Name) => all.map((data) => data[name]);
  const ended = mergeSections(sections('ended'), (dates) => Math.max(...dates));
  const games = Object.entries(mergeSections(sections('games'), mergeGames));
  return {
    format: FORMAT,
    version: VERSION,
    best: mergeSections(sections('best'), mergeTimes),
    totals: mergeSections(all.map(datedTotals), mergeHistories),
    daily: mergeSections(sections('daily'), (copies) => copies.reduce(joinDays, NO_DAYS)),
    ...mergeSettings(all),
    games: Object.fromEntries(games.filter(([key]) => !(key in ended))),
    ended,
  };
}
