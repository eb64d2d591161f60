import { html, nothing, type TemplateResult } from 'lit';
import { readBestTimes, type StoredTime } from '../storage/best-times.js';
import { readReplay } from '../storage/replays.js';
import { clearTotals, readTotals, type Totals } from '../storage/totals.js';
import { button } from '../view/controls.js';
import { ICONS } from '../view/icons.js';
import { timesChart } from './chart.js';
import { textButton } from './controls.js';
import { panelTranslator, type Panel, type PanelContext } from './panel.js';
import { YourData } from './your-data.js';

/** The totals and best times of the current configuration. */
export class StatsPanel implements Panel {
  readonly #context: PanelContext;
  readonly #yourData: YourData;
  #isConfirming = false;

  constructor(context: PanelContext) {
    this.#context = context;
    this.#yourData = new YourData(context);
  }

  title(): string {
    return this.#context.words.t('stats');
  }

  render(): TemplateResult {
    const { store, key, words, session } = this.#context;
    const t = panelTranslator(this.#context);
    const totals = readTotals(store, key);
    const times = readBestTimes(store, key);
    const board = [words.boardName(session.setup), session.setup.noGuess && words.t('noGuess')];
    return html`<p class="aside">${board.filter(Boolean).join(' · ')}</p>
      ${this.#tiles(totals)}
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

  #tiles({ games, wins, streak, bestStreak }: Totals): TemplateResult {
    const { words } = this.#context;
    const { language } = words;
    const t = panelTranslator(this.#context);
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

  #time({ elapsedMs, date, id }: StoredTime): TemplateResult {
    const context = this.#context;
    const { words } = context;
    const time = words.time(elapsedMs);
    const code = context.offers('replay') && readReplay(context.store, id);
    const label = panelTranslator(context)('watchTime', { time });
    return html`<li>
      <b>${time}</b>
      ${code ? button({ part: 'watch-button', label, icon: ICONS.play, onClick: () => context.replay(code) }) : nothing}
      <time datetime=${date}
        >${new Date(date).toLocaleDateString(words.language.tag, { dateStyle: 'medium' })}</time
      >
    </li>`;
  }

  #clearing(isEmpty: boolean): TemplateResult {
    const t = panelTranslator(this.#context);
    if (!this.#isConfirming) {
      return html`<div class="actions">
        ${textButton(t('clear'), () => this.#confirm(true), 'clear-button', isEmpty)}
      </div>`;
    }
    return html`<div class="notice" role="group" aria-labelledby="clear-question">
      <p id="clear-question">${t('clearQuestion')}</p>
      <div class="actions">
        ${textButton(t('clearNo'), () => this.#confirm(false), 'keep-button')}
        ${textButton(t('clearYes'), () => this.#clear(), 'delete-button')}
      </div>
    </div>`;
  }

  #confirm(isConfirming: boolean): void {
    this.#isConfirming = isConfirming;
    this.#context.focus(isConfirming ? '.keep-button' : '.clear-button');
  }

  #clear(): void {
    const context = this.#context;
    clearTotals(context.store, context.key);
    context.clearBestTimes();
    context.announce(panelTranslator(context)('cleared'));
    this.#confirm(false);
  }
}
