import { html, svg, type TemplateResult } from 'lit';
import type { Words } from '../../view/words.js';

const HEIGHT = 56;
/** The chart has room for at least this many bars, so that one or two do not fill it. */
const LEAST_PLACES = 10;
const PLACE_WIDTH = 14;

/** One bar for each recent win, oldest first, on a scale from zero. The label lists the times. */
export function timesChart(words: Words, title: string, times: number[]): TemplateResult {
  const longest = Math.max(1, ...times);
  const bars = times.map((time, place) => {
    const height = Math.max(2, (time / longest) * HEIGHT);
    return svg`<rect x=${place * PLACE_WIDTH} y=${HEIGHT - height} width=${PLACE_WIDTH - 3} height=${height} rx="2"><title>${words.time(time)}</title></rect>`;
  });
  return html`<h3>${title}</h3>
    <div part="chart" class="chart" dir="ltr">
      <small><bdi>${words.time(longest)}</bdi></small>
      <svg
        viewBox="0 0 ${Math.max(LEAST_PLACES, times.length) * PLACE_WIDTH} ${HEIGHT}"
        preserveAspectRatio="none"
        role="img"
        aria-label="${title}: ${times.map((time) => words.time(time)).join('; ')}"
      >
        ${bars}
      </svg>
    </div>`;
}
