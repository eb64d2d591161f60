const LOOPBACK = /^https?:\/\/(127(\.\d+){3}|\[::1\]|([\w-]+\.)*localhost)(:\d+)?$/;

function readOrigin(text: string): string {
  if (text === '*' || text === 'null') return text;
  const origin = URL.canParse(text) ? new URL(text).origin : 'null';
  if (/^https?:/.test(origin)) return origin;
  throw new TypeError(`"${text}" is not an origin. Write it as https://example.com.`);
}

/** A request with no origin passes: it is not from a browser, and could have named any origin. */
export function originCheck(origins: readonly string[] = []): (origin?: string) => boolean {
  const admitted = new Set(origins.map(readOrigin));
  if (admitted.has('*')) return () => true;
  return (origin) =>
    origin === undefined || (admitted.size ? admitted.has(origin) : LOOPBACK.test(origin));
}
