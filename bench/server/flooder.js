/* One careless client. It asks for hopeless boards, and makes rooms that it drops, as fast as it is answered. */
import WebSocket from 'ws';
import { PROTOCOL } from '../../dist/esm/room/protocol.js';

const [url] = process.argv.slice(2);
const LOOPS = [
  { sockets: 210, board: { rows: 100, cols: 100, mines: 5000 } },
  { sockets: 10, board: { rows: 16, cols: 30, mines: 99 } },
];
const HELLO = {
  type: 'create',
  protocol: PROTOCOL,
  mode: 'race',
  secret: 's'.repeat(22),
  attempt: 1,
  name: '',
};
let answers = 0;

function ask(board) {
  const socket = new WebSocket(url, { headers: { 'x-forwarded-for': '192.0.2.66' } });
  socket.on('open', () => socket.send(JSON.stringify({ ...HELLO, ...board })));
  socket.once('message', () => {
    answers++;
    socket.terminate();
  });
  socket.on('error', () => {}).on('close', () => ask(board));
}

for (const { sockets, board } of LOOPS) for (let count = 0; count < sockets; count++) ask(board);
process.on('message', () => process.send(answers));
process.on('disconnect', () => process.exit());
