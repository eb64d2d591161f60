/*
 * Once an HTTP server has one listener for upgrades, Node hands it every request that asks for any,
 * and no longer looks after their sockets. So this must do for the others what Node would have.
 */
import type { IncomingMessage, Server } from 'node:http';
import type { Socket } from 'node:net';
import type { Duplex } from 'node:stream';
import { TLSSocket } from 'node:tls';

export type UpgradeListener = (request: IncomingMessage, stream: Duplex, head: Buffer) => void;

/** A socket that none of the host's listeners has answered after this long is closed. */
const UNANSWERED_MS = 10_000;

/** One listener serves all the paths of a server, so that it can tell when no other is left to answer. */
const routers = new WeakMap<
  Server,
  { paths: Map<string, UpgradeListener>; listener: UpgradeListener }
>();

/** Has the server read the request again without its offer to upgrade, as `curl --http2` makes. */
function serveAsPage(server: Server, request: IncomingMessage, stream: Duplex, head: Buffer): void {
  const { method, url, httpVersion, rawHeaders } = request;
  const lines = [`${method} ${url} HTTP/${httpVersion}`];
  for (let at = 0; at < rawHeaders.length; at += 2)
    if (!/^upgrade$/i.test(rawHeaders[at])) lines.push(`${rawHeaders[at]}: ${rawHeaders[at + 1]}`);
  stream.unshift(Buffer.concat([Buffer.from(`${lines.join('\r\n')}\r\n\r\n`, 'latin1'), head]));
  server.emit(stream instanceof TLSSocket ? 'secureConnection' : 'connection', stream);
}

function closeIfUnanswered(socket: Socket, written: number): void {
  const close = () => socket.bytesWritten === written && socket.destroy();
  const timer = setTimeout(close, UNANSWERED_MS).unref();
  socket.once('close', () => clearTimeout(timer));
}

function createRouter(server: Server) {
  const paths = new Map<string, UpgradeListener>();
  const listener: UpgradeListener = (request, stream, head) => {
    const isWebSocket = request.headers.upgrade?.toLowerCase() === 'websocket';
    const route = isWebSocket && paths.get(request.url!.split('?')[0]);
    if (route) return route(request, stream, head);
    const isAlone = server.listenerCount('upgrade') === 1;
    if (isAlone && !isWebSocket) return serveAsPage(server, request, stream, head);
    // An error that nobody listens for would end the process.
    stream.on('error', () => stream.destroy());
    if (isAlone) stream.end('HTTP/1.1 404 Not Found\r\n\r\n', () => stream.destroy());
    else closeIfUnanswered(request.socket, request.socket.bytesWritten);
  };
  // It goes first, to see a socket before any of the host's listeners has written to it.
  server.prependListener('upgrade', listener);
  return { paths, listener };
}

/** Gives `route` the WebSockets of one path. Returns a function that ends that. */
export function routeUpgrades(server: Server, path: string, route: UpgradeListener): () => void {
  const router = routers.get(server) ?? createRouter(server);
  routers.set(server, router);
  if (router.paths.has(path)) throw new TypeError(`This server has rooms at "${path}" already.`);
  router.paths.set(path, route);
  return () => {
    router.paths.delete(path);
    if (router.paths.size) return;
    server.off('upgrade', router.listener);
    routers.delete(server);
  };
}
