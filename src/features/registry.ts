import { offers } from '../config/controls.js';
import type { Change } from '../session/changes.js';
import type { Wait } from '../session/session.js';
import type { Feature, FeatureContext } from './feature.js';
import { hasUnknownMines } from './position/scene.js';
import { needsSaves, savesGames, waitsForSave } from './saves/board-key.js';
import { hasTicket, invitationOf } from './together/expected.js';

export interface Registration {
  /** The import is literal, so that bundlers follow it. */
  load(): Promise<{ default(context: FeatureContext): Feature | Promise<Feature> }>;
  /** Other features that this one always uses. They are fetched with it. */
  needs?: readonly string[];
  /** Whether it should load by itself. Any feature also loads when a control of its name is used. */
  isDue?(context: FeatureContext, change: Change): boolean;
  /** Whether to fetch it as a game begins, to be there when it is due. A failure is then not reported. */
  isDueAtFirstMove?(context: FeatureContext): boolean;
  /** Whether to fetch it, unasked, once the first board is on screen. A failure is then not reported. */
  isDueAfterPaint?(context: FeatureContext): boolean;
  /** What the board must wait for until the feature is `ready`, since it may bring another game. */
  waitsFor?(context: FeatureContext, change: Change): Wait['for'] | undefined;
}

/** A bare board has no card, but the margin of a challenge is read out there too. */
const showsEndings = ({ table: { config, game } }: FeatureContext) =>
  !config.readonly && (!config.bare || game.timeToBeat !== null);

/** Every feature, in the order in which their styles, notes and decorations are laid on. */
export const FEATURES = {
  solver: { load: () => import('./solver/index.js') },
  'no-guess': {
    load: () => import('./no-guess/index.js'),
    needs: ['solver'],
    isDue: ({ table }) => table.game.setup.noGuess,
  },
  guessing: {
    load: () => import('./guessing/index.js'),
    isDue: ({ table }) => Boolean(table.game.setup.guessing),
  },
  'dim-solved': {
    load: () => import('./dim-solved/index.js'),
    isDue: ({ table }) => table.config.settings.dimSolved,
  },
  probabilities: {
    load: () => import('./probabilities/index.js'),
    needs: ['solver'],
    isDue: ({ table }) => table.picture.showProbabilities,
  },
  review: {
    load: () => import('./review/index.js'),
    needs: ['dialog', 'solver', 'hint', 'probabilities', 'replay'],
  },
  hint: {
    load: () => import('./hint/index.js'),
    needs: ['solver'],
    isDue: ({ table: { shown, config } }, { type }) =>
      type === 'end' && shown.game?.status === 'lost' && offers(config, 'hint'),
  },
  ending: {
    load: () => import('./ending/index.js'),
    isDue: (context) => Boolean(context.table.picture.outcome) && showsEndings(context),
    isDueAtFirstMove: showsEndings,
  },
  position: {
    load: () => import('./position/index.js'),
    needs: ['solver'],
    isDue: ({ table }) => hasUnknownMines(table),
  },
  daily: { load: () => import('./daily/index.js'), isDue: ({ table }) => !!table.game.setup.daily },
  saves: {
    load: () => import('./saves/index.js'),
    isDue: needsSaves,
    isDueAfterPaint: savesGames,
    waitsFor: waitsForSave,
  },
  'way-back': {
    load: () => import('./way-back/index.js'),
    isDue: ({ table }) => Boolean(table.picture.behind),
  },
  data: { load: () => import('./data/index.js'), needs: ['saves'] },
  links: { load: () => import('./links/index.js'), isDue: ({ table }) => table.config.links },
  replay: { load: () => import('./replay/index.js') },
  files: { load: () => import('./files/index.js'), needs: ['replay'] },
  'best-replay': {
    load: () => import('./best-replay/index.js'),
    isDue: (_, change) => change.type === 'end' && !!change.standing.entry,
  },
  sound: {
    load: () => import('./sound/index.js'),
    isDue: ({ table }) => table.config.settings.sound,
  },
  classic: {
    load: () => import('./classic/index.js'),
    isDue: ({ table }) => table.config.settings.theme === 'classic',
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
    isDue: ({ table: { config }, host }) =>
      config.server !== null && (!!invitationOf(host) || hasTicket(config, host)),
  },
  editor: { load: () => import('./editor/index.js'), needs: ['dialog'] },
} satisfies Record<string, Registration>;

export type FeatureName = keyof typeof FEATURES;

export type Instance<Name extends FeatureName> = Awaited<
  ReturnType<Awaited<ReturnType<(typeof FEATURES)[Name]['load']>>['default']>
>;

export function isFeature(name: string): name is FeatureName {
  return name in FEATURES;
}
