/* How many puzzles of each lesson are solved. Where a browser refuses storage, that lasts for the visit. */
const KEY = 'minesweeper-course';

const thisVisit = {};

function readStored() {
  try {
    return { ...JSON.parse(localStorage.getItem(KEY)) };
  } catch {
    return {};
  }
}

export const countOf = (name) => Math.max(Number(readStored()[name]) || 0, thisVisit[name] ?? 0);

export function addSolved(name) {
  thisVisit[name] = countOf(name) + 1;
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...readStored(), [name]: thisVisit[name] }));
  } catch {
    // The count is still in memory.
  }
}
