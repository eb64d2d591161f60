import { hasSameMines } from '../../engine/layout.js';
import { challengeOf } from '../../replay/challenge.js';
import { decode } from '../../replay/decode.js';
import type { FeatureContext } from '../feature.js';
import type { Services } from '../services.js';

/** Makes games of codes. */
export function codeReader({
  table,
  configuration,
}: Pick<FeatureContext, 'table' | 'configuration'>): Pick<
  Services['saves'],
  'read' | 'sceneOf' | 'hostScene'
> {
  const read = (code: string) => {
    try {
      return decode(code);
    } catch (error) {
      table.report({ code: 'game', message: (error as Error).message });
      throw error;
    }
  };

  return {
    read,
    sceneOf(code, by) {
      const record = read(code);
      if (by === 'player') return table.createGame(record, 'code', 'shared');
      // A host that loads an earlier state of the player's game means it to replace the later one.
      const isOwn = record.moves.length && hasSameMines(record.layout, table.own.field.layout);
      return table.createGame(record, 'code', isOwn ? undefined : 'host');
    },
    hostScene(code, origin, signal) {
      try {
        const saved = decode(code);
        if (origin === 'attributes') return table.createGame(saved, 'host-code');
        const fromTheStart = saved.layout ? challengeOf(saved, false) : { ...saved, moves: [] };
        return table.createGame(fromTheStart, 'retry');
      } catch (error) {
        // The host hears of a bad code once the request is over, and the plain board is ready.
        const refuse = () => configuration.refuseHostCode(code, (error as Error).message);
        signal.addEventListener('abort', refuse);
        throw error;
      }
    },
  };
}
