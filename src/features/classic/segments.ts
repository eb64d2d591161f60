import { html, type TemplateResult } from 'lit';

/** The seven bars: top, upper right, lower right, bottom, lower left, upper left, middle. */
const BARS = ['3 2h6', '10.5 3.5v6', '10.5 12.5v6', '3 20h6', '1.5 12.5v6', '1.5 3.5v6', '3 11h6'];

/** For each digit, one bit for each bar that is lit. */
const DIGIT_BARS = [0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f];
const MINUS_BAR = 0x40;

function barsPath(lit: number): string {
  return BARS.map((bar, bit) => (lit & (1 << bit) ? `M${bar}` : '')).join('');
}

function padded(value: number): string {
  const sign = value < 0 ? '-' : '';
  return sign + String(Math.abs(value)).padStart(3 - sign.length, '0');
}

/** A number on a seven-segment display of at least three places. `null` shows dashes. */
export function segmentDigits(value: number | null): TemplateResult[] {
  return [...(value === null ? '---' : padded(value))].map(
    (digit) =>
      html`<svg class="digit" viewBox="0 0 12 22" aria-hidden="true">
        <path class="unlit" d=${barsPath(DIGIT_BARS[8])} />
        <path d=${barsPath(DIGIT_BARS[Number(digit)] ?? MINUS_BAR)} />
      </svg>`,
  );
}
