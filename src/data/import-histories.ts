import {
  historyOf,
  isHistoryList,
  longestOfEach,
  lossesOf,
  timeOfWin,
  UNNAMED,
  type History,
  type Totals,
} from '../storage/history.js';
import { migratedId } from '../storage/migrate.js';
import type { Store } from '../storage/store.js';
import { isPlayed, readHistories } from '../storage/totals.js';
import { unlessSame } from '../storage/values.js';
import { FROM_FILE, LISTED_LAST } from './format.js';

/**
 * Adds the histories of a file to those of a configuration. `sharesTimes` says whether the file has
 * a best time that this browser has too.
 */
export function addHistories(
  store: Store,
  key: string,
  histories: History[],
  sharesTimes: boolean,
): void {
  const ownId = migratedId(store);
  const endsWithOwn = store.read(`imported:${key}`, isHistoryList)?.at(-1)?.id === ownId;
  for (const history of histories) {
    const playedAt = history.playedAt === LISTED_LAST ? undefined : history.playedAt;
    addHistory(store, key, historyOf(history.id, history, playedAt), sharesTimes);
  }
  if (!endsWithOwn) return;
  // The last history gives the streak and the latest wins, so this browser's own stays last.
  const isOwn = ({ id }: History) => Number(id === ownId);
  store.edit(`imported:${key}`, isHistoryList, (list) =>
    unlessSame(list, list && [...list].sort((a, b) => isOwn(a) - isOwn(b))),
  );
}

function addHistory(store: Store, key: string, history: History, sharesTimes: boolean): void {
  const known = readHistories(store, key);
  const copy =
    known.find(({ id }) => id === history.id) ??
    known.find((each) => isCopy(each, history, sharesTimes, each.id === migratedId(store)));
  // A history known under two ids keeps the one from its browser, not the one made up for a file.
  const id =
    copy && !(copy.id.startsWith(FROM_FILE) && !history.id.startsWith(FROM_FILE))
      ? copy.id
      : history.id;
  const lead =
    copy && (history.games - copy.games || (history.playedAt ?? 0) - (copy.playedAt ?? 0));
  if (copy?.id === id && lead! <= 0) return;

  const added = historyOf(id, history, history.playedAt);
  // A file can hold more of this browser's own games than storage does, if storage was full.
  if (id === store.read(`played:${key}`, isPlayed)?.id) {
    store.edit(`played:${key}`, isPlayed, (played) =>
      played && played.games < added.games ? { ...played, ...added } : played,
    );
    return;
  }
  const rename = (each: History) =>
    each.id !== copy?.id ? each : each.games > added.games ? { ...each, id } : added;
  store.edit(`imported:${key}`, isHistoryList, (list) =>
    unlessSame(list, longestOfEach([...(list ?? []).map(rename), added])),
  );
}

/**
 * Whether two histories of the first release are one history at two moments. A file of version 1
 * has no ids, so this is judged by their figures, and by whether the file has a known best time.
 */
function isCopy(known: History, other: History, sharesTimes: boolean, isOwn: boolean): boolean {
  const ids = [known.id, other.id];
  if (!ids.every((id) => id.startsWith(UNNAMED)) || !ids.some((id) => id.startsWith(FROM_FILE))) {
    return false;
  }
  const [shorter, longer] = [known, other].sort((a, b) => a.games - b.games);
  if (!growsInto(shorter, longer)) return false;
  // A history of losses only has no times to compare. It matches this browser's own history if both
  // have as many games, and it matches any imported one. At worst, a few losses go uncounted.
  return shorter.wins ? sharesTimes : !isOwn || shorter.games === longer.games;
}

/** Whether playing more games could have turned `shorter` into `longer`. */
function growsInto(shorter: Totals, longer: Totals): boolean {
  const firstKnown = shorter.wins - shorter.recent.length + 1;
  return (
    shorter.wins <= longer.wins &&
    lossesOf(shorter) <= lossesOf(longer) &&
    shorter.recent.every((time, at) => time === (timeOfWin(longer, firstKnown + at) ?? time))
  );
}
