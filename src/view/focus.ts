/** Gives the focus to the first of these that can take it, without scrolling. */
export function focusFirst(root: ShadowRoot, candidates: (Element | null | undefined)[]): void {
  for (const candidate of candidates) {
    if (!candidate) continue;
    if (candidate !== root.activeElement) (candidate as HTMLElement).focus({ preventScroll: true });
    // A candidate may be outside `root`, such as the host's own button that opened a panel.
    if (candidate === (candidate.getRootNode() as ShadowRoot).activeElement) return;
  }
}
