import { css, html, type TemplateResult } from 'lit';

/** A copy of a mark on the board, to stand before the sentence that explains it. */
export function withKey(look: string, picture: unknown, text: unknown): TemplateResult {
  return html`<span class="keyed"
    ><span class="key ${look}" aria-hidden="true">${picture}</span><span>${text}</span></span
  >`;
}

/** What the cells of a hint, of a review and those with a probability have in common. */
export const adviceStyles = css`
  .frame {
    --safe: #7bea96;
    --deadly: #b81d1d;
  }

  .cell:is(.hint-guess, .probability) {
    letter-spacing: -0.05em;
    white-space: nowrap;
  }

  .keyed {
    display: flex;
    align-items: center;
    gap: 6px;
  }

  .key {
    flex: none;
    display: grid;
    place-content: center;
    width: 1.55em;
    height: 1.55em;
    margin-inline-start: -3px;
    border-radius: calc(var(--radius) * 0.36);
    color: #fff;
    font-weight: 700;
  }

  .key svg {
    width: 1.3em;
    height: 1.3em;
  }

  @media (forced-colors: active) {
    /* Every covered cell has a heavy border here, so hinted and safe cells are filled instead. */
    .frame .board .cell.cell.cell:is(.hint, .safe) {
      --flag: HighlightText;
      forced-color-adjust: none;
      background: Highlight;
      color: HighlightText;
    }
  }
`;
