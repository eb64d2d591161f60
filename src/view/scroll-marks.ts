import { css } from 'lit';

export const scrollMarkStyles = css`
  [data-more]::after {
    content: '';
    position: absolute;
    inset: auto 1px 0;
    height: 30px;
    border-radius: inherit;
    background: linear-gradient(transparent, var(--background) 70%);
    pointer-events: none;
  }

  [data-more]::before {
    content: '';
    position: absolute;
    z-index: 1;
    bottom: 8px;
    left: calc(50% - 5px);
    width: 8px;
    height: 8px;
    border: solid var(--text);
    border-width: 0 2px 2px 0;
    rotate: 45deg;
    pointer-events: none;
  }
`;

/** While `scroller` hides something below its edge, `holder` fades there and shows an arrow. */
export function markScrolling(scroller: HTMLElement, holder: HTMLElement): void {
  const mark = () => {
    const { scrollHeight, scrollTop, clientHeight } = scroller;
    holder.toggleAttribute('data-more', scrollHeight - scrollTop - clientHeight > 2);
  };
  scroller.onscroll = mark;
  mark();
}
