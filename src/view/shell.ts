import { html, nothing, type TemplateResult } from 'lit';
import { hasMenu, hasTools, foldedBar, menuBar, toolBar } from './bars.js';
import { button } from './button.js';
import { footer } from './footer.js';
import { header } from './header.js';
import { ICONS } from './icons.js';
import type { ShellModel } from './shell-model.js';

/** The Resume button shows whatever `controls` says, because hiding the tab pauses too. */
function pauseCover(model: ShellModel): TemplateResult {
  const { t } = model.words;
  const label = model.first('resumeLabel') ?? t('resume');
  const onClick = () => model.run('resume');
  return html`<div part="cover" class="cover">
    ${button({ part: 'resume-button primary', label, text: label, icon: ICONS.play, onClick })}
    ${model.all('besideResume')}
  </div>`;
}

/** Everything around the cells. */
export function shell(model: ShellModel): TemplateResult {
  const { words, picture, hasBanner, isBare, isDiagram, slots, all, first } = model;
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
    model.isUnfolded && 'is-unfolded',
  ];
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
      ${menuBar(model)} ${isBare ? nothing : header(model)}
      ${hasBanner ? html`<div class="banner-room">${all('banner')}</div>` : nothing}
      <div class="stage">
        ${model.board}
        ${first('cover') ?? (picture.status === 'paused' ? pauseCover(model) : nothing)}
      </div>
      ${footer(model)} ${foldedBar(model)} ${(!isBare && first('tools')) || toolBar(model)}
    </div>
    ${first('aside')} ${panel}
    <div class="unseen" role="status" aria-atomic="false"></div>
  </div>`;
}
