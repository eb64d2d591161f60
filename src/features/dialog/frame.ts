import { html, type TemplateResult } from 'lit';
import { ref, type Ref } from 'lit/directives/ref.js';
import { button } from '../../view/button.js';
import { ICONS } from '../../view/icons.js';
import type { Panel } from '../feature.js';

/** A dialog over the game only. The page around the widget stays in reach. */
export function panelFrame(
  { name, panel }: { name: string; panel: Panel },
  refs: { closeButton: Ref<HTMLElement>; body: Ref<HTMLElement> },
  closing: { label: string; onClick: () => void },
): TemplateResult {
  // Firefox does not name a dialog that appears with the focus in it, so the close button
  // is described by the title.
  return html`<div
    part="panel ${name}-panel"
    class="panel ${name}-panel ${panel.isBeside ? 'is-beside' : ''}"
    role="dialog"
    aria-labelledby="panel-title"
    tabindex="-1"
  >
    <div class="panel-head">
      <h2 id="panel-title">${panel.title()}</h2>
      ${button({ part: 'close-button', ...closing, icon: ICONS.close, directive: ref(refs.closeButton), describedBy: 'panel-title' })}
    </div>
    <div
      ${ref(refs.body)}
      class="panel-body"
      role="group"
      aria-labelledby="panel-title"
      tabindex="0"
    >
      ${panel.render()}
    </div>
  </div>`;
}
