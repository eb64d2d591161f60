/*
 * Requests for scenes whose feature may have yet to load. Each goes to the table's door at once, so
 * that it keeps its place among the others. A failure is reported, and rejects.
 */
import type { GameInput } from '../../formats/read.js';
import type { GameRecord } from '../../replay/record.js';
import { Tier, type Scene } from '../../session/scene.js';
import type { FeatureContext } from '../feature.js';
import type { RoomRequest } from '../services.js';

type Context = Pick<FeatureContext, 'table' | 'use'>;
type Caller = 'host' | 'player';

export async function readCode({ use }: Context, code: string): Promise<GameRecord> {
  return (await use('saves')).read(code);
}

export async function playCode({ table, use }: Context, code: string, by: Caller): Promise<void> {
  await table.open(async () => (await use('saves')).sceneOf(code, by), by);
}

export async function watch(
  { table, use }: Context,
  game: Promise<GameRecord>,
  by: Caller,
  caption?: string,
): Promise<Scene | undefined> {
  const load = async () => {
    const [replays, record] = await Promise.all([use('replay'), game]);
    if (table.picture.allows('watch')) return replays.sceneOf(record, { caption });
    throw new Error('There are no replays until the round is over.');
  };
  return table.open(load, by, { tier: Tier.study });
}

export async function openFile(
  { table, use, closePanel }: Context & Pick<FeatureContext, 'closePanel'>,
  input: GameInput,
  by: Caller,
): Promise<void> {
  const read = async (signal: AbortSignal) => (await use('files')).sceneOf(input, by, signal);
  // A replay or a position ends a live game too, since it could be help with that.
  if ((await table.open(read, by, { clearsFrom: Tier.live })) === table.shown) closePanel();
}

export const roomNotWanted = () => new DOMException('The room is no longer wanted.', 'AbortError');

/** Resolves to the room's id. */
export async function enterRoom({ table, use }: Context, to: RoomRequest, by: Caller) {
  const connect = async (signal: AbortSignal) => (await use('together')).connect(to, signal, by);
  const room = await table.open(connect, by, { tier: Tier.live });
  if (!room) throw roomNotWanted();
  return room.info.id;
}
