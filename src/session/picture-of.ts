import type { Picture } from './picture.js';
import type { Scene } from './scene.js';

type FromTable = 'faceAction' | 'isUnsaved' | 'canUndo' | 'flagMode' | 'showProbabilities';

/** What the view may know of a scene. */
export function pictureOf(scene: Scene, ofTable: Pick<Picture, FromTable | 'allows'>): Picture {
  const { status, field, start, elapsedMs } = scene;
  const isOver = status === 'won' || status === 'lost';
  return {
    status,
    field,
    start,
    elapsedMs,
    outcome: isOver ? { won: status === 'won', elapsedMs, stats: scene.stats } : null,
    knowsMines: true,
    ...ofTable,
    ...scene.picture,
  };
}
