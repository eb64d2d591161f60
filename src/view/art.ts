import { html, nothing, svg, type TemplateResult } from 'lit';

export type Mood = 'smile' | 'tense' | 'won' | 'lost';

/** Every picture is drawn on 24 by 24 units, in round strokes of the text colour. */
export function picture(shapes: TemplateResult, part?: string): TemplateResult {
  return html`<svg part=${part ?? nothing} viewBox="0 0 24 24" aria-hidden="true">${shapes}</svg>`;
}

export function lineIcon(path: string, part?: string): TemplateResult {
  return picture(svg`<path d="${path}"/>`, part);
}

const flagShapes = svg`<path class="cloth" d="M8 3.5l12 5-12 5z"/><path d="M7 3v17.5M4.5 21h7"/>`;
const mineShapes = svg`<path d="M12 3.5v17M3.5 12h17M6 6l12 12M18 6L6 18"/><circle class="solid" cx="12" cy="12" r="5.2"/><path class="shine" d="M10 10h.01"/>`;
const CROSS = 'M4 4l16 16M20 4L4 20';

export const flagArt = picture(flagShapes, 'picture flag-picture');
export const mineArt = picture(mineShapes, 'picture mine-picture');
export const counterArt = picture(mineShapes, 'counter-icon');

/** The blast sets the mine that was hit apart by shape as well as by colour. */
export const explodedArt = picture(
  svg`<path class="blast" d="M12-2l3 6 8-3-3 8 6 3-6 3 3 8-8-3-3 6-3-6-8 3 3-8-6-3 6-3-3-8 8 3z"/>${mineShapes}`,
  'picture mine-picture',
);

export const wrongFlagArt = picture(
  svg`${flagShapes}<path class="cross" d="${CROSS}"/>`,
  'picture flag-picture',
);

const EYES = 'M8.7 9v1.4M15.3 9v1.4';
const FACE_LINES: Record<Mood, string> = {
  smile: `${EYES}M7.5 14.5q4.5 4.7 9 0`,
  tense: 'M8.7 8.4v2M15.3 8.4v2M12 14a1.8 2.1 0 1 0 .01 0',
  won: 'M2.5 8.5h19M8 15.5q4.5 3.6 8.5-.5',
  lost: 'M7 8l3 3m0-3l-3 3m7-3l3 3m0-3l-3 3M8 17q4-3.7 8 0',
};
const LENSES = 'M5.2 8.5v1.4a2.7 2.4 0 0 0 5.4 0V8.5m2.8 0v1.4a2.7 2.4 0 0 0 5.4 0V8.5';

export function faceArt(mood: Mood): TemplateResult {
  return picture(
    svg`<circle cx="12" cy="12" r="11"/><path d="${FACE_LINES[mood]}"/><path class="solid" d="${mood === 'won' ? LENSES : ''}"/>`,
    'picture face-picture',
  );
}
