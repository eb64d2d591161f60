import { css, html } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import { isOpen } from '../../engine/cell.js';
import { IMPOSSIBLE, DOTS_ARE_OPEN, mayDotsBeCovered } from '../../engine/impossible.js';
import { isWithin } from '../../engine/grid.js';
import type { Seen } from '../../engine/position-text.js';
import { viewOf } from '../../engine/view.js';
import { consume } from '../../input/grid-keys.js';
import { Tier, type Scene } from '../../session/scene.js';
import { button } from '../../view/button.js';
import { note } from '../../view/note.js';
import type { Feature, FeatureContext, SceneFacts } from '../feature.js';
import type { Services } from '../services.js';
import { onEnter } from '../shared/fields.js';
import { copyMessages } from '../shared/messages.js';
import { positionMessages } from './messages.js';
import { hasUnknownMines, PositionScene } from './scene.js';

const questionStyles = css`
  .count-question {
    display: flex;
    align-items: center;
    gap: 8px;
  }

  .count-question input {
    flex: none;
    width: 4.5em;
    min-height: 32px;
    padding: 0 6px;
    border: 1px solid var(--muted);
    border-radius: calc(var(--radius) / 2);
    background: var(--background);
    color: inherit;
    font: inherit;
    font-size: 16px;
  }
`;

/** Whether a position shares open cells with a game, and differs in none. */
function mayBeOf(seen: Seen, field: Seen): boolean {
  if (seen.rows !== field.rows || seen.cols !== field.cols) return false;
  const isShared = (look: number, index: number) => isOpen(look) && isOpen(field.looks[index]);
  return (
    seen.looks.some(isShared) &&
    seen.looks.every((look, index) => !isShared(look, index) || look === field.looks[index])
  );
}

/** Says when a position is impossible, asks for a count of mines that a file lacks, and gives the way back from one that was opened. */
export default ({ table, screen, use }: FeatureContext): Feature & Services['position'] => {
  const t = screen.translator({ ...positionMessages, ...copyMessages });
  const close = () => table.close(Tier.study, 'player');
  const field = createRef<HTMLInputElement>();
  let opened: Scene | undefined;
  let checked: SceneFacts | undefined;
  let impossible: SceneFacts | undefined;
  /** The latest position that was opened without its count of mines. */
  let uncounted: { scene: Scene; seen: Seen } | undefined;

  const hasDots = () => mayDotsBeCovered(table.config.board.position ?? '', table.shown.field);
  const whyImpossible = () => t(hasDots() ? 'dotsAreOpen' : 'impossible');

  function sceneOf(seen: Seen, tier: Tier): Scene {
    // Unlike the attribute's position, this one may lie over a game that is under way.
    const exposes = { type: 'position', mayBeOf: (game: Seen) => mayBeOf(seen, game) } as const;
    const scene = Object.assign(new PositionScene(seen, tier), { exposes });
    if (tier === Tier.study) opened = scene;
    if (tier === Tier.study && seen.mines === undefined) uncounted = { scene, seen };
    return scene;
  }

  /** It comes back if no mines fit the count that was typed. */
  function countQuestion(): unknown {
    const { shown } = table;
    if (shown !== uncounted?.scene || (hasUnknownMines(table) && shown !== impossible))
      return undefined;
    const { seen } = uncounted;
    const take = () => {
      const input = field.value!;
      const mines = input.valueAsNumber;
      if (!isWithin(mines, 0, seen.looks.length - 1)) return void input.reportValidity();
      uncounted = { seen, scene: sceneOf({ ...seen, mines }, Tier.study) };
      void table.open(uncounted.scene, 'player');
    };
    const question = html`<label class="count-question">
      ${t(shown === impossible ? 'countAgain' : 'countQuestion')}
      <input
        ${ref(field)}
        type="number"
        required
        min="0"
        max=${seen.looks.length - 1}
        @keydown=${onEnter(take)}
      />
    </label>`;
    return note(question, { action: [t('takeCount'), take] });
  }

  return {
    styles: [questionStyles],
    sceneOf,

    refuse() {
      const isNews = impossible !== table.shown;
      impossible = table.shown;
      screen.say(whyImpossible());
      const message = hasDots() ? `${IMPOSSIBLE} ${DOTS_ARE_OPEN}` : IMPOSSIBLE;
      if (isNews) table.report({ code: 'layout', message });
    },

    /** Tries each position on the solver, which calls `refuse` if no mines fit it. */
    onChange({ type }) {
      const { shown } = table;
      const isAsking = shown === uncounted?.scene && !table.picture.knowsMines;
      // The panel that it was pasted in gives the focus back first.
      if (type === 'scene' && isAsking && screen.focused)
        setTimeout(() => void screen.focus(field));
      if (shown === checked || !hasUnknownMines(table)) return;
      checked = shown;
      const options = { signal: table.signal(), isUnasked: true };
      // The solver reports its own failure.
      use('solver')
        .then(({ solve }) => solve('probabilitiesTask', [viewOf(shown.field)], options))
        .catch(() => undefined);
    },

    takeKey(event) {
      if (event.key !== 'Escape' || table.shown !== opened) return false;
      consume(event);
      return close();
    },

    render() {
      const label = screen.words.t('backToGame');
      const wayBack = { part: 'return-button', label, text: label, onClick: close };
      return {
        note:
          countQuestion() ??
          (table.shown === impossible ? note(whyImpossible(), { isProblem: true }) : undefined),
        statusButton: table.shown === opened ? button(wayBack) : undefined,
      };
    },
  };
};
