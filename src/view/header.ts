import { html, type TemplateResult } from 'lit';
import { faceArt, lineIcon, mineArt } from './art.js';
import { ICONS } from './icons.js';
import type { ShellModel } from './shell-model.js';

const FACE_LABELS = { back: 'backToGame', retry: 'retry', 'new-game': 'newGame' } as const;

/** As an image, a readout is read when visited and never announced as it changes. */
function readout(
  model: ShellModel,
  part: string,
  icon: TemplateResult,
  value: number,
  label: string,
) {
  const digits = model.extras.find((extra) => extra.digits)?.digits;
  const figure = digits?.(value) ?? html`${icon}<bdi>${model.words.language.number(value)}</bdi>`;
  return html`<div part="readout ${part}" class="readout ${part}" role="img" aria-label=${label}>
    ${figure}
  </div>`;
}

function face(model: ShellModel): TemplateResult {
  const part = `face ${model.mood}`;
  const art = faceArt(model.mood);
  if (!model.offers('new-game')) return html`<div part=${part} class=${part}>${art}</div>`;
  const label = model.words.t(FACE_LABELS[model.picture.faceAction]);
  return html`<button
    type="button"
    part=${part}
    class=${part}
    aria-label=${label}
    title=${label}
    @click=${() => model.run('new-game')}
  >
    ${art}
  </button>`;
}

/** The mine counter, the face and the clock. */
export function header(model: ShellModel): TemplateResult {
  const { minesLeft } = model.picture.field;
  const seconds = Math.floor(model.picture.elapsedMs / 1000);
  const { t } = model.words;
  return html`<div part="header" class="header">
    ${readout(model, 'counter', mineArt, minesLeft, t('minesLeft', { count: minesLeft }))}
    ${face(model)}
    ${readout(model, 'clock', lineIcon(ICONS.clock), seconds, t('clock', { count: seconds }))}
  </div>`;
}
