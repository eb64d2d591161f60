/* What 100 racers, and others who make Expert rooms, notice of one careless client. Any refusal of theirs fails the run. */
import { setTimeout as sleep } from 'node:timers/promises';
import {
  compare,
  fillRooms,
  MEASURED_S,
  percentile,
  play,
  startProcess,
  WARM_UP_S,
} from './measuring.js';
import { RoomPlayer, SIZES, until } from './players.js';

const NEW_ROOM_MS = 500;

/** Resolves to how long each room took to make. */
async function makeRooms(url, players, seconds) {
  const waits = [];
  for (let count = 0; count < (seconds * 1000) / NEW_ROOM_MS; count++) {
    const began = performance.now();
    const player = new RoomPlayer(
      url,
      { settings: { mode: 'race', ...SIZES.race } },
      `10.1.0.${count}`,
    );
    players.push(player);
    waits.push(until(() => player.client.state).then(() => performance.now() - began));
    await sleep(NEW_ROOM_MS);
  }
  return Promise.all(waits);
}

async function measure(isFlooded, kind) {
  const server = startProcess('serve.js', kind);
  const url = await server.next();
  const players = await fillRooms('race', url, 25, 4);
  const flooder = isFlooded && startProcess('flooder.js', url);
  const makers = [];
  try {
    await play(players, WARM_UP_S);
    const before = flooder && (await flooder.ask());
    const [{ answers }, waits] = await Promise.all([
      play(players, MEASURED_S),
      makeRooms(url, makers, MEASURED_S),
    ]);
    return {
      'median ms': percentile(answers, 0.5),
      'p99 ms': percentile(answers, 0.99),
      'slowest new room ms': Math.max(...waits),
      'flood answers/s': flooder ? ((await flooder.ask()) - before) / MEASURED_S : 0,
    };
  } finally {
    for (const player of [...players, ...makers]) player.close();
    for (const each of [flooder, server]) if (each) each.stop();
  }
}

export default async function run(rounds) {
  const cases = {
    quiet: () => measure(false, 'proxied'),
    'flooded, with addresses': () => measure(true, 'proxied'),
    'flooded, with none': () => measure(true, 'race'),
  };
  const { quiet, ...flooded } = await compare(cases, rounds);
  for (const [name, figures] of Object.entries(flooded))
    console.log(
      `${name}: the 99th percentile is ${(figures['p99 ms'] / quiet['p99 ms']).toFixed(2)}× a quiet run's`,
    );
}
