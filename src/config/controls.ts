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
  'review',
  'stats',
  'settings',
  'share',
  'editor',
  'help',
  'together',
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

/** The controls in the menu. */
export const MENU = ['levels', 'together', 'editor', 'share', 'stats', 'settings', 'help'] as const;

/** The controls that open a panel. */
export const PANELS = [...MENU, 'review'] as const;

/** A name that `openPanel` takes. */
export type PanelName = (typeof PANELS)[number];

/** The controls that change nothing on the board, and so may stand beside a diagram. */
const LOOKING: readonly Control[] = [
  'zoom',
  'hint',
  'probabilities',
  'replay',
  'review',
  'share',
  'help',
];

/** What decides the controls of a host who names none. */
interface Use {
  board: { isSet: boolean; position: string | null; knowsMines: boolean };
  bare: boolean;
  readonly: boolean;
  server: string | null;
}

function usualControls(
  host: ValueReader<'controls' | 'readonly'>,
  { board, bare, readonly }: Use,
): Control[] {
  const isAnalysed = board.position !== null && board.knowsMines && !host.switch('readonly');
  if (readonly) return isAnalysed ? ['zoom', 'hint', 'probabilities'] : [];
  const unusual: Control[] = ['share', 'editor'];
  // Without their buttons, nothing that was picked in these could be changed back.
  if (bare) unusual.push('levels', 'settings', 'stats');
  if (board.isSet) unusual.push('levels');
  return CONTROLS.filter((control) => !unusual.includes(control));
}

export function readControls(host: ValueReader<'controls' | 'readonly'>, use: Use): Control[] {
  const allowed: string[] = ['none', 'all', ...CONTROLS];
  const words: string[] = host.folded('controls')?.match(/[^\s,]+/g) ?? [];
  if (!words.every((word) => allowed.includes(word))) {
    host.reject('controls', `Use any of: ${allowed.join(', ')}.`);
  }
  const asked: readonly string[] =
    words.length || host.isList('controls') ? words : usualControls(host, use);
  return CONTROLS.filter(
    (control) =>
      (asked.includes('all') || asked.includes(control)) &&
      (use.server !== null || control !== 'together') &&
      (!use.readonly || LOOKING.includes(control)) &&
      (use.board.knowsMines || (control !== 'hint' && control !== 'probabilities')) &&
      (use.board.position === null || !['replay', 'review', 'share'].includes(control)),
  );
}
