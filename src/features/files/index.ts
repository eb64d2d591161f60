import { html } from 'lit';
import type { HostBoard } from '../../config/host-board.js';
import { readContents, type Contents } from '../../formats/read.js';
import { writeRecord } from '../../formats/write.js';
import { fixedRecord } from '../../replay/record.js';
import { Tier } from '../../session/scene.js';
import { note } from '../../view/note.js';
import type { Feature, FeatureContext } from '../feature.js';
import type { ReplaySource, Services } from '../services.js';
import { isToWatch } from '../shared/links.js';
import { copyMessages } from '../shared/messages.js';
import { download } from './download.js';
import { fileMessages } from './messages.js';

/** The file of `src`, for one state of the host's board. */
interface Source {
  board: HostBoard;
  fetching: AbortController;
  reading: Promise<Contents>;
  /** Set once the file has been read, if it is a replay. */
  replay?: Contents;
}

/** The one way in for files and text, be it from the player, a script or `src`. */
export default async (context: FeatureContext): Promise<Feature & Services['files']> => {
  const { table, screen, host, use } = context;
  const replays = await use('replay');
  const t = screen.translator({ ...copyMessages, ...fileMessages });
  let source: Source | undefined;
  /** Why the last file could not be opened, in English. */
  let cause = '';

  function refuse(error: Error): never {
    cause = error.message;
    screen.say(t('fileRefused'), error.message);
    table.report({ code: 'game', message: error.message });
    throw error;
  }

  function fetchSource(board: HostBoard): Source {
    const fetching = new AbortController();
    const read = async () => {
      const address = new URL(board.src!, host.ownerDocument.baseURI);
      return readContents(await download(address, fetching.signal));
    };
    const reading = read().catch((error: Error) => {
      if (fetching.signal.aborted) throw error;
      // The next game tries the download again.
      source = undefined;
      return refuse(error);
    });
    cause = '';
    return (source = { board, fetching, reading });
  }

  function replayOf(contents: Contents, plays?: ReplaySource['plays']) {
    const { format, record, trace, player = null, mode = null } = contents;
    const file = format === 'code' ? undefined : { player, mode };
    return replays.sceneOf(record!, { trace, file, plays });
  }

  function refusalNote() {
    const text = html`${t('fileRefused')} <span lang="en" dir="ltr">${cause}</span>`;
    return note(text, { isProblem: true });
  }

  function replayOffer() {
    const replay = source?.replay;
    if (!replay || !table.shown.game || table.game.isUnderWay) return undefined;
    const watch = () => void table.open(replayOf(replay), 'player');
    return note('', { action: [t('watchAgain'), watch], isUrgent: table.config.readonly });
  }

  return {
    write: writeRecord,
    render: () => ({ note: [cause && refusalNote(), replayOffer()] }),

    async sceneOf(input, by) {
      const contents = await readContents(input).catch(refuse);
      const { record, layout, seen, mines } = contents;
      cause = '';
      if (seen) return (await use('position')).sceneOf(seen, mines, Tier.study);
      if (record && isToWatch(record, typeof input === 'string' ? input : ''))
        return replayOf(contents);
      return table.createGame(
        record ?? fixedRecord(layout!),
        'code',
        by === 'host' ? by : 'shared',
      );
    },

    /** The file is kept for the next game on it. A replay is shown once, over its board. */
    async fetchScenes(board, createPlain, signal) {
      const file = source?.board === board ? source : fetchSource(board);
      const contents = await file.reading;
      const { record, layout, seen, mines } = contents;
      if (seen) return [createPlain(), (await use('position')).sceneOf(seen, mines, Tier.host)];

      const replay = layout && record?.moves.length && replayOf(contents, 'in-view');
      const toPlay = replay ? replay.challenge() : (record ?? fixedRecord(layout!));
      const { flagLimit, winByFlags } = board;
      const setup = toPlay.setup.fixed ? { ...toPlay.setup, flagLimit, winByFlags } : toPlay.setup;
      const game = table.createGame({ ...toPlay, setup }, 'host-code');
      if (!replay || file.replay || signal.aborted) return [game];
      file.replay = contents;
      return [game, replay];
    },

    onChange({ type }) {
      if (type === 'move') cause = '';
      if (source && source.board !== table.config.board) {
        source.fetching.abort();
        source = undefined;
      }
    },
  };
};
