import { css } from 'lit';

/** The totals, the chart and the list of best times. */
export const statsStyles = css`
  .boards {
    width: 100%;
    text-overflow: ellipsis;
  }

  .tiles {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(104px, 1fr));
    gap: 6px;
  }

  .tiles div {
    padding: 6px 10px;
    border-radius: calc(var(--radius) * 0.6);
    background: var(--open);
    font-size: 13px;
  }

  .classic .tiles div {
    border: 1px solid var(--line);
  }

  .tiles dd {
    font-size: 19px;
    font-weight: 700;
  }

  .chart svg {
    display: block;
    width: 100%;
    height: 58px;
    border-block: 1px solid var(--line);
    color: var(--accent);
    fill: currentColor;
    stroke: none;
  }

  .times {
    padding: 0;
    counter-reset: rank;
  }

  .times li {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 10px;
    min-height: 32px;
    border-bottom: 1px solid var(--line);
  }

  .times li::before {
    counter-increment: rank;
    content: counter(rank);
    min-width: 18px;
    color: var(--muted);
  }

  .times time {
    flex: 1;
    text-align: end;
  }
`;
