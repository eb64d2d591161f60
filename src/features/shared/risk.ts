/** A risk as a whole percentage that never rounds to a certainty. */
export function roundRisk(risk: number): number {
  return risk === 0 || risk === 1 ? risk : Math.min(99, Math.max(1, Math.round(risk * 100))) / 100;
}
