import type { Network } from '../../room/client/link.js';

const PROBE_MS = 2000;

/** A proxy answers with this or more while the server behind it is down. */
const BAD_GATEWAY = 502;

/** Resolves to false only if the address is known to be out of reach. */
function probe(address: string): Promise<boolean> {
  const signal = AbortSignal.timeout(PROBE_MS);
  return fetch(address, { method: 'HEAD', mode: 'no-cors', cache: 'no-store', signal }).then(
    ({ status }) => status < BAD_GATEWAY,
    () => signal.aborted,
  );
}

/** How a page reaches the server of the `server` attribute. */
export function networkTo(server: string, { baseURI }: Document): Network {
  const address = () => new URL(server, baseURI).href.replace(/#.*/, '');
  // Firefox holds each socket back half as long again as the last that failed, up to a minute.
  const punishesFailure = navigator.userAgent.includes('Firefox/');
  return {
    open: () => new WebSocket(address().replace(/^http/, 'ws')),
    probe: punishesFailure ? () => probe(address().replace(/^ws/, 'http')) : undefined,
  };
}
