import { css } from 'lit';

/** A hint has a solid ring and its proof a dashed one, so neither rests on colour. */
export const assistStyles = css`
  .cell:is(.hint, .proof, .related) {
    position: relative;
  }

  .cell:is(.hint, .proof, .related)::after {
    content: '';
    position: absolute;
    inset: 0;
    border-radius: inherit;
    pointer-events: none;
  }

  .cell.hint::after {
    z-index: 1;
    inset: -2px;
    border: 4px solid var(--mine-sweeper-hint, #ffd84d);
    outline: 1px solid #1c2433;
    box-shadow: inset 0 0 0 1px #1c2433;
  }

  .cell.proof::after {
    border: 2px dashed var(--text);
  }

  .cell.related::after {
    inset: 2px;
    border: 2px dotted var(--mark);
  }

  .cell.probability {
    font-size: 0.86em;
    font-weight: 500;
    white-space: nowrap;
  }

  .cell.probability:is(.safe, .certain) {
    background-color: #176b2c;
    color: #fff;
    font-weight: 800;
  }

  .cell.probability.certain {
    background-color: #a81c19;
    font-size: 0.74em;
    letter-spacing: -0.06em;
  }

  .note progress {
    display: block;
    width: 100%;
    accent-color: var(--accent);
  }

  .note .button {
    display: flex;
    margin-top: 4px;
    border-color: var(--muted);
  }

  .banner {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 12px;
    font-size: 13px;
    font-weight: 600;
  }

  @media (forced-colors: active) {
    .cell.hint::after {
      border-color: Highlight;
    }

    .cell.probability.safe {
      forced-color-adjust: none;
      background-color: CanvasText;
      color: Canvas;
    }
  }
`;
