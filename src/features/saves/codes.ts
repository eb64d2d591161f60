import { hasSameMines } from '../../engine/layout.js';
import { runInSlices, withPauseAfter } from '../../engine/task.js';
import { challengeOf } from '../../replay/challenge.js';
import { decodeTask } from '../../replay/decode.js';
import type { FeatureContext } from '../feature.js';
import type { Services } from '../services.js';

const decode = async (code: string) => (await runInSlices(decodeTask(code))).record;

/** Makes games of codes. A short code can hold a huge board, so the page gets its turn between the steps. */
export function codeReader({
  table,
  configuration,
}: Pick<FeatureContext, 'table' | 'configuration'>): Pick<
  Services['saves'],
  'read' | 'sceneOf' | 'hostScene'
> {
  const read = (code: string) =>
    decode(code).catch((error: Error) => {
      table.report({ code: 'game', message: error.message });
      throw error;
    });
  const createGame = (...game: Parameters<typeof table.createGame>) =>
    withPauseAfter(() => table.createGame(...game));

  async function makeScene(code: string, by: Parameters<Services['saves']['sceneOf']>[1]) {
    const record = await read(code);
    if (by === 'player') return createGame(record, 'code', 'shared');
    // A host that loads an earlier state of the player's game means it to replace the later one.
    const isOwn = record.moves.length && hasSameMines(record.layout, table.own.field.layout);
    return createGame(record, 'code', isOwn ? undefined : 'host');
  }

  /** Settles once the latest code has been read, or refused. */
  let turn: Promise<unknown> = Promise.resolve();

  return {
    read,
    /** No code overtakes an earlier one, or a `save()` between the two would miss its game. */
    sceneOf(code, by) {
      const scene = turn.then(() => makeScene(code, by));
      turn = scene.catch(() => undefined);
      return scene;
    },
    async hostScene(code, origin, signal) {
      try {
        const saved = await decode(code);
        if (origin === 'attributes') return await createGame(saved, 'host-code');
        const fromTheStart = saved.layout ? challengeOf(saved, false) : { ...saved, moves: [] };
        return await createGame(fromTheStart, 'retry');
      } catch (error) {
        // The host hears of a bad code once the request is over, and the plain board is ready.
        const refuse = () => configuration.refuseHostCode(code, (error as Error).message);
        signal.addEventListener('abort', refuse);
        throw error;
      }
    },
  };
}
