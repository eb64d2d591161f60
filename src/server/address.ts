import type { IncomingMessage } from 'node:http';
import ipaddr from 'ipaddr.js';
import proxyAddress from 'proxy-addr';

/**
 * Whose `X-Forwarded-For` to believe: addresses, networks such as `10.0.0.0/8`, `loopback` or
 * `uniquelocal`; or how many proxies stand in front, where `true` is one.
 */
export type TrustProxy = string | readonly string[] | number | boolean;

/** Who a connection counts for, or `null` if there is nothing to go by. */
export type Address = string | null;

function compile(trust: TrustProxy): (address: string, hop: number) => boolean {
  if (typeof trust === 'boolean' || (Number.isInteger(trust) && Number(trust) >= 0))
    return (_, hop) => hop < Number(trust);
  try {
    return proxyAddress.compile(String(trust).split(/\s*,\s*/));
  } catch {
    throw new TypeError(
      `trustProxy takes addresses, networks, "loopback" or a number of proxies; not "${String(trust)}".`,
    );
  }
}

/** Some proxies add the client's port. */
const withoutPort = (text: string) =>
  /^\[(.*)\]|^([\d.]+):\d+$/.exec(text)?.slice(1).join('') ?? text;

/** Returns a function that gives a request's address. An IPv6 network, a /64, counts as one. */
export function addressReader(trust?: TrustProxy): (request: IncomingMessage) => Address {
  const isTrusted = compile(trust || 0);
  return (request) => {
    const text = proxyAddress(request, isTrusted) as string | undefined;
    if (!text) return null;
    const bare = withoutPort(text).replace(/%.*/, '');
    if (!ipaddr.isValid(bare)) return 'unreadable';
    const address = ipaddr.process(bare);
    // This is a proxy that nobody has vouched for, with any number of players behind it.
    if (!trust && address.range() === 'loopback') return null;
    if (address instanceof ipaddr.IPv4) return address.toString();
    return `${address.toNormalizedString().split(':', 4).join(':')}::/64`;
  };
}
