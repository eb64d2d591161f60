import type { Property } from './attributes.js';
import type { ValueReader } from './value-reader.js';

export const CONTROLS = [
  'new-game',
  'levels',
  'flag-mode',
  'zoom',
  'pause',
  'hint',
  'probabilities',
  'undo',
  'replay',
  'stats',
  'settings',
  'share',
  'editor',
  'help',
] as const;

/** A name in the `controls` attribute. */
export type Control = (typeof CONTROLS)[number];

/** What a button or a key asks for. */
export type Command =
  | Exclude<Control, 'zoom'>
  | 'zoom-in'
  | 'zoom-out'
  | 'retry'
  | 'resume'
  | 'report'
  | 'back'
  | 'give-up-waiting';

/** The control behind a command of another name. `null` marks one that is always offered. */
const CONTROL_OF: Partial<Record<Command, Control | null>> = {
  'zoom-in': 'zoom',
  'zoom-out': 'zoom',
  retry: 'new-game',
  resume: null,
  report: null,
  back: null,
  'give-up-waiting': null,
};

export function offers({ controls }: { controls: readonly Control[] }, command: Command): boolean {
  const control = CONTROL_OF[command];
  return control === null || controls.includes(control ?? (command as Control));
}

export function readControls(host: ValueReader<Property>, boardIsSet: boolean): Control[] {
  const allowed: string[] = ['none', 'all', ...CONTROLS];
  const words = host.folded('controls')?.match(/[^\s,]+/g) ?? [];
  if (!words.length && host.isList('controls')) return [];
  const known = words.filter((word) => allowed.includes(word));
  if (known.length < words.length) host.reject('controls', `Use any of: ${allowed.join(', ')}.`);

  const isUsual = (control: Control) =>
    control === 'levels' ? !boardIsSet : control !== 'share' && control !== 'editor';
  return CONTROLS.filter((control) =>
    known.length ? known.includes('all') || known.includes(control) : isUsual(control),
  );
}
