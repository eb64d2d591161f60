import { html, nothing, type TemplateResult } from 'lit';
import { hasMenu, hasTools, menuBar, moreButton, toolBar } from './bars.js';
import { button } from './button.js';
import { header } from './header.js';
import { ICONS } from './icons.js';
import type { Extras } from './layer.js';
import type { ShellModel } from './shell-model.js';
import { summary } from './summary.js';

/** The Resume button shows whatever `controls` says, because hiding the tab pauses too. */
function pauseCover(model: ShellModel): TemplateResult {
  const { t } = model.words;
  const label = model.extras.find((extra) => extra.resumeLabel)?.resumeLabel ?? t('resume');
  const onClick = () => model.run('resume');
  return html`<div part="cover" class="cover">
    ${button({ part: 'resume-button primary', label, text: label, icon: ICONS.play, onClick })}
    ${model.extras.map((extra) => extra.besideResume)}
  </div>`;
}

/** Everything around the cells. */
export function shell(model: ShellModel): TemplateResult {
  const { words, extras, picture, hasBanner, isBare, isDiagram, slots } = model;
  const all = (place: keyof Extras) => extras.map((extra) => extra[place]);
  const first = (place: keyof Extras) => all(place).find(Boolean);
  const panel = first('panel');
  const traits = [
    model.theme,
    `is-${picture.status}`,
    panel && 'has-panel',
    hasMenu(model) && 'has-menu',
    hasTools(model) && 'has-tools',
    hasBanner && 'has-banner',
    isBare && 'is-bare',
    isDiagram && 'is-diagram',
    slots.has('tools') && 'has-own-tools',
    slots.has('result') && 'has-result',
    model.isUnfolded && 'is-unfolded',
  ];
  const messages = html`${model.notices.map(
      (notice) => html`<div part="notice" class="notice" lang="en" dir="ltr">${notice}</div>`,
    )}
    <div part="summary" class="summary">
      ${first('summary') ?? (isDiagram ? nothing : summary(words, picture))}
    </div>
    ${slots.render('result', Boolean(picture.outcome))} ${all('note')}
    ${hasBanner ? nothing : all('banner')} ${all('lastLine')}`;
  return html`<div
    part="frame"
    class="frame ${traits.filter(Boolean).join(' ')}"
    role="group"
    aria-label=${words.t('title')}
    lang=${words.language.tag}
    dir=${words.language.direction}
    tabindex="-1"
    @focus=${model.onFrameFocus}
    @keydown=${model.onKey}
    @pointerdown=${model.onPointer}
  >
    <div class="game" ?inert=${Boolean(panel)}>
      ${moreButton(model)} ${menuBar(model)} ${isBare ? nothing : header(model)}
      ${hasBanner ? html`<div class="banner-room" tabindex="-1">${all('banner')}</div>` : nothing}
      <div class="stage">
        ${model.board} ${picture.status === 'paused' ? pauseCover(model) : first('cover')}
      </div>
      ${(!isBare && first('tools')) || toolBar(model)}
      <div part="footer" class="footer"><div class="messages">${messages}</div></div>
    </div>
    ${panel}
    <div class="unseen" role="status" aria-atomic="false"></div>
  </div>`;
}
