import { css } from 'lit';

export const probabilityStyles = css`
  .cell.probability {
    font-size: 0.86em;
    font-weight: 500;
  }

  .cell.probability:is(.safe, .certain) {
    background-color: #176b2c;
    color: #fff;
    font-weight: 800;
  }

  .cell.probability.certain {
    background-color: #a81c19;
    font-size: 0.74em;
  }
`;
