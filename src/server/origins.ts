const LOOPBACK = /^https?:\/\/(127(\.\d+){3}|\[::1\]|([\w-]+\.)*localhost)(:\d+)?$/;

function readOrigin(text: string): string {
  if (text === '*' || text === 'null') return text;
  const url = URL.canParse(text) && text.includes('://') ? new URL(text) : undefined;
  // An app's pages have a scheme of its own, such as capacitor:, for which `url.origin` is "null".
  if (url?.host && !/^wss?:/.test(url.protocol)) return `${url.protocol}//${url.host}`;
  throw new TypeError(`"${text}" is not an origin. Write it as https://example.com.`);
}

/** A request with no origin passes: it is not from a browser, and could have named any origin. */
export function originCheck(origins: readonly string[] = []): (origin?: string) => boolean {
  const admitted = new Set(origins.map(readOrigin));
  if (admitted.has('*')) return () => true;
  return (origin) =>
    origin === undefined || (admitted.size ? admitted.has(origin) : LOOPBACK.test(origin));
}
