import { consume } from '../input/grid-keys.js';
import { commandKey } from '../input/keys.js';
import type { Command, Control } from '../view/controls.js';
import type { Widget } from './widget.js';

const ZOOM_STEP = 1.25;

/** The control behind a command of another name. `null` marks one that is always offered. */
const CONTROL_OF: Partial<Record<Command, Control | null>> = {
  'zoom-in': 'zoom',
  'zoom-out': 'zoom',
  retry: 'new-game',
  resume: null,
  report: null,
};

export function offers({ options }: Widget, command: Command): boolean {
  const control = CONTROL_OF[command];
  return control === null || options.controls.includes(control ?? (command as Control));
}

/** Does what a button or a key asks for. */
export function run(widget: Widget, command: Command): void {
  const { play, screen, features } = widget;
  switch (command) {
    case 'new-game':
      return play.restart('newGame');
    case 'retry':
      return play.restart('retry');
    case 'pause':
      return void play.apply(widget.status === 'paused' ? 'resume' : 'pause');
    case 'resume':
    case 'undo':
      return void play.apply(command);
    case 'flag-mode':
      screen.flagMode = !screen.flagMode;
      return widget.host.requestUpdate();
    case 'zoom-in':
    case 'zoom-out':
      return screen.board.zoom(command === 'zoom-in' ? ZOOM_STEP : 1 / ZOOM_STEP);
    case 'probabilities':
      return widget.setShowProbabilities(!widget.showProbabilities);
    case 'report':
      return screen.announcer.report();
    case 'hint':
      return features.run('assist', (assist) => assist.hints.giveToPlayer());
    case 'replay':
      return features.run('games', (games) => games.replay());
    default:
      return features.run('panels', (panels) => panels.open(command));
  }
}

export function onCommandKey(widget: Widget, event: KeyboardEvent): void {
  if (widget.features.loaded.some((feature) => feature.claimKey?.(event))) return;
  const key = commandKey(event);
  // A paused board can always be resumed by key, even where `controls` leaves out pausing.
  const command = key === 'pause' && widget.status === 'paused' ? 'resume' : key;
  if (!command || !offers(widget, command)) return;
  consume(event);
  if (!event.repeat) run(widget, command);
}
