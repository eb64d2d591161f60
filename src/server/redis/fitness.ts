import { Unfit, type Clients, type Library } from './client.js';
import { processKey, streamKey } from './scripts.js';

/** Replies that say nothing of what the user may do. */
const PASSING = /^(OOM|LOADING|BUSY|MISCONF|READONLY|MASTERDOWN)/;

/**
 * Tries each command that rooms use, on keys of its own. A script would not say which of its
 * commands was refused. Throws an `Unfit` that names all that are.
 */
export async function checkFitness(
  { commands, subscriber }: Clients,
  { isReply }: Library,
  process: string,
) {
  const [stream, hash, set, text] = ['stream', 'hash', 'set', 'text'].map((kind) =>
    processKey(`${process}:${kind}`),
  );
  const channel = streamKey(process);
  const ignore = () => undefined;
  const trials = [
    'PING',
    'TIME',
    'EVAL return 0',
    `PUBLISH ${channel} trial`,
    `XADD ${stream} * trial 1`,
    `XRANGE ${stream} - +`,
    `XTRIM ${stream} MINID 1`,
    `HSET ${hash} trial 1`,
    `HMGET ${hash} trial`,
    `ZADD ${set} 1 trial`,
    `ZRANGEBYSCORE ${set} 0 1`,
    `ZREM ${set} trial`,
    `SET ${text} trial PX 1000`,
    `GET ${text}`,
    `EXISTS ${text}`,
    `PEXPIRE ${text} 1000`,
    `PTTL ${text}`,
    `DEL ${stream} ${hash} ${set} ${text}`,
  ].map((line): [string, Promise<unknown>] => [
    line.split(' ')[0],
    commands.sendCommand(line.split(' ')),
  ]);
  const listening = subscriber.subscribe(channel, ignore);
  trials.push(['SUBSCRIBE', listening.then(() => subscriber.unsubscribe(channel, ignore))]);

  const outcomes = await Promise.allSettled(trials.map(([, reply]) => reply));
  const refused = outcomes.flatMap((outcome, at) => {
    if (outcome.status === 'fulfilled') return [];
    if (!isReply(outcome.reason)) throw outcome.reason;
    const { message } = outcome.reason;
    return PASSING.test(message) ? [] : { name: trials[at][0], message };
  });
  if (!refused.length) return;
  throw new Unfit(
    `Redis does not allow ${refused.map(({ name }) => name).join(', ')}: "${refused[0].message}". ` +
      'Rooms need Redis 6.2 or later, and a user with scripting and the keys and channels of mine-sweeper:*.',
  );
}

/** Which run of Redis this is, and whether one that ends loses what it took last. */
export interface Run {
  /** Empty if the user may not ask. */
  id: string;
  hasJournal: boolean;
}

export async function readRun({ commands }: Clients, { isReply }: Library): Promise<Run> {
  const info = await commands.sendCommand(['INFO']).then(String, (error: unknown) => {
    if (isReply(error)) return '';
    throw error;
  });
  return { id: /^run_id:(\w+)/m.exec(info)?.[1] ?? '', hasJournal: /^aof_enabled:1/m.test(info) };
}
