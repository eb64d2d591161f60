import { css } from 'lit';

/**
 * The colours. A host's `--mine-sweeper-*` property wins over each. Text keeps a contrast of 4.5
 * with its background, and a covered cell one of 3 with an open cell.
 */
export const themeStyles = css`
  .frame {
    --background: var(--mine-sweeper-background, light-dark(#fffaf0, #232d33));
    --text: var(--mine-sweeper-text, light-dark(#33291c, #f1f0ec));
    --muted: var(--mine-sweeper-muted, light-dark(#6b5d49, #aebbc2));
    --line: var(--mine-sweeper-line, light-dark(#e3d3b4, #42515a));
    --accent: var(--mine-sweeper-accent, light-dark(#0d666e, #7fd8dc));
    --covered: var(--mine-sweeper-covered, light-dark(#1d7c84, #2c7780));
    --open: var(--mine-sweeper-open, light-dark(#f5e9d0, #0f1518));
    --raised: var(--mine-sweeper-background, light-dark(#fff, #303c44));
    --shadow: light-dark(#4a351033, #0008);
    --mark: var(--mine-sweeper-mark, #fff);
    --flag: var(--mine-sweeper-flag, #ffcf33);
    --danger: var(--mine-sweeper-danger, light-dark(#bd1e1b, #ff958c));
    --radius: var(--mine-sweeper-radius, 14px);
    --count-1: var(--mine-sweeper-count-1, light-dark(#1557d0, #7db4ff));
    --count-2: var(--mine-sweeper-count-2, light-dark(#1b7030, #6fd68a));
    --count-3: var(--mine-sweeper-count-3, light-dark(#bd1e1b, #ff958c));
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
