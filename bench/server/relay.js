/* The yardstick: a bare `ws` server that passes each message on to everyone in its sender's room. */
import { WebSocketServer } from 'ws';

export function attachRelay(server) {
  const rooms = new Map();
  new WebSocketServer({ server }).on('connection', (socket, { url }) => {
    const room = rooms.get(url) ?? rooms.set(url, []).get(url);
    room.push(socket);
    socket.on('message', (data) => room.forEach((each) => each.send(data, { binary: false })));
  });
}
