import { html, nothing, type TemplateResult } from 'lit';
import { createRef } from 'lit/directives/ref.js';
import { offers } from '../../config/controls.js';
import type { StoredTime } from '../../storage/best-times.js';
import type { Totals } from '../../storage/history.js';
import { readReplay } from '../../storage/replays.js';
import { clearTotals, readTotals } from '../../storage/totals.js';
import { playedConfigurations } from '../../storage/transfer.js';
import { button } from '../../view/button.js';
import { ICONS } from '../../view/icons.js';
import type { Feature, FeatureContext, Panel } from '../feature.js';
import { panelTranslator, textButton } from '../shared/fields.js';
import { configurationName } from './board-name.js';
import { timesChart } from './chart.js';
import { statsStyles } from './styles.js';
import { YourData } from './your-data.js';

type Context = Pick<FeatureContext, 'table' | 'screen' | 'replay' | 'openPanel'>;

const inOrderOfSize = new Intl.Collator('en', { numeric: true }).compare;

/** A best time, with the code of its game if that was kept. */
type Listed = StoredTime & { code: string | undefined };

/** The totals and best times of any configuration that has been played, at first the current one. */
class StatsPanel implements Panel {
  readonly #context: Context;
  readonly #yourData: YourData;
  readonly #clearButton = createRef<HTMLElement>();
  readonly #keepButton = createRef<HTMLElement>();
  #key: string;
  #isConfirming = false;
  /** Read once for each change, because a replay behind the panel renders on every frame. */
  #stored: { totals: Totals; times: Listed[]; keys: string[] } | undefined;

  constructor(context: Context) {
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
    const t = panelTranslator(this.#context.screen.words);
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
    const { store, scorebook, game } = this.#context.table;
    const withCode = (time: StoredTime) => ({ ...time, code: readReplay(store, time.id) });
    return {
      totals: readTotals(store, this.#key),
      times: scorebook.bestTimes(this.#key).map(withCode),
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
      aria-label=${panelTranslator(screen.words)('statsBoard')}
      @change=${pick}
    >
      ${keys.map((key) => html`<option value=${key} .selected=${key === this.#key}>${nameOf(key)}</option>`)}
    </select>`;
  }

  #tiles({ games, wins, streak, bestStreak }: Totals): TemplateResult {
    const { words } = this.#context.screen;
    const { language } = words;
    const t = panelTranslator(this.#context.screen.words);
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
    const onClick = () => void context.replay(code!).catch(() => undefined);
    const label = panelTranslator(context.screen.words)('watchTime', { time });
    return html`<li>
      <b>${time}</b>
      ${code && offers(context.table.config, 'replay') ? button({ part: 'watch-button', label, icon: ICONS.play, onClick }) : nothing}
      <time datetime=${date}
        >${new Date(date).toLocaleDateString(words.language.tag, { dateStyle: 'medium' })}</time
      >
    </li>`;
  }

  #clearing(isEmpty: boolean): TemplateResult {
    const t = panelTranslator(this.#context.screen.words);
    if (!this.#isConfirming) {
      return html`<div class="actions">
        ${textButton(t('clear'), () => this.#confirm(true), 'clear-button', { disabled: isEmpty, ref: this.#clearButton })}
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
    clearTotals(context.table.store, this.#key);
    context.table.clearBestTimes(this.#key);
    context.screen.say(panelTranslator(context.screen.words)('cleared'));
    this.#confirm(false);
  }
}

export default (context: Context): Feature => ({
  styles: [statsStyles],
  run: () => context.openPanel('stats', () => new StatsPanel(context)),
});
