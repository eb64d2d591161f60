import { css, html, nothing, svg } from 'lit';
import type { Orientation } from '../../engine/orientation.js';
import { BUTTON_BITS, type Sample, type Trace } from '../../replay/trace.js';

/** How long the path and the presses stay behind the pointer. */
const TRAIL_MS = 1200;

export const pointerStyles = css`
  /* The path's SVG is one cell large, so that its units are cells. Its drawing overflows. */
  .effects svg.path {
    position: absolute;
    top: 0;
    left: 0;
    width: var(--cell);
    height: var(--cell);
    overflow: visible;
    fill: none;
  }
  .path .halo {
    stroke: #1c2433;
    stroke-width: 0.13;
    opacity: 0.55;
  }
  .path .trail {
    stroke: #fff;
    stroke-width: 0.06;
  }
  .path :is(.press, .arrow) {
    fill: #fff;
    stroke: #1c2433;
    stroke-width: 0.04;
  }
  .path .arrow {
    stroke-width: 0.05;
  }
  .path :is(.press.right, .arrow.is-down) {
    fill: #ffd23f;
  }
`;

/** How many samples lie at or before a time. */
function countUpTo(samples: Sample[], timeMs: number): number {
  let [low, high] = [0, samples.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (samples[middle].time <= timeMs) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** A left press is a dot, a right one a square, and a chord a diamond. */
function pressMark({ x, y, buttons }: Sample) {
  if (buttons === BUTTON_BITS.left) return svg`<circle class="press" cx=${x} cy=${y} r="0.12"/>`;
  const shape =
    buttons === BUTTON_BITS.right ? 'm-.11-.11h.22v.22h-.22z' : 'm0-.17l.17.17-.17.17-.17-.17z';
  return svg`<path class="press right" d="M${x} ${y}${shape}"/>`;
}

/** The mouse at a moment of a replay, with where it has just been. */
export function pointerPath(
  samples: Trace,
  timeMs: number,
  { isTurned, cols }: Orientation,
): unknown {
  const end = countUpTo(samples, timeMs);
  if (!end) return nothing;
  const first = Math.max(countUpTo(samples, timeMs - TRAIL_MS) - 1, end - 200, 0);
  const recent = samples
    .slice(first, end)
    .map((sample) => (isTurned ? { ...sample, x: cols - sample.y, y: sample.x } : sample));
  const points = recent.map(({ x, y }) => `${x},${y}`).join(' ');
  const presses = recent.filter(
    ({ buttons }, at) => buttons & ~(samples[first + at - 1]?.buttons ?? 0),
  );
  const { x, y, buttons } = recent.at(-1)!;
  return html`<svg part="path" class="path" viewBox="0 0 1 1" aria-hidden="true">
    <polyline class="halo" points=${points} />
    <polyline class="trail" points=${points} />
    ${presses.map(pressMark)}
    <path
      class="arrow ${buttons ? 'is-down' : ''}"
      d="M${x} ${y}v.62l.16-.14.11.24.1-.05-.11-.23h.21z"
    />
  </svg>`;
}
