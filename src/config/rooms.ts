import { MAX_NAME_LENGTH, tidyName } from '../engine/player-name.js';
import type { ValueReader } from './value-reader.js';

export function readServer(host: ValueReader<'server'>): string | null {
  const text = host.text('server');
  if (!text || (/^(wss?:\/)?\//i.test(text) && URL.canParse(text, 'ws://localhost'))) return text;
  host.reject(
    'server',
    'Use an address that starts with wss:// or ws://, or a path that starts with /.',
  );
  return null;
}

export function readPlayerName<Name extends string>(
  host: ValueReader<Name>,
  name: Name,
): string | null {
  const text = host.text(name) ?? '';
  if ([...text].length > MAX_NAME_LENGTH)
    host.reject(name, `Use at most ${MAX_NAME_LENGTH} characters.`);
  return tidyName(text) || null;
}
