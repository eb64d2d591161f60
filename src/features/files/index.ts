import { offers } from '../../config/controls.js';
import type { HostBoard } from '../../config/host-board.js';
import { withPauseAfter } from '../../engine/task.js';
import { positionToShow, readContents, type Contents, type GameInput } from '../../formats/read.js';
import { writeRecord } from '../../formats/write.js';
import { fixedRecord } from '../../replay/fixed-record.js';
import { Tier } from '../../session/scene.js';
import { note } from '../../view/note.js';
import type { Feature, FeatureContext } from '../feature.js';
import type { ReplaySource, Services } from '../services.js';
import { isToWatch } from '../shared/links.js';
import { LongWait, progressStyles } from '../shared/long-wait.js';
import { refusalOf, showRefusal } from '../shared/refusal.js';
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
  const t = screen.translator(fileMessages);
  let source: Source | undefined;
  /** Why the last file could not be opened. */
  let cause: Error | undefined;
  let latest: { wait: LongWait; cancel: () => void } | undefined;

  function refuse(error: Error): never {
    cause = error;
    screen.say(...refusalOf(screen, error));
    table.report({ code: 'game', message: error.message });
    throw error;
  }

  /** A long file shows its progress, and the player can give it up. */
  function read(input: GameInput, cancelling: AbortController): Promise<Contents> {
    const wait = new LongWait(screen, 'reading');
    latest = { wait, cancel: () => cancelling.abort() };
    const options = { signal: cancelling.signal, onProgress: wait.onProgress };
    return readContents(input, undefined, options).finally(() => wait.end());
  }

  const progress = () => latest?.wait.note(latest.cancel);

  function fetchSource(board: HostBoard): Source {
    const fetching = new AbortController();
    const fetchFile = async () => {
      const address = new URL(board.src!, host.ownerDocument.baseURI);
      return read(await download(address, fetching.signal), fetching);
    };
    const reading = fetchFile().catch((error: Error) => {
      // The next game tries the download again.
      if (source?.fetching === fetching) source = undefined;
      if (fetching.signal.aborted) throw error;
      return refuse(error);
    });
    cause = undefined;
    return (source = { board, fetching, reading });
  }

  function replayOf(contents: Contents, plays?: ReplaySource['plays']) {
    const { format, record, trace, player = null, mode = null } = contents;
    const file = format === 'code' ? undefined : { player, mode };
    return replays.sceneOf(record!, { trace, file, plays });
  }

  const refusalNote = () =>
    cause && note(showRefusal(refusalOf(screen, cause)), { isProblem: true });

  function replayOffer() {
    const replay = source?.replay;
    if (!replay || !table.shown.game || table.game.isUnderWay) return undefined;
    const watch = () => void table.open(replayOf(replay), 'player');
    return note('', { action: [t('watchAgain'), watch], isUrgent: table.config.readonly });
  }

  return {
    styles: [progressStyles],
    progress,

    render() {
      const waiting = progress();
      return { note: [waiting, refusalNote(), replayOffer()], showsProgress: Boolean(waiting) };
    },

    write(record, format) {
      const watched = replays.watched();
      return writeRecord(record, format, watched?.record === record ? watched.source.file : {});
    },

    async sceneOf(input, by, signal) {
      const cancelling = new AbortController();
      signal.addEventListener('abort', () => cancelling.abort());
      const contents = await read(input, cancelling).catch((error: Error) =>
        error === cancelling.signal.reason ? undefined : refuse(error),
      );
      if (!contents) return [];
      const { record, layout } = contents;
      const seen = positionToShow(contents);
      cause = undefined;
      if (seen) return (await use('position')).sceneOf(seen, Tier.study);
      const mayWatch =
        by === 'host' || contents.format !== 'code' || offers(table.config, 'replay');
      if (record && mayWatch && isToWatch(record, typeof input === 'string' ? input : ''))
        return replayOf(contents);
      const source = by === 'host' ? by : 'shared';
      return withPauseAfter(() => table.createGame(record ?? fixedRecord(layout!), 'code', source));
    },

    /** The file is kept for the next game on it. A replay is shown once, over its board. */
    async fetchScenes(board, createPlain, signal) {
      const file = source?.board === board ? source : fetchSource(board);
      const contents = await file.reading;
      const { record, layout } = contents;
      const seen = positionToShow(contents);
      if (seen) return [createPlain(), (await use('position')).sceneOf(seen, Tier.host)];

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
      if (type === 'move') cause = undefined;
      if (source && source.board !== table.config.board) {
        source.fetching.abort();
        source = undefined;
      }
    },
  };
};
