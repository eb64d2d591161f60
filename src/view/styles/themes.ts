import { css } from 'lit';

/**
 * The colours. A host's `--mine-sweeper-*` property wins over each. Text keeps a contrast of 4.5
 * with its background, and a covered cell one of 3 with an open cell.
 */
export const themeStyles = css`
  .frame {
    --background: var(--mine-sweeper-background, light-dark(#fff, #12161f));
    --text: var(--mine-sweeper-text, light-dark(#1c2433, #eef1f7));
    --muted: var(--mine-sweeper-muted, light-dark(#566074, #a5afc2));
    --line: var(--mine-sweeper-line, light-dark(#d5dbe6, #323b4e));
    --accent: var(--mine-sweeper-accent, light-dark(#1557d0, #8dbcff));
    --covered: var(--mine-sweeper-covered, light-dark(#4672c2, #5671a6));
    --open: var(--mine-sweeper-open, light-dark(#edf1f7, #1e2533));
    --mark: var(--mine-sweeper-mark, #fff);
    --flag: var(--mine-sweeper-flag, #ffd84d);
    --danger: var(--mine-sweeper-danger, light-dark(#c4201d, #ff8a80));
    --radius: var(--mine-sweeper-radius, 14px);
    --count-1: var(--mine-sweeper-count-1, light-dark(#1557d0, #7db4ff));
    --count-2: var(--mine-sweeper-count-2, light-dark(#1b7030, #6fd68a));
    --count-3: var(--mine-sweeper-count-3, light-dark(#c4201d, #ff8a80));
    --count-4: var(--mine-sweeper-count-4, light-dark(#5b2fa8, #c7a6ff));
    --count-5: var(--mine-sweeper-count-5, light-dark(#8c3b00, #ffb86b));
    --count-6: var(--mine-sweeper-count-6, light-dark(#006d77, #5ddbd6));
    --count-7: var(--mine-sweeper-count-7, var(--text));
    --count-8: var(--mine-sweeper-count-8, var(--muted));
  }

  /* "Only" keeps a browser's automatic dark mode from repainting some of the colours. */
  .frame.light,
  .frame.classic {
    color-scheme: only light;
  }

  .frame.dark {
    color-scheme: dark;
  }

  /* Without a dark preference the scheme is inherited, so a page that declares itself dark is followed. */
  @media (prefers-color-scheme: dark) {
    .frame.auto {
      color-scheme: dark;
    }
  }
`;
