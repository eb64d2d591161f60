/*
 * Holds 100 and 1,000 players at 3 moves a second on one process, beside a bare relay. The servers
 * take turns, and each figure is the median of the rounds.
 *
 *   node bench/server/run.js [ROUNDS]
 */
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { fillRoom, until } from './players.js';

const ROUNDS = Number(process.argv[2] ?? 3);
const ROOM_SIZE = 4;
const MOVES_PER_SECOND = 3;
const [WARM_UP_S, MEASURED_S] = [5, 10];

const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];

/** The moves are spread evenly over time. One that is late is made up for. */
async function play(players, seconds) {
  const perMs = (players.length * MOVES_PER_SECOND) / 1000;
  const total = perMs * seconds * 1000;
  const began = performance.now();
  for (let made = 0; made < total; await sleep(1)) {
    const due = Math.min(total, (performance.now() - began) * perMs);
    for (; made < due; made++) players[made % players.length].move();
  }
  const tookS = (performance.now() - began) / 1000;
  await until(() => players.every(({ sentAt }) => !sentAt.length));
  return { tookS, answers: players.flatMap(({ answerMs }) => answerMs.splice(0)) };
}

async function measure(kind, count) {
  const server = fork(new URL('serve.js', import.meta.url), [kind]);
  const ask = async () => (server.send('usage'), (await once(server, 'message'))[0]);
  const [port] = await once(server, 'message');
  const players = [];
  try {
    while (players.length < count) {
      const rooms = Array.from({ length: 25 }, (_, at) =>
        fillRoom(kind, `ws://127.0.0.1:${port}`, players.length + at, ROOM_SIZE),
      );
      players.push(...(await Promise.all(rooms)).flat());
    }
    await play(players, WARM_UP_S);
    const before = await ask();
    const { tookS, answers } = await play(players, MEASURED_S);
    const { cpuUs, rss } = await ask();
    return {
      'moves/s': answers.length / tookS,
      'CPU µs/move': (cpuUs - before.cpuUs) / answers.length,
      'median ms': percentile(answers, 0.5),
      'p99 ms': percentile(answers, 0.99),
      'memory MB': rss / 1e6,
    };
  } finally {
    for (const player of players) player.close();
    server.kill();
  }
}

const runs = new Map();
for (let round = 0; round < ROUNDS; round++) {
  for (const count of [100, 1000]) {
    for (const kind of ['relay', 'race', 'coop']) {
      const name = `${kind}, ${count} players`;
      runs.set(name, [...(runs.get(name) ?? []), await measure(kind, count)]);
    }
  }
}

const table = {};
for (const [name, results] of runs) {
  const middle = (key) => [
    key,
    Number(
      percentile(
        results.map((result) => result[key]),
        0.5,
      ).toFixed(1),
    ),
  ];
  table[name] = Object.fromEntries(Object.keys(results[0]).map(middle));
}
console.table(table);
console.log('Every move was answered: the run fails on one that is not.');
const cpu = (kind, count) => table[`${kind}, ${count} players`]['CPU µs/move'];
for (const kind of ['race', 'coop']) {
  const [few, many] = [100, 1000].map((count) =>
    (cpu(kind, count) / cpu('relay', count)).toFixed(2),
  );
  const growth = (cpu(kind, 1000) / cpu(kind, 100)).toFixed(2);
  console.log(
    `${kind}: ${few}× the relay at 100 players, and ${many}× at 1,000. A move at 1,000 costs ${growth}× one at 100.`,
  );
}
