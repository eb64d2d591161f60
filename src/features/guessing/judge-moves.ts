/* The one file of this folder that the core holds. */
import type { JudgedGame } from '../../session/surroundings.js';

interface Judge {
  judge(game: JudgedGame): boolean;
}

interface Loader {
  peek(name: 'guessing'): Judge | undefined;
  use(name: 'guessing'): Promise<Judge>;
}

/** Moves wait until the rest has loaded. If it fails to, which is reported, none is played by luck. */
export function judgeMoves(loader: Loader, game: JudgedGame): boolean {
  const feature = loader.peek('guessing');
  if (feature) return feature.judge(game);
  game.judging ??= loader
    .use('guessing')
    .catch(() => void game.waiting.splice(0))
    .then((loaded) => {
      game.judging = undefined;
      loaded?.judge(game);
    });
  return true;
}
