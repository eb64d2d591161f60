import type { assistMessages } from './en/assist.js';
import type { copyMessages } from './en/copy.js';
import type { dailyMessages } from './en/daily.js';
import type { editorMessages } from './en/editor.js';
import type { gameMessages } from './en/game.js';
import type { helpMessages } from './en/help.js';
import type { panelMessages } from './en/panels.js';
import type { replayMessages } from './en/replay.js';
import type { reviewMessages } from './en/review.js';
import type { roomMessages } from './en/room.js';
import type { savesMessages } from './en/saves.js';
import type { Message } from './message.js';

/** English is split by part, so that each part's words load with it. */
type English = typeof gameMessages &
  typeof assistMessages &
  typeof dailyMessages &
  typeof replayMessages &
  typeof reviewMessages &
  typeof roomMessages &
  typeof savesMessages &
  typeof copyMessages &
  typeof panelMessages &
  typeof helpMessages &
  typeof editorMessages;

/** Every message of the widget. A built-in language that lacks one fails the type check. */
export type Messages = Record<keyof English, Message>;
