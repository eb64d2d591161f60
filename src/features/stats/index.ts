import { html, nothing, type TemplateResult } from 'lit';
import { createRef } from 'lit/directives/ref.js';
import { offers } from '../../config/controls.js';
import { clearBestTimes, readBestTimes, type StoredTime } from '../../storage/best-times.js';
import type { Totals } from '../../storage/history.js';
import { readReplay } from '../../storage/replays.js';
import { clearTotals, readTotals } from '../../storage/totals.js';
import { playedConfigurations } from '../../storage/transfer.js';
import { button } from '../../view/button.js';
import { ICONS } from '../../view/icons.js';
import type { Feature, FeatureContext, Panel } from '../feature.js';
import { panelTranslator, textButton } from '../shared/fields.js';
import { readCode, watch } from '../shared/requests.js';
import { configurationName } from './board-name.js';
import { timesChart } from './chart.js';
import { statsStyles } from './styles.js';
import { YourData } from './your-data.js';
import { statsMessages } from './messages.js';

const inOrderOfSize = new Intl.Collator('en', { numeric: true }).compare;

/** A best time, with the code of its game if that was kept. */
type Listed = StoredTime & { code: string | undefined };

/** The totals and best times of any configuration that has been played, at first the current one. */
class StatsPanel implements Panel {
  readonly #context: FeatureContext;
  readonly #yourData: YourData;
  readonly #clearButton = createRef<HTMLElement>();
  readonly #keepButton = createRef<HTMLElement>();
  #key: string;
  #isConfirming = false;
  /** Storage is read once for each change, because a replay behind the panel renders on every frame. */
  #stored: { totals: Totals; times: Listed[]; keys: string[] } | undefined;

  constructor(context: FeatureContext) {
    this.#context = context;
    this.#key = context.table.game.key;
    this.#yourData = new YourData(context);
  }

  title(): string {
    return this.#context.screen.words.t('stats');
  }

  onChange(): void {
    this.#stored = undefined;
  }

  render(): TemplateResult {
    const { words } = this.#context.screen;
    const t = this.#context.screen.words.language.translator(statsMessages);
    const { totals, times, keys } = (this.#stored ??= this.#read());
    return html`${this.#boardPicker(keys)} ${this.#tiles(totals)}
      ${
        totals.recent.length
          ? html`<h3>${t('recentTimes')}</h3>
              ${timesChart(words, t('recentTimes'), totals.recent)}`
          : nothing
      }
      <h3>${t('bestTimes')}</h3>
      ${
        times.length
          ? html`<ol part="best-times" class="times">
              ${times.map((time) => this.#time(time))}
            </ol>`
          : html`<p>${words.t('noBest')}</p>`
      }
      ${this.#clearing(!times.length && !totals.games)} ${this.#yourData.render()}`;
  }

  #read() {
    const { store } = this.#context.configuration;
    const { game } = this.#context.table;
    const withCode = (time: StoredTime) => ({ ...time, code: readReplay(store, time.id) });
    return {
      totals: readTotals(store, this.#key),
      times: readBestTimes(store, this.#key).map(withCode),
      keys: [...new Set([game.key, this.#key, ...playedConfigurations(store)])].sort(inOrderOfSize),
    };
  }

  #boardPicker(keys: string[]): TemplateResult {
    const { screen } = this.#context;
    const nameOf = (key: string) => configurationName(screen.words, key);
    if (keys.length === 1) return html`<p class="aside">${nameOf(keys[0])}</p>`;
    const pick = ({ target }: Event) => {
      this.#key = (target as HTMLSelectElement).value;
      this.#stored = undefined;
      this.#isConfirming = false;
      screen.update();
    };
    return html`<select
      class="boards"
      aria-label=${screen.words.language.translator(statsMessages)('statsBoard')}
      @change=${pick}
    >
      ${keys.map((key) => html`<option value=${key} .selected=${key === this.#key}>${nameOf(key)}</option>`)}
    </select>`;
  }

  #tiles({ games, wins, streak, bestStreak }: Totals): TemplateResult {
    const { words } = this.#context.screen;
    const { language } = words;
    const t = this.#context.screen.words.language.translator(statsMessages);
    const tiles = [
      [t('games'), language.number(games)],
      [t('winRate'), games ? words.percent(wins / games) : '–'],
      [t('streak'), language.number(streak)],
      [t('bestStreak'), language.number(bestStreak)],
    ];
    return html`<dl class="tiles">
      ${tiles.map(
        ([name, value]) =>
          html`<div>
            <dt>${name}</dt>
            <dd>${value}</dd>
          </div>`,
      )}
    </dl>`;
  }

  #time({ elapsedMs, date, code }: Listed): TemplateResult {
    const context = this.#context;
    const { words } = context.screen;
    const time = words.time(elapsedMs);
    // A damaged replay is reported, and the panel stays open.
    const onClick = () =>
      void watch(context, readCode(context, code!), 'player').catch(() => undefined);
    const label = context.screen.words.language.translator(statsMessages)('watchTime', { time });
    return html`<li>
      <b>${time}</b>
      ${code && offers(context.table.config, 'replay') ? button({ part: 'watch-button', label, icon: ICONS.play, onClick }) : nothing}
      <time datetime=${date}
        >${new Date(date).toLocaleDateString(words.language.tag, { dateStyle: 'medium' })}</time
      >
    </li>`;
  }

  #clearing(isEmpty: boolean): TemplateResult {
    const t = this.#context.screen.words.language.translator(statsMessages);
    if (!this.#isConfirming) {
      return html`<div class="actions">
        ${textButton(panelTranslator(this.#context.screen.words)('clear'), () => this.#confirm(true), 'clear-button', { disabled: isEmpty, ref: this.#clearButton })}
      </div>`;
    }
    return html`<div class="notice" role="group" aria-labelledby="clear-question">
      <p id="clear-question">${t('clearQuestion')}</p>
      <div class="actions">
        ${textButton(t('clearNo'), () => this.#confirm(false), 'keep-button', { ref: this.#keepButton })}
        ${textButton(t('clearYes'), () => this.#clear(), 'delete-button')}
      </div>
    </div>`;
  }

  #confirm(isConfirming: boolean): void {
    this.#isConfirming = isConfirming;
    void this.#context.screen.focus(isConfirming ? this.#keepButton : this.#clearButton);
  }

  #clear(): void {
    const context = this.#context;
    const { configuration } = context;
    clearTotals(configuration.store, this.#key);
    clearBestTimes(configuration.store, this.#key);
    configuration.onStored();
    context.screen.say(context.screen.words.language.translator(statsMessages)('cleared'));
    this.#confirm(false);
  }
}

export default (context: FeatureContext): Feature => ({
  styles: [statsStyles],
  panel: () => new StatsPanel(context),
});
