import type { Seen } from '../../engine/position-text.js';
import { IMPOSSIBLE, viewOf } from '../../engine/view.js';
import { consume } from '../../input/grid-keys.js';
import { Tier, type Scene } from '../../session/scene.js';
import { button } from '../../view/button.js';
import type { Extras } from '../../view/layer.js';
import { note } from '../../view/note.js';
import type { Feature, FeatureContext, SceneFacts } from '../feature.js';
import { positionMessages } from './messages.js';
import { hasUnknownMines, PositionScene } from './scene.js';

/** Says when a position is impossible, and gives the way back from one that was opened. */
class Positions implements Feature {
  readonly #context: FeatureContext;
  #opened: Scene | undefined;
  #checked: SceneFacts | undefined;
  #impossible: SceneFacts | undefined;

  constructor(context: FeatureContext) {
    this.#context = context;
  }

  get #refusal(): string {
    return this.#context.screen.words.language.translator(positionMessages)('impossible');
  }

  sceneOf(seen: Seen, mines: number, tier: Tier): Scene {
    const scene = new PositionScene(seen, mines, tier);
    if (tier === Tier.study) this.#opened = scene;
    return scene;
  }

  refuse(): void {
    const { table, screen } = this.#context;
    const isNews = this.#impossible !== table.shown;
    this.#impossible = table.shown;
    screen.say(this.#refusal);
    if (isNews) table.report({ code: 'layout', message: IMPOSSIBLE });
  }

  /** Tries each position on the solver, which calls `refuse` if no mines fit it. */
  onChange(): void {
    const { table, use } = this.#context;
    const { shown } = table;
    if (shown === this.#checked || !hasUnknownMines(table)) return;
    this.#checked = shown;
    const options = { signal: table.signal(), isUnasked: true };
    // A failure has been reported.
    use('solver')
      .then(({ solve }) => solve('probabilitiesTask', [viewOf(shown.field)], options))
      .catch(() => undefined);
  }

  takeKey(event: KeyboardEvent): boolean {
    const { table } = this.#context;
    if (event.key !== 'Escape' || table.shown !== this.#opened) return false;
    consume(event);
    return table.close(Tier.study, 'player');
  }

  render(): Extras {
    const { table, screen } = this.#context;
    const label = screen.words.t('backToGame');
    const onClick = () => table.close(Tier.study, 'player');
    return {
      note: table.shown === this.#impossible ? note(this.#refusal, { isProblem: true }) : undefined,
      summary:
        table.shown === this.#opened
          ? button({ part: 'return-button', label, text: label, onClick })
          : undefined,
    };
  }
}

export default (context: FeatureContext) => new Positions(context);
