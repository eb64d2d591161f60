import { css } from 'lit';

/** What the cells of a hint and those with a probability have in common. */
export const adviceStyles = css`
  /* Whatever the font, three digits fit in the smallest cell. */
  .cell:is(.hint-guess, .probability) {
    font-size-adjust: ch-width 0.56;
    white-space: nowrap;
  }

  @media (forced-colors: active) {
    /* Every covered cell has a heavy border here, so hinted and safe cells are filled instead. */
    .frame .board .cell:is(.hint, .safe) {
      --flag: HighlightText;
      forced-color-adjust: none;
      background-color: Highlight;
      color: HighlightText;
    }
  }
`;
