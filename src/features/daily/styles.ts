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
