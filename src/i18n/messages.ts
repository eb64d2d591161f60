import type { bestReplayMessages } from '../features/best-replay/messages.js';
import type { dailyMessages } from '../features/daily/messages.js';
import type { dialogMessages } from '../features/dialog/messages.js';
import type { dimSolvedMessages } from '../features/dim-solved/messages.js';
import type { editorMessages } from '../features/editor/messages.js';
import type { endingMessages } from '../features/ending/messages.js';
import type { fileMessages } from '../features/files/messages.js';
import type { helpMessages } from '../features/help/messages.js';
import type { hintMessages } from '../features/hint/messages.js';
import type { levelMessages } from '../features/levels/messages.js';
import type { noGuessMessages } from '../features/no-guess/messages.js';
import type { positionMessages } from '../features/position/messages.js';
import type { probabilityMessages } from '../features/probabilities/messages.js';
import type { replayMessages } from '../features/replay/messages.js';
import type { reviewMessages } from '../features/review/messages.js';
import type { savesMessages } from '../features/saves/messages.js';
import type { settingsMessages } from '../features/settings/messages.js';
import type { shareMessages } from '../features/share/messages.js';
import type { statsMessages } from '../features/stats/messages.js';
import type { roomMessages } from '../features/together/messages.js';
import type * as shared from '../features/shared/messages.js';
import type { gameMessages } from './english.js';
import type { Message } from './message.js';

/** Each feature brings its own English, so that its words load with it. */
type English =
  | typeof gameMessages
  | (typeof shared)[keyof typeof shared]
  | typeof bestReplayMessages
  | typeof dailyMessages
  | typeof dialogMessages
  | typeof dimSolvedMessages
  | typeof editorMessages
  | typeof endingMessages
  | typeof fileMessages
  | typeof helpMessages
  | typeof hintMessages
  | typeof levelMessages
  | typeof noGuessMessages
  | typeof positionMessages
  | typeof probabilityMessages
  | typeof replayMessages
  | typeof reviewMessages
  | typeof savesMessages
  | typeof settingsMessages
  | typeof shareMessages
  | typeof statsMessages
  | typeof roomMessages;

type KeyOf<Part> = Part extends unknown ? keyof Part : never;

/** Every message of the widget. A built-in language that lacks one fails the type check. */
export type Messages = Record<KeyOf<English>, Message>;
