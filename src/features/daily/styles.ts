import { css } from 'lit';

export const dailyStyles = css`
  .banner {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 8px;
    font-size: 12px;
    line-height: 18px;
    font-weight: 600;
  }

  /* The reason stands right under the result, in place of the figures, since the footer is small. */
  .unranked,
  .messages:has(.unranked) .summary {
    order: -1;
  }

  .messages:has(.unranked) :is([part='figures'], .best) {
    display: none;
  }

  .today,
  .answers {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 8px;
  }

  .today {
    padding-inline-end: 1px;
  }

  .today > span {
    flex: 1 1 120px;
  }

  .today small {
    display: block;
    color: var(--muted);
    font-size: 13px;
  }
`;
