import { fingerprint } from '../engine/random.js';
import {
  historyOf,
  isHistoryList,
  longestOfEach,
  lossesOf,
  timeOfWin,
  UNNAMED,
  type History,
  type Totals,
} from './history.js';
import type { Store } from './store.js';
import { isPlayed, readHistories, unnamedId } from './totals.js';

/** Adds histories from a file to those of a configuration. */
export function addHistories(store: Store, key: string, histories: History[]): void {
  const known = readHistories(store, key);
  const isNews = ({ id, games }: History) =>
    games > (known.find((history) => history.id === id)?.games ?? 0);
  const news = histories.filter(isNews).map((history) => historyOf(history.id, history));
  // A file is ahead of this browser's own history if storage was full when it was exported.
  const ownId = store.read(`played:${key}`, isPlayed)?.id;
  const own = news.find(({ id }) => id === ownId);
  const others = news.filter(({ id }) => id !== ownId);
  if (own) {
    store.edit(`played:${key}`, isPlayed, (played) =>
      played && played.games < own.games ? { ...played, ...own } : played,
    );
  }
  if (others.length) {
    store.edit(`imported:${key}`, isHistoryList, (list = []) =>
      longestOfEach([...list, ...others]),
    );
  }
}

/**
 * Gives totals of the first format the id of the history that they are a copy of, or else their
 * own. `sharesTimes` says whether their file has a best time that is known here.
 */
export function identify(store: Store, key: string, totals: Totals, sharesTimes: boolean): History {
  const ownId = UNNAMED + fingerprint(JSON.stringify(historyOf('', totals)));
  const known = readHistories(store, key).filter(({ id }) => id.startsWith(UNNAMED));
  const isCopy = (history: History) => {
    const [shorter, longer] = [history, totals].sort((a, b) => a.games - b.games);
    if (!growsInto(shorter, longer)) return false;
    if (shorter.wins) return sharesTimes;
    // Losses leave no trace. They are this browser's own only if there are exactly as many.
    return history.id !== unnamedId(store) || shorter.games === longer.games;
  };
  const original = known.find(({ id }) => id === ownId) ?? known.find(isCopy);
  return historyOf(original?.id ?? ownId, totals);
}

/** Whether more games could have made the one into the other. */
function growsInto(shorter: Totals, longer: Totals): boolean {
  const firstKnown = shorter.wins - shorter.recent.length + 1;
  return (
    shorter.wins <= longer.wins &&
    lossesOf(shorter) <= lossesOf(longer) &&
    shorter.recent.every((time, at) => time === (timeOfWin(longer, firstKnown + at) ?? time))
  );
}
