/* Which of the saves of a place a widget goes on with. */
import { offers } from '../../config/controls.js';
import { decode } from '../../replay/decode.js';
import type { GameRecord } from '../../replay/record.js';
import type { Origin } from '../../session/ranking.js';
import { dayNumber } from '../../storage/days.js';
import type { Place, SaveKind } from './place.js';
import { readSaves, type NamedSave } from './stored.js';
import { signatureOf, type Tab } from './tab.js';

export interface Found extends NamedSave {
  kind: SaveKind;
  record: GameRecord;
  origin: Origin;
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
  const signature = saves.length && tab.remember(place.tabKeyOf(kind));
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
    const found = read(tab, save, kind, save === thisTabs);
    if (found) return found;
  }
  return undefined;
}

function read(tab: Tab, save: NamedSave, kind: SaveKind, isThisTabs: boolean): Found | undefined {
  const { table } = tab;
  const { store, today, hostCode } = tab.configuration;
  let record;
  try {
    record = decode(save.code);
  } catch (error) {
    // The save stays where it is, because a newer release may be able to read it.
    const message = `A saved game was not resumed. ${(error as Error).message}`;
    table.report({ code: 'storage', message });
    return undefined;
  }

  const { daily } = record.setup;
  const isDaily = kind === 'own' && daily && table.config.board.daily && !hostCode;
  const age = isDaily ? dayNumber(today) - dayNumber(daily) : 0;
  if (age > 1) {
    store.remove(save.name);
    tab.showMessage('dailyExpired');
  }
  // A daily board from the future was played while the device's date was wrong.
  if (age > 1 || age < 0) return undefined;

  const isOnlyOffered = age
    ? Date.now() - Date.parse(today) >= OVERNIGHT_MS
    : Boolean(save.isShared) && !isThisTabs;
  const origin =
    save.behind || !save.savedAt
      ? 'outdated-save'
      : save.isFair && !record.ranked
        ? 'fair-save'
        : 'save';
  return { ...save, kind, record, origin, isOnlyOffered };
}
