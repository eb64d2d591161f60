import { css } from 'lit';

/** Forced colours remove backgrounds, so a heavy border sets a covered cell apart from an open one. */
export const forcedColourStyles = css`
  @media (forced-colors: active) {
    .frame.frame {
      --flag: CanvasText;
      --open: Canvas;
    }

    .frame .board .cell {
      border: 1px dotted GrayText;
    }

    .frame .board .cell:is(.covered, .flag, .question):not(.pressed) {
      border: 3px solid ButtonText;
    }

    .frame .board .cell.highlight {
      outline: 4px dashed Highlight;
      outline-offset: -4px;
    }

    .frame .board .cell.cell:focus-visible {
      outline: 5px double Highlight;
      outline-offset: -5px;
    }

    .blast {
      fill: none;
      stroke: CanvasText;
      stroke-width: 1;
    }

    .readout svg {
      color: inherit;
    }

    .frame .button[aria-pressed='true'] {
      border: 3px solid Highlight;
    }
  }
`;
