/* The one file of this folder that a plain game loads. It finds out whether a room is waiting. */
import type { StoragePlace } from '../../config/resolve.js';
import type { FeatureContext } from '../feature.js';

type Host = FeatureContext['host'];

export function ticketPrefix({ storageKey }: StoragePlace, host: Host): string {
  return `${storageKey}:v1:room:${host.id}:`;
}

/** Whether this tab keeps a seat for any of the widgets with the host's id. */
export function hasTicket(place: StoragePlace, host: Host): boolean {
  try {
    const keys = place.storage ? Object.keys(sessionStorage) : [];
    return keys.some((key) => key.startsWith(ticketPrefix(place, host)));
  } catch {
    return false;
  }
}

/** The part of the page's address that invites to a room. */
export function invitationOf({ ownerDocument }: Host): string | undefined {
  return /#(.*[?&])?(room|watch)=\w+/.exec(ownerDocument.URL)?.[0];
}
