/* The command's options. Each can be an argument, or a variable of the environment. */
import { parseArgs } from 'node:util';
import { DEFAULT_LIMITS, LARGEST_LIMIT } from './limits.js';
import type { AttachOptions } from './options.js';

const dashed = (name: string) => name.replaceAll(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
const variableOf = (option: string) => `MINE_SWEEPER_${option.replaceAll('-', '_').toUpperCase()}`;

const LIMITS = Object.keys(DEFAULT_LIMITS);
const OPTIONS = [
  'port',
  'host',
  'origin',
  'trust-proxy',
  'redis',
  'drain-ms',
  ...LIMITS.map(dashed),
];

export const USAGE = `Usage: mine-sweeper-server [--OPTION VALUE]...

  --port         By default 8080. 0 takes any free one.
  --host         By default 127.0.0.1, which only this computer reaches.
  --origin       A site whose pages may connect, such as https://example.com. By default, those on loopback.
  --trust-proxy  Whose X-Forwarded-For to believe, such as loopback or 10.0.0.0/8. By default nobody's.
  --redis        Keeps rooms in Redis, such as redis://127.0.0.1:6379. It needs the package "redis".
  --drain-ms     How long rounds may go on after SIGTERM. By default 25000.

The limits, with their defaults:

${Object.entries(DEFAULT_LIMITS)
  .map(([name, value]) => `  --${dashed(name)} ${value}`)
  .join('\n')}

Each can also be set in the environment, as MINE_SWEEPER_PORT or MINE_SWEEPER_IDLE_MS. An argument wins.
For several origins or proxies, repeat the argument, or put commas between them.`;

export interface CommandOptions {
  port: number;
  host: string;
  drainMs: number;
  attach: AttachOptions;
}

/** `undefined` if help is asked for. Throws on a bad value. */
export function readCommandOptions(
  args: string[],
  env: NodeJS.ProcessEnv,
): CommandOptions | undefined {
  const options = Object.fromEntries(
    OPTIONS.map((name) => [name, { type: 'string', multiple: true } as const]),
  );
  const { values } = parseArgs({
    args,
    options: { ...options, help: { type: 'boolean', short: 'h' } },
  });
  if (values.help) return undefined;
  const given = values as Record<string, string[] | undefined>;
  // An empty variable is how many tools leave one out.
  const all = (name: string) => given[name] ?? [env[variableOf(name)]?.trim() || []].flat();
  const text = (name: string) => all(name).at(-1);
  const list = (name: string) => all(name).flatMap((each) => each.match(/[^\s,]+/g) ?? []);
  const number = (name: string, least: number, most: number) => {
    const value = text(name);
    if (value === undefined) return undefined;
    if (/^\d+$/.test(value) && Number(value) >= least && Number(value) <= most)
      return Number(value);
    const source = given[name] ? `The ${name}` : variableOf(name);
    throw new Error(`${source} must be a number from ${least} to ${most}, not "${value}".`);
  };

  const host = text('host') ?? '127.0.0.1';
  // With an empty host, Node would listen on every interface.
  if (!host) throw new Error('The host is empty.');
  const proxies = list('trust-proxy').join();
  const hops =
    { true: 1, false: 0 }[proxies] ?? (/^\d*$/.test(proxies) ? Number(proxies) : undefined);
  return {
    port: number('port', 0, 65_535) ?? 8080,
    host,
    drainMs: number('drain-ms', 0, LARGEST_LIMIT) ?? 25_000,
    attach: {
      origins: list('origin'),
      trustProxy: hops ?? proxies,
      redis: text('redis'),
      limits: Object.fromEntries(
        LIMITS.map((name) => [name, number(dashed(name), 1, LARGEST_LIMIT)]),
      ),
    },
  };
}

/** The variables that look like this command's, and are none of them. They are probably misspelt. */
export function unknownVariables(env: NodeJS.ProcessEnv): string[] {
  const known = OPTIONS.map(variableOf);
  return Object.keys(env).filter(
    (name) => name.startsWith('MINE_SWEEPER_') && !known.includes(name),
  );
}
