/* Node imports this before tsx, which then compiles the instrumented source. */
import { register } from 'node:module';
import { saveCounts } from './coverage.js';

register('./coverage.js', import.meta.url);
process.on('exit', () => saveCounts(globalThis.__coverage__));
