import { offers } from '../config/controls.js';
import type { Change } from '../session/changes.js';
import { ShownPosition } from '../session/shown-position.js';
import type { Feature, FeatureContext, FeatureTable } from './feature.js';
import { boardKey } from './saves/board-key.js';
import { isExpected } from './together/expected.js';

export interface Entry {
  /** The import is literal, so that bundlers follow it. */
  load(): Promise<{ default(context: FeatureContext): Feature }>;
  /** Others to fetch at the same time, since it is of no use without them. */
  needs?: readonly string[];
  /** Whether it should load by itself. Any feature also loads when a control of its name is used. */
  isDue?(table: FeatureTable, change: Change, host: FeatureContext['host']): boolean;
  /** Whether it may bring another game, so that the board must not be begun until it is `ready`. */
  isAwaited?(context: FeatureContext): boolean;
}

/** Every feature, in the order in which their styles, notes and decorations are laid on. */
export const FEATURES = {
  solver: { load: () => import('./solver/index.js') },
  'no-guess': { load: () => import('./no-guess/index.js'), needs: ['solver'] },
  review: {
    load: () => import('./review/index.js'),
    needs: ['dialog', 'solver', 'hint', 'probabilities', 'replay'],
  },
  hint: {
    load: () => import('./hint/index.js'),
    needs: ['solver'],
    isDue: ({ game, remote, config }, { type }) =>
      type === 'end' && !remote && game.status === 'lost' && offers(config, 'hint'),
  },
  probabilities: {
    load: () => import('./probabilities/index.js'),
    needs: ['solver'],
    isDue: (table) => table.showsProbabilities,
  },
  position: {
    load: () => import('./position/index.js'),
    needs: ['solver'],
    isDue: ({ helped }) => helped instanceof ShownPosition,
  },
  daily: { load: () => import('./daily/index.js'), isDue: ({ game }) => !!game.setup.daily },
  saves: {
    load: () => import('./saves/index.js'),
    isDue: ({ config }) => config.autosave,
    isAwaited: ({ table, host }) =>
      table.store.names(`save:${boardKey(table.config.board, host.id)}:`).length > 0,
  },
  links: { load: () => import('./links/index.js'), isDue: ({ config }) => config.links },
  replay: { load: () => import('./replay/index.js') },
  files: {
    load: () => import('./files/index.js'),
    needs: ['replay'],
  },
  'best-replay': {
    load: () => import('./best-replay/index.js'),
    isDue: (_, change) => change.type === 'end' && !!change.standing.entry,
  },
  sound: { load: () => import('./sound/index.js'), isDue: ({ config }) => config.settings.sound },
  classic: {
    load: () => import('./classic/index.js'),
    isDue: ({ config }) => config.settings.theme === 'classic',
  },
  dialog: { load: () => import('./dialog/index.js') },
  levels: { load: () => import('./levels/index.js'), needs: ['dialog'] },
  settings: { load: () => import('./settings/index.js'), needs: ['dialog'] },
  stats: { load: () => import('./stats/index.js'), needs: ['dialog'] },
  help: { load: () => import('./help/index.js'), needs: ['dialog'] },
  share: { load: () => import('./share/index.js'), needs: ['dialog'] },
  together: {
    load: () => import('./together/index.js'),
    needs: ['dialog'],
    isDue: ({ config }, _, host) => config.server !== null && isExpected(config, host),
  },
  editor: { load: () => import('./editor/index.js'), needs: ['dialog'] },
} satisfies Record<string, Entry>;

export type FeatureName = keyof typeof FEATURES;

export type Instance<Name extends FeatureName> = ReturnType<
  Awaited<ReturnType<(typeof FEATURES)[Name]['load']>>['default']
>;
