import type { SceneSource } from '../session/door.js';
import type { Origin } from '../session/ranking.js';
import { Tier, type Scene } from '../session/scene.js';
import type { FeatureContext } from './feature.js';
import { PositionScene } from './position/scene.js';

/**
 * The scenes of the board that the attributes name. If its code or its file cannot be read, which
 * is reported, the plain board of the other attributes is played.
 */
export function hostBoard(
  {
    table,
    configuration: { hostCode },
    use,
  }: Pick<FeatureContext, 'table' | 'configuration' | 'use'>,
  createPlain: () => Scene,
  origin: Origin,
): SceneSource {
  const { board, positionReading } = table.config;
  if (positionReading.board) {
    const mines = board.knowsMines ? board.mines : undefined;
    return [createPlain(), new PositionScene({ ...positionReading.board, mines }, Tier.host)];
  }
  if (board.src)
    return (signal) =>
      use('files')
        .then((files) => files.fetchScenes(board, createPlain, signal))
        .catch(createPlain);
  if (!hostCode) return createPlain();
  return (signal) =>
    use('saves')
      .then((saves) => saves.hostScene(hostCode, origin, signal))
      .catch(createPlain);
}
