import { css } from 'lit';

/** The heat gets darker as it rises, so its order does not rest on telling red from green. */
export const probabilityStyles = css`
  .frame {
    --heat-1: #e9f5b8;
    --heat-2: #f7dc5c;
    --heat-3: #f7ab45;
    --heat-4: #ee7b3d;
    --heat-5: #c9401f;
  }

  .cell.probability {
    font-size: 0.82em;
    font-weight: 600;
  }

  .cell:is([class*='heat-'], .safe) {
    box-shadow: inset 0 0 0 1px #0008;
    color: #241a08;
  }

  .cell.heat-1 {
    background-color: var(--heat-1);
  }
  .cell.heat-2 {
    background-color: var(--heat-2);
  }
  .cell.heat-3 {
    background-color: var(--heat-3);
  }
  .cell.heat-4 {
    background-color: var(--heat-4);
  }

  .frame .cell.heat-5.probability {
    background-color: var(--heat-5);
    color: #fff;
  }

  .cell.probability:is(.safe, .certain) {
    background-color: var(--safe);
    color: #0b3318;
    font-weight: 800;
  }

  .cell.probability.certain {
    background-color: #7d1113;
    color: #fff;
    font-size: 0.66em;
  }

  .legend {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0 10px;
    font-size: 0.92em;
  }

  [data-arrangement='wide'] .status .legend {
    justify-content: end;
  }

  .legend bdi {
    white-space: nowrap;
  }

  .legend i {
    display: inline-block;
    width: 0.9em;
    height: 0.9em;
    margin-inline: 4px;
    border-radius: 2px;
    background: var(--covered);
    box-shadow: 0 0 0 1px #0008;
    vertical-align: -0.1em;
  }

  .legend .ramp {
    width: 3.5em;
    background: linear-gradient(90deg, var(--heat-1), var(--heat-2), var(--heat-4), #7d1113);
  }
`;
