/** What a link asks for, and its name in the address: `#game=CODE`, `#replay=CODE`, `#room=ID` or `#watch=ID`. */
export type Purpose = 'game' | 'replay' | 'room' | 'watch';

/** The message for each reason of a `CodeError`. */
export const CODE_PROBLEMS = {
  'not-a-code': 'codeForeign',
  damaged: 'codeDamaged',
  newer: 'codeNewer',
  'too-large': 'codeTooLarge',
  unsupported: 'codeForeign',
} as const;

/** A fragment that tells the page what to show, and so is more than a place to scroll to. */
const ROUTE = /^#(\/|!)/;
const LINK = /(^#|[?&])(game|replay|room|watch)=([^&]*)(&?)/;

function hasRoute(address: URL): boolean {
  return ROUTE.test(address.hash);
}

/** The link in an address, and the address without it. */
export function takeLink(whole: string) {
  const address = new URL(whole);
  const match = LINK.exec(address.hash);
  if (!match) return null;
  const [found, before, purpose, code, after] = match;
  address.hash = address.hash.replace(found, after && before);
  return { purpose: purpose as Purpose, code, whole, rest: address.href };
}

/** After a route, the code goes where a router expects a query. */
export function buildLink(base: URL, purpose: Purpose, code: string): string {
  const address = new URL(takeLink(base.href)?.rest ?? base);
  const route = hasRoute(address) && address.hash + (address.hash.includes('?') ? '&' : '?');
  address.hash = '';
  return `${address.href}${route || '#'}${purpose}=${code}`;
}

/** `null` where a link is not known to lead a friend to this board. */
export function linkBase(
  { shareUrl, links }: { shareUrl: string | null; links: boolean },
  { baseURI, URL: page }: Pick<Document, 'baseURI' | 'URL'>,
): URL | null {
  if (shareUrl && URL.canParse(shareUrl, baseURI)) return new URL(shareUrl, baseURI);
  const base = new URL(page);
  // A page's own script looks for the code where its route is.
  return /^(https?|file):/.test(page) && (links || !hasRoute(base)) ? base : null;
}

/** A game with moves in it was shared to be watched, unless the link that it came in says otherwise. */
export function isToWatch({ moves }: { moves: readonly unknown[] }, text: string): boolean {
  return moves.length > 0 && !/[#?&]game=/.test(text);
}
