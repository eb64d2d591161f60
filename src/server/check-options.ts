import type { AttachOptions } from './options.js';

const CALLBACKS = ['admit', 'onRound', 'onEvent'] as const;
const NAMES: readonly string[] = ['path', 'origins', 'trustProxy', 'redis', 'limits', ...CALLBACKS];

/** A misspelt `admit` would let everyone in, so no unknown option is passed over. Each value has its own reader. */
export function checkOptions(options: AttachOptions): void {
  const { path = '/', origins = [] } = options;
  const unknown = Object.keys(options).find((name) => !NAMES.includes(name));
  if (unknown) throw new TypeError(`The options are ${NAMES.join(', ')}; not "${unknown}".`);
  if (!path.startsWith('/')) throw new TypeError(`The path must start with "/", unlike "${path}".`);
  if (!Array.isArray(origins)) throw new TypeError('origins must be an array.');
  for (const name of CALLBACKS) {
    if (options[name] !== undefined && typeof options[name] !== 'function')
      throw new TypeError(`${name} must be a function.`);
  }
}
