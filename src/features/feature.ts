import type { Command, PanelName } from '../config/controls.js';
import type { Problem } from '../config/problem.js';
import type { ResolvedConfig } from '../config/resolve.js';
import type { Action } from '../engine/move.js';
import type { GameRecord } from '../replay/record.js';
import type { Asker, Change, ChangeType } from '../session/changes.js';
import type { Configuration } from '../session/configuration.js';
import type { RequestOptions, SceneSource } from '../session/door.js';
import type { Picture } from '../session/picture.js';
import type { Origin, Ranking, RankingEvent } from '../session/ranking.js';
import type { Scene, Tier } from '../session/scene.js';
import type { GuestSource, Session } from '../session/session.js';
import type { BoardChoice } from '../storage/settings.js';
import type { Layer } from '../view/layer.js';
import type { Screen } from '../view/screen.js';
import type { Services } from './services.js';

/** What the player asks for: by a button or a key, or by picking a board in the level menu. */
export type Intent = Command | 'choose-board';

/** A part of the widget that loads on first use. Each widget has its own instance. */
export interface Feature extends Layer {
  /** Hears each change before the host's listeners do, and the one that made it load. */
  onChange?(change: Change): void;
  /** The player used the control of its name. `signal` is the table's from that moment. */
  run?(signal: AbortSignal): void;
  /** In place of `run`, for a control that opens a panel. Without a result, none opens. */
  panel?(close: ClosePanel, signal: AbortSignal): Panel | undefined;
  /** Resolves once it has done what it was loaded for, if that takes time. */
  ready?(): Promise<unknown> | undefined;
  /** Returns true to hold the player's intent back, and then calls `proceed` if it is to be done. */
  intercept?(intent: Intent, proceed: () => void): boolean;
  /** The player is about to open a cell, by any means. Returns true if it has acted in their place. */
  activate?(index: number): boolean;
  /** Returns true to keep the key from the game's commands. */
  takeKey?(event: KeyboardEvent): boolean;
}

/** The content of the dialog. It is made anew each time that the dialog opens. */
export interface Panel {
  /** Whether it stays open when another scene comes on the board, or leaves it. */
  readonly outlastsScenes?: boolean;
  /** Whether it leaves a wide board in sight. */
  readonly isBeside?: boolean;
  title(): string;
  render(): unknown;
  onChange?(change: Change): void;
  onKey?(event: KeyboardEvent): void;
  close?(): void;
}

/** Closes the dialog, and then does what the player asked for there. */
export type ClosePanel = (then?: () => void) => void;

/** An object without its methods, and with nothing to assign to. */
type Facts<Whole> = {
  readonly [
    Name in keyof Whole as Whole[Name] extends (...args: never) => unknown ? never : Name
  ]: Whole[Name];
};

/** A game as a feature sees it. Only the table changes one. */
export type GameFacts = Omit<Facts<Session>, 'ranking'> & { readonly ranking: Facts<Ranking> };

export type SceneFacts = Omit<Scene, 'game' | 'move' | 'apply' | 'onOpen' | 'onClose'> & {
  readonly game?: GameFacts;
};

/** What a feature may know of the table, and ask of it. `Table` describes each member. */
export interface FeatureTable {
  readonly scenes: readonly SceneFacts[];
  readonly shown: SceneFacts;
  readonly own: GameFacts;
  readonly game: GameFacts;
  readonly picture: Picture;
  readonly config: ResolvedConfig;
  readonly isConnected: boolean;
  signal(...alsoEndedBy: ChangeType[]): AbortSignal;
  createGame(record: GameRecord, origin: Origin, source?: GuestSource): Scene;
  open<Kind extends Scene>(
    source: SceneSource<Kind>,
    by: Asker,
    options?: RequestOptions,
  ): Promise<Kind | undefined>;
  close(tier: Tier, by: Asker): boolean;
  choose(choice: BoardChoice | null): void;
  move(action: Action, index: number): boolean;
  apply(command: Command): boolean;
  turnDay(): boolean;
  informRanking(event: RankingEvent, game?: GameFacts): void;
  report(problem: Problem): void;
}

/** The store, and what the player has picked. */
export type FeatureConfiguration = Pick<Configuration, 'choice'> &
  Readonly<
    Pick<
      Configuration,
      | 'store'
      | 'today'
      | 'saved'
      | 'hostCode'
      | 'choose'
      | 'saveSettings'
      | 'showSettings'
      | 'refuseHostCode'
      | 'onStored'
      | 'readStoreAgain'
    >
  >;

/** What a feature may do on screen, beside rendering as a layer. */
export type FeatureScreen = Pick<
  Screen,
  | 'words'
  | 'translator'
  | 'board'
  | 'orientation'
  | 'placeOf'
  | 'device'
  | 'focused'
  | 'update'
  | 'say'
  | 'sayMore'
  | 'showMessage'
  | 'hideMessage'
  | 'pointAt'
  | 'focus'
  | 'afterRender'
  | 'returnFocusTo'
>;

/** All that a feature can reach. */
export interface FeatureContext {
  readonly table: FeatureTable;
  readonly configuration: FeatureConfiguration;
  readonly screen: FeatureScreen;
  readonly host: Pick<Element, 'id' | 'localName' | 'ownerDocument' | 'isConnected'>;
  /** Loads another feature. A failure is reported, and rejects. */
  use<Name extends keyof Services>(name: Name): Promise<Services[Name]>;
  /** Shows the player, and reports to the host, that something which a feature loads has failed. */
  reportFailure(part: string, error: unknown): void;
  /** Does what the button of that control would. */
  run(name: PanelName | 'hint'): void;
  /** Does what the player asked for, once they have answered any question about it. */
  confirm(intent: Intent, proceed: () => void): void;
  closePanel(): void;
  /** Which of the page's widgets with its id this is, from 0. `undefined` outside a page. */
  number(): number | undefined;
  /** The contexts of all the widgets in the page. */
  widgets(): Iterable<FeatureContext>;
}
