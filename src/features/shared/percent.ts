import type { Words } from '../../view/words.js';

/** A whole percentage, with as many decimals as keep it from being rounded to 0% or 100%. */
export function percent({ language }: Words, share: number): string {
  const nearest = Math.min(share, Math.abs(1 - share));
  const decimals = nearest > 0 && nearest <= 0.005 ? Math.ceil(-Math.log10(nearest * 100)) : 0;
  return language.number(share, decimals, 'percent');
}
