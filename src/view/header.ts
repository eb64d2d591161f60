import { html, nothing, render, type TemplateResult } from 'lit';
import type { Press } from '../engine/move.js';
import type { Picture } from '../session/picture.js';
import { counterArt, faceArt, lineIcon, type Mood } from './art.js';
import { setAttributes } from './dom.js';
import type { Skin } from './layer.js';
import { ICONS } from './icons.js';
import type { ShellModel } from './shell-model.js';

export const FACE_LABELS = {
  back: 'backToGame',
  retry: 'retry',
  together: 'together',
  'new-game': 'newGame',
} as const;

/** The counter or the clock. With `role="img"`, a screen reader does not announce each change. */
function readout(
  model: ShellModel,
  part: string,
  icon: TemplateResult,
  value: number | null,
  label: string,
) {
  const text = value === null ? '–' : model.words.language.number(value);
  const figure = model.first('skin')?.digits(value) ?? html`${icon}<bdi>${text}</bdi>`;
  return html`<div part="readout ${part}" class="readout ${part}" role="img" aria-label=${label}>
    <span aria-hidden="true">${figure}</span>
  </div>`;
}

/** The face is drawn outside the shell's template, because a press changes it without a render. */
export function drawFace(
  face: HTMLElement,
  { field }: Picture,
  press: Press | null,
  skin?: Skin,
): void {
  const mood = field.isOver ? (field.status as Mood) : press ? 'tense' : 'smile';
  const part = `face ${mood}`;
  const look = skin ? `${part} has-skin` : part;
  if (face.className === look) return;
  setAttributes(face, { part, class: look });
  render((skin?.face ?? faceArt)(mood), face);
}

function face(model: ShellModel): TemplateResult {
  if (!model.offers('new-game')) return html`<div class="face"></div>`;
  const label = model.words.t(FACE_LABELS[model.picture.faceAction]);
  return html`<button
    class="face"
    type="button"
    aria-label=${label}
    title=${label}
    @click=${() => model.run('new-game')}
  ></button>`;
}

/** The mine counter, the face and the clock. */
export function header(model: ShellModel): TemplateResult {
  const { minesLeft } = model.picture.field;
  const seconds = Math.floor(model.picture.elapsedMs / 1000);
  const { t } = model.words;
  const [shown, clockLabel] = model.hidesTime
    ? [null, t('clockHidden')]
    : [seconds, t('clock', { count: seconds })];
  return html`<div part="header" class="header">
    <div class="counts">
      ${model.picture.knowsMines !== false ? readout(model, 'counter', counterArt, minesLeft, t('minesLeft', { count: minesLeft })) : nothing}
      ${model.all('besideCounter').filter(Boolean)}
    </div>
    ${face(model)}
    ${model.isDiagram ? nothing : readout(model, 'clock', lineIcon(ICONS.clock), shown, clockLabel)}
  </div>`;
}
