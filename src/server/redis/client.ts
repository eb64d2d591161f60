/* The little of node-redis that is used, so that any version from 5 on serves. */
import type { RedisOptions } from './options.js';

export interface RedisClient {
  readonly isOpen: boolean;
  connect(): Promise<unknown>;
  destroy(): void;
  on(event: 'error', listener: (error: unknown) => void): unknown;
  ping(): Promise<unknown>;
  sendCommand<Reply>(words: string[]): Promise<Reply>;
  subscribe(channel: string, listener: (text: string) => void): Promise<unknown>;
  unsubscribe(channel: string, listener: (text: string) => void): Promise<unknown>;
}

export interface Clients {
  commands: RedisClient;
  subscriber: RedisClient;
}

export interface Library {
  createClient(): RedisClient;
  /** Whether Redis itself has said no. Any other error is the connection's. */
  isReply(error: unknown): error is Error;
}

/** Something that no waiting will mend. */
export class Unfit extends Error {}

export async function loadLibrary(options: RedisOptions): Promise<Library> {
  const redis = await import('redis').catch((cause: unknown) => {
    throw new Unfit('Rooms in Redis need the package "redis". Run: npm install redis', { cause });
  });
  if (!('RESP_TYPES' in redis))
    throw new Unfit(
      'Rooms in Redis need version 5 or later of "redis". Run: npm install redis@latest',
    );
  return {
    createClient: () => redis.createClient(options as never) as unknown as RedisClient,
    isReply: (error) => error instanceof redis.ErrorReply,
  };
}
