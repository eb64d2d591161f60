import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { fillRoom, until } from './players.js';

const MOVES_PER_SECOND = 3;
export const [WARM_UP_S, MEASURED_S] = [5, 10];

export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];

/** Runs a file of this folder in a process of its own. `ask()` resolves to its next message. */
export function startProcess(file, ...args) {
  const child = fork(new URL(file, import.meta.url), args, { execArgv: ['--expose-gc'] });
  const next = async () => (await once(child, 'message'))[0];
  return { next, ask: () => (child.send('usage'), next()), stop: () => child.kill() };
}

/** Gives the players of so many rooms, each with its round under way. */
export async function fillRooms(kind, url, rooms, size, board) {
  const players = [];
  for (let from = 0; from < rooms; from += 25) {
    const batch = Array.from({ length: Math.min(25, rooms - from) }, (_, at) =>
      fillRoom(kind, url, from + at, size, board),
    );
    players.push(...(await Promise.all(batch)).flat());
  }
  return players;
}

/** The moves are spread evenly over time. One that is late is made up for. */
export async function play(players, seconds) {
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

/** Runs each case in turn, so many times. Prints the median of each figure, and returns those. */
export async function compare(cases, rounds) {
  const runs = Object.keys(cases).map(() => []);
  for (let round = 0; round < rounds; round++)
    for (const [at, measure] of Object.values(cases).entries()) runs[at].push(await measure());
  const medians = (results) =>
    Object.fromEntries(
      Object.keys(results[0]).map((key) => [
        key,
        Number(
          percentile(
            results.map((result) => result[key]),
            0.5,
          ).toFixed(1),
        ),
      ]),
    );
  const table = Object.fromEntries(Object.keys(cases).map((name, at) => [name, medians(runs[at])]));
  console.table(table);
  return table;
}
