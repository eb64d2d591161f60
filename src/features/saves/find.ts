/* Which of the saves of a place a widget goes on with. */
import { offers } from '../../config/controls.js';
import { msSinceMidnight } from '../../engine/midnight.js';
import { decode } from '../../replay/decode.js';
import type { GameRecord } from '../../replay/record.js';
import type { Origin } from '../../session/ranking.js';
import { dayNumber } from '../../storage/days.js';
import { readSaves, type NamedSave } from '../../storage/saves.js';
import type { Place, SaveKind } from './place.js';
import { signatureOf, type Tab } from './tab.js';

export interface Found extends NamedSave {
  kind: SaveKind;
  record: GameRecord;
  origin: Origin;
  isYesterdays: boolean;
  /** Whether the player may well have come for something else, and so is asked first. */
  isOnlyOffered: boolean;
}

/** Yesterday's daily board comes back by itself for this long after midnight. */
const OVERNIGHT_MS = 12 * 3_600_000;

/** The save that this tab wrote last, and the others, newest first. */
function savesOf(tab: Tab, place: Place, kind: SaveKind) {
  const hasLevels = offers(tab.table.config, 'levels');
  const saves = readSaves(place.store, place.nameOf(kind)).filter(
    ({ isChosen }) => hasLevels || !isChosen,
  );
  const signature = saves.length && tab.memory.recall(place.tabKeyOf(kind));
  const thisTabs = saves.find((save) => signatureOf(save) === signature);
  return { thisTabs, others: saves.filter((save) => save !== thisTabs) };
}

/** The saves that another page may still be playing, which only the browser's locks can say. */
export function doubtfulSaves(tab: Tab, place: Place): NamedSave[] {
  return (['own', 'guest'] as const).flatMap((kind) => {
    const { thisTabs, others } = savesOf(tab, place, kind);
    return thisTabs ? [] : others.filter((save) => !tab.locks.mayResume(save));
  });
}

/** The save that this tab wrote last, or else the newest that no open page is playing. */
export function findSave(tab: Tab, place: Place, kind: SaveKind): Found | undefined {
  const { thisTabs, others } = savesOf(tab, place, kind);
  for (const save of [thisTabs ?? [], others.filter((each) => tab.locks.mayResume(each))].flat()) {
    const found = read(tab, place, save, kind, save === thisTabs);
    if (found) return found;
  }
  return undefined;
}

function read(
  tab: Tab,
  place: Place,
  save: NamedSave,
  kind: SaveKind,
  isThisTabs: boolean,
): Found | undefined {
  const { table, memory } = tab;
  // A link stays in front for one visit. The next shows the player's own game.
  const isPastLink =
    Boolean(save.isShared) && !(isThisTabs && memory.isFromThisVisit(place.tabKeyOf(kind)));
  if (isPastLink && isThisTabs) memory.remember(place.tabKeyOf(kind), null);
  if (isPastLink && save.isOver) return void place.store.remove(save.name);

  let record;
  try {
    record = decode(save.code);
  } catch (error) {
    // The save stays where it is, because a newer release may be able to read it.
    const message = `A saved game was not resumed. ${(error as Error).message}`;
    table.report({ code: 'storage', message });
    return undefined;
  }

  // A host that sets the default shares its place with pages where the player may pick another rule.
  const { guessing, logic } = table.config.board;
  const { setup } = record;
  const isRuledOut = (guessing === 'luck' && setup.guessing) || (logic === 'any' && setup.logic);
  if (save.isChosen && isRuledOut) return undefined;

  const age = kind === 'own' ? ageOfDaily(tab, place, save, setup.daily) : 0;
  if (age === undefined) return undefined;

  const isOnlyOffered = age ? msSinceMidnight(table.config.dailyZone) >= OVERNIGHT_MS : isPastLink;
  const origin =
    save.behind || !save.savedAt
      ? 'outdated-save'
      : save.isFair && !record.ranked
        ? 'fair-save'
        : 'save';
  // A game may have had help on another device, which its code does not say.
  if (save.isFair === false) record = { ...record, ranked: false };
  return { ...save, kind, record, origin, isYesterdays: age > 0, isOnlyOffered };
}

/** 0 for a game on the host's board of today, 1 for yesterday's daily, and `undefined` for another day's. */
function ageOfDaily(tab: Tab, place: Place, save: NamedSave, day: string | null) {
  const { today, hostCode } = tab.configuration;
  if (!day || !tab.table.config.board.daily || hostCode) return 0;
  if (place.day) return day === place.day ? 0 : undefined;
  const age = dayNumber(today) - dayNumber(day);
  if (age === 0 || (age === 1 && !save.isDated)) return age;
  // An older game is left for a page that names its date. A later one was begun under a wrong date.
  if (age > 1 && !save.isDated) {
    place.store.write(save.name, { ...save, name: undefined, isDated: true });
    tab.showMessage('dailyExpired');
  }
  return undefined;
}
