import { css, html, type TemplateResult } from 'lit';
import { flagArt } from '../../view/art.js';

/** The corner of a board: `F` is the flagged mine and `#` is covered. */
const EXAMPLE = ['0111#', '01F2#', '012##'];

export const exampleStyles = css`
  .example {
    width: calc(5 * var(--cell, 30px));
    min-height: var(--cell, 30px);
    margin: auto;
    font-size: calc(0.58 * var(--cell, 30px));
    font-weight: 700;
    text-align: center;
  }
`;

function exampleCell(symbol: string, look: string): TemplateResult {
  if (symbol === '#') return html`<div class="cell"></div>`;
  if (symbol === 'F') return html`<div class="cell flag">${flagArt}</div>`;
  return html`<div class="cell open count-${symbol} ${look}">${symbol === '0' ? '' : symbol}</div>`;
}

/** A few cells to look at. `lookAt` gives more class names for an open one. */
export function exampleBoard(lookAt: (row: number, col: number) => string): TemplateResult {
  const rows = EXAMPLE.map(
    (symbols, row) =>
      html`<div class="row">
        ${[...symbols].map((symbol, col) => exampleCell(symbol, lookAt(row, col)))}
      </div>`,
  );
  return html`<div class="example" aria-hidden="true" dir="ltr">${rows}</div>`;
}
