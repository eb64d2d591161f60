/*
 * Measures the server, as docs/performance.md describes. By default every part runs, with 3 rounds.
 *
 *   node bench/server/run.js [moves|flood|memory]... [ROUNDS]
 */
import flood from './flood.js';
import memory from './memory.js';
import moves from './moves.js';

const PARTS = { moves, flood, memory };
const args = process.argv.slice(2);
const rounds = Number(args.find((each) => /^\d+$/.test(each)) ?? 3);
const chosen = Object.keys(PARTS).filter((name) => args.includes(name));
for (const name of chosen.length ? chosen : Object.keys(PARTS)) await PARTS[name](rounds);
