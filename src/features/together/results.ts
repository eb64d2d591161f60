/* The results of a room's latest round, with their replays. */
import { html, nothing, type TemplateResult } from 'lit';
import { offers } from '../../config/controls.js';
import type { Result } from '../../room/protocol.js';
import { button } from '../../view/button.js';
import { ICONS } from '../../view/icons.js';
import type { FeatureContext } from '../feature.js';
import { watch } from '../shared/requests.js';
import { contributionText, placeBadge, playerName, progressText } from './player-list.js';
import type { RoomScene } from './scene.js';

function resultText(room: RoomScene, { place, elapsedMs, progress }: Result): string {
  return place ? room.words.time(elapsedMs!) : progressText(room, progress);
}

export function watchButton(context: FeatureContext, room: RoomScene, result?: Result): unknown {
  if (!result?.code || !offers(context.table.config, 'replay')) return nothing;
  const { mode, place, players, code } = result;
  const name = mode === 'race' ? room.nameOf(players[0]) : room.t('coop');
  const time = resultText(room, result);
  const caption = `${name}: ${place && mode === 'race' ? room.t('placed', { place, time }) : time}`;
  // The loader reports a part that did not load.
  const onClick = () =>
    void watch(context, Promise.resolve(room.recordOf(code)), 'player', caption).catch(
      () => undefined,
    );
  const label = room.t('watch', { name });
  return button({ part: 'panel-button watch-button', label, icon: ICONS.play, onClick });
}

export function resultList(context: FeatureContext, room: RoomScene): TemplateResult {
  const lines = (result: Result) => {
    const { mode, place, players } = result;
    const members = players.map(
      (player) =>
        html`<li>${playerName(room, player)} <small>${contributionText(room, player)}</small></li>`,
    );
    const title =
      mode === 'race'
        ? [placeBadge(room, place), playerName(room, players[0])]
        : html`<b class="team">${room.t('coop')}</b>`;
    return html`<li class="player">
        ${title} <span class="standing">${resultText(room, result)}</span>
        ${watchButton(context, room, result)}
      </li>
      ${mode === 'race' ? nothing : members}`;
  };
  return html`<h3>${room.t('results')}</h3>
    <ol class="players results">
      ${room.state.results.map(lines)}
    </ol>`;
}
