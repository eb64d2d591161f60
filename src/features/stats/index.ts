import { html, nothing, type TemplateResult } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import { offers } from '../../config/controls.js';
import { clearBestTimes, readBestTimes, type StoredTime } from '../../storage/best-times.js';
import { clearTotals, playedConfigurations } from '../../storage/configurations.js';
import type { Totals } from '../../storage/history.js';
import { readReplay } from '../../storage/replays.js';
import { readTotals } from '../../storage/totals.js';
import { button } from '../../view/button.js';
import { ICONS } from '../../view/icons.js';
import type { Feature, FeatureContext, Panel } from '../feature.js';
import { buttonRow, definition, textButton } from '../shared/fields.js';
import { panelMessages } from '../shared/messages.js';
import { percent } from '../shared/percent.js';
import { readCode, watch } from '../shared/requests.js';
import { configurationName } from './board-name.js';
import { timesChart } from './chart.js';
import { statsMessages } from './messages.js';
import { statsStyles } from './styles.js';
import { yourData } from './your-data.js';

const inOrderOfSize = new Intl.Collator('en', { numeric: true }).compare;

/** A best time, with the code of its game if that was kept. */
type Listed = StoredTime & { code: string | undefined };

/** The totals and best times of any configuration that has been played, at first the current one. */
function statsPanel(context: FeatureContext): Panel {
  const { table, configuration, screen } = context;
  const t = screen.translator({ ...statsMessages, ...panelMessages });
  const renderYourData = yourData(context);
  const clearButton = createRef<HTMLElement>();
  const keepButton = createRef<HTMLElement>();
  let shownKey = table.game.key;
  let isConfirming = false;
  /** Storage is read once for each change, because a replay behind the panel renders on every frame. */
  let stored: ReturnType<typeof read> | undefined;

  function read() {
    const { store } = configuration;
    const withCode = (time: StoredTime) => ({ ...time, code: readReplay(store, time.id) });
    const keys = new Set([table.game.key, shownKey, ...playedConfigurations(store)]);
    return {
      totals: readTotals(store, shownKey),
      times: readBestTimes(store, shownKey).map(withCode),
      keys: [...keys].sort(inOrderOfSize),
    };
  }

  function setConfirming(isOn: boolean): void {
    isConfirming = isOn;
    void screen.focus(isOn ? keepButton : clearButton);
  }

  function clear(): void {
    clearTotals(configuration.store, shownKey);
    clearBestTimes(configuration.store, shownKey);
    configuration.onStored();
    screen.say(t('cleared'));
    setConfirming(false);
  }

  function boardPicker(keys: string[]): TemplateResult {
    const nameOf = (key: string) => configurationName(screen.words, key);
    if (keys.length === 1) return html`<p class="aside">${nameOf(keys[0])}</p>`;
    const pick = ({ target }: Event) => {
      shownKey = (target as HTMLSelectElement).value;
      stored = undefined;
      isConfirming = false;
      screen.update();
    };
    return html`<select class="boards" aria-label=${t('statsBoard')} @change=${pick}>
      ${keys.map((key) => html`<option value=${key} .selected=${key === shownKey}>${nameOf(key)}</option>`)}
    </select>`;
  }

  function tiles({ games, wins, streak, bestStreak }: Totals): TemplateResult {
    const { words } = screen;
    return html`<dl class="tiles">
      ${definition(t('games'), words.language.number(games))}
      ${definition(t('winRate'), games ? percent(words, wins / games) : '–')}
      ${definition(t('streak'), words.language.number(streak))}
      ${definition(t('bestStreak'), words.language.number(bestStreak))}
    </dl>`;
  }

  function bestTime({ elapsedMs, date, code }: Listed): TemplateResult {
    const { words } = screen;
    const time = words.time(elapsedMs);
    const day = new Date(date).toLocaleDateString(words.language.tag, { dateStyle: 'medium' });
    // A damaged replay is reported, and the panel stays open.
    const onClick = () => watch(context, readCode(context, code!), 'player').catch(() => undefined);
    const label = t('watchTime', { time });
    return html`<li>
      <b>${time}</b>
      ${code && offers(table.config, 'replay') ? button({ part: 'watch-button', label, icon: ICONS.play, onClick }) : nothing}
      <time datetime=${date}>${day}</time>
    </li>`;
  }

  function bestTimes(times: Listed[]): TemplateResult {
    if (!times.length) return html`<p>${screen.words.t('noBest')}</p>`;
    return html`<ol part="best-times" class="times">
      ${times.map(bestTime)}
    </ol>`;
  }

  function clearing(disabled: boolean): TemplateResult {
    if (!isConfirming) {
      const ask = () => setConfirming(true);
      return buttonRow(
        textButton(t('clear'), ask, 'clear-button', { disabled, directive: ref(clearButton) }),
      );
    }
    return html`<div class="notice" role="group" aria-labelledby="clear-question">
      <p id="clear-question">${t('clearQuestion')}</p>
      ${buttonRow(
        textButton(t('clearNo'), () => setConfirming(false), 'keep-button', {
          directive: ref(keepButton),
        }),
        textButton(t('clearYes'), clear, 'delete-button'),
      )}
    </div>`;
  }

  return {
    title: () => screen.words.t('stats'),
    onChange: () => (stored = undefined),
    render() {
      const { totals, times, keys } = (stored ??= read());
      return html`${boardPicker(keys)} ${tiles(totals)}
        ${totals.recent.length ? timesChart(screen.words, t('recentTimes'), totals.recent) : nothing}
        <h3>${t('bestTimes')}</h3>
        ${bestTimes(times)} ${clearing(!times.length && !totals.games)} ${renderYourData()}`;
    },
  };
}

export default (context: FeatureContext): Feature => ({
  styles: [statsStyles],
  panel: () => statsPanel(context),
});
