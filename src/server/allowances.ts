/** What may be spent at once. */
const BURST_MS = 250;

/** Debt beyond this is forgiven, so that what was spent on an idle server is not paid for later. */
const MOST_DEBT_MS = 5;

interface Account {
  balanceMs: number;
  at: number;
  share: number;
}

function balanceOf({ balanceMs, at, share }: Account): number {
  return Math.min(BURST_MS, balanceMs + (performance.now() - at) * share);
}

/** Processor time for each of any number of spenders: a burst, and then a share of all time. */
export class Allowances {
  /** In the order in which they last spent. One who is not here has the whole burst. */
  readonly #accounts = new Map<string, Account>();

  hasTime(spender: string): boolean {
    const account = this.#accounts.get(spender);
    return !account || balanceOf(account) > 0;
  }

  spend(spender: string, ms: number, share: number): void {
    const account = this.#accounts.get(spender);
    const balanceMs = Math.max(-MOST_DEBT_MS, (account ? balanceOf(account) : BURST_MS) - ms);
    this.#accounts.delete(spender);
    this.#accounts.set(spender, { balanceMs, at: performance.now(), share });
    for (const [oldest, each] of this.#accounts) {
      if (balanceOf(each) < BURST_MS) break;
      this.#accounts.delete(oldest);
    }
  }
}
