/* The one file of this folder that a plain game loads. It finds out whether a room is waiting. */
import type { StoragePlace } from '../../config/resolve.js';
import type { FeatureContext } from '../feature.js';

type Host = FeatureContext['host'];

export function ticketPrefix({ storageKey }: StoragePlace, host: Host): string {
  return `${storageKey}:v1:room:${host.id}:`;
}

/** The keys under which this tab keeps the seats of the widgets with the host's id. */
export function ticketKeys(place: StoragePlace, host: Host): string[] {
  try {
    const keys = place.storage ? Object.keys(sessionStorage) : [];
    return keys.filter((key) => key.startsWith(ticketPrefix(place, host)));
  } catch {
    return [];
  }
}

/** The room's id in a link, or the text itself if it is no link. */
export function roomIdIn(text: string): string {
  return (/[#?&]room=(\w*)/.exec(text)?.[1] ?? text.trim()).toLowerCase();
}

/** The room that the page's address invites to. */
export function invitationOf({ ownerDocument }: Host): string | undefined {
  return /#(?:.*[?&])?room=(\w+)/.exec(ownerDocument.URL)?.[1];
}

export function isExpected(place: StoragePlace, host: Host): boolean {
  return Boolean(invitationOf(host)) || ticketKeys(place, host).length > 0;
}
