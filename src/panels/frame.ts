import { html, type TemplateResult } from 'lit';
import { button } from '../view/controls.js';
import { CLOSE_ICON } from './controls.js';
import { panelTranslator, type Panel, type PanelContext } from './panel.js';

/** A dialog over the game only. The page around the widget stays in reach. */
export function panelFrame(
  context: PanelContext,
  name: string,
  panel: Panel,
  onClick: () => void,
): TemplateResult {
  const label = panelTranslator(context)('close');
  return html`<div
    part="panel ${name}-panel"
    class="panel ${name}-panel"
    role="dialog"
    aria-labelledby="panel-title"
    tabindex="-1"
  >
    <div class="panel-head">
      <h2 id="panel-title">${panel.title()}</h2>
      ${button({ part: 'close-button', label, icon: CLOSE_ICON, onClick })}
    </div>
    <div class="panel-body" role="group" aria-labelledby="panel-title" tabindex="0">
      ${panel.render()}
    </div>
  </div>`;
}
