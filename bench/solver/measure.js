/** Calls a function. `ms` is the CPU time of the whole process, collector and compiler included. */
export function timed(call) {
  const before = process.cpuUsage();
  const result = call();
  const { user, system } = process.cpuUsage(before);
  return { result, ms: (user + system) / 1000 };
}

export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
}

export function mean(values) {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** Wilson's 95% interval for a proportion. */
export function confidenceInterval(successes, trials) {
  const z = 1.96;
  const centre = successes + (z * z) / 2;
  const spread = z * Math.sqrt((successes * (trials - successes)) / trials + (z * z) / 4);
  return [centre - spread, centre + spread].map((end) => end / (trials + z * z));
}

export const formatMs = (ms) => `${Number(ms.toPrecision(3))} ms`;
export const formatPercent = (share) => `${(100 * share).toFixed(2)}%`;
export const formatSize = ({ rows, cols, mines }) => `${rows}×${cols}/${mines}`;

/** Prints a Markdown table row by row, because a row can take minutes. */
export function startTable(title, headings) {
  const printRow = (cells) =>
    console.log(`| ${cells.map((cell) => String(cell).padEnd(16)).join(' | ')} |`);
  console.log(`\n${title}\n`);
  printRow(headings);
  printRow(headings.map(() => '-'.repeat(16)));
  return printRow;
}
