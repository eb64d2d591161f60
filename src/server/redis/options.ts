import { isIP } from 'node:net';

/** The options of node-redis's `createClient`, as far as they are read here. */
export interface RedisOptions {
  url?: string;
  socket?: { host?: string; tls?: boolean; servername?: string; reconnectStrategy?: false };
  disableOfflineQueue?: boolean;
}

/** No message quotes the address, which may hold a password. */
function checkAddress(address: string): URL {
  if (!/^rediss?:\/\//.test(address) || !URL.canParse(address)) {
    throw new TypeError(
      'The address of Redis must be like redis://127.0.0.1:6379. In a password, write / as %2F, ? as %3F and # as %23.',
    );
  }
  const url = new URL(address);
  try {
    decodeURIComponent(`${url.username} ${url.password}`);
  } catch {
    throw new TypeError("In the user and the password of Redis's address, write % as %25.");
  }
  if (!/^(\/\d*)?$/.test(url.pathname))
    throw new TypeError(
      "The path of Redis's address must be the number of a database, such as /0.",
    );
  return url;
}

/** Throws a `TypeError` that names what is wrong. */
export function readRedisOptions(given: string | object): RedisOptions {
  if (!given && given !== '')
    throw new TypeError('redis takes an address, or the options of node-redis.');
  const options: RedisOptions = typeof given === 'string' ? { url: given } : given;
  const url = options.url === undefined ? undefined : checkAddress(options.url);
  const host = url?.hostname.replace(/^\[(.*)\]$/, '$1') ?? options.socket?.host;
  const isSecure = url ? url.protocol === 'rediss:' : options.socket?.tls;
  // Node sends no server name unless it is given one, and hosted services route by it.
  const name = isSecure && host && !isIP(host) ? { servername: host } : {};
  // A client that came back by itself would have missed entries, so each loss starts afresh.
  const socket = { ...name, ...options.socket, reconnectStrategy: false } as const;
  return { ...options, socket, disableOfflineQueue: true };
}
