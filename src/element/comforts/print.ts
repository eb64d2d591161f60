import { css } from 'lit';

/** Paper has no backgrounds. A covered cell is a box to write in, and the whole board shows. */
export const printStyles = css`
  @media print {
    .frame.frame.frame {
      color-scheme: only light;
      --background: #fff;
      --covered: #fff;
      --open: #fff;
      --mark: #000;
      --flag: #000;
      break-inside: avoid;
    }

    .frame .game > :is(.menu, .tools, .folded-bar),
    .frame :is(.edge, .surface:not(:has(.notice))) {
      visibility: hidden;
    }

    .frame .view::before {
      padding-top: min(var(--rows) * min(32px, 100% / var(--cols)), var(--tallest), var(--room));
    }

    .frame .field:not(.windowed) .viewport {
      --cell: min(100cqw / var(--cols), 100cqh / var(--rows));
    }

    .frame .viewport {
      overflow: hidden;
    }

    .frame .board .cell.cell {
      border: 1px dotted #bbb;
      border-radius: 0;
    }

    .frame .board .cell.cell:is(.covered, .flag, .question) {
      border: 2px solid #000;
      background: #fff;
      color: #000;
    }
  }
`;
