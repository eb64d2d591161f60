/* Serves the demo on loopback: on PORT if that is set, else on 8000, else on any free port. */
import { serve } from '../test/support/server.js';

const serveOn = (port) =>
  serve({
    port,
    folders: ['demo', 'dist', 'docs'],
    routes: { '/': { status: 302, headers: { location: '/demo/' } } },
  });

const { PORT } = process.env;
try {
  const { origin } = await (PORT ? serveOn(Number(PORT)) : serveOn(8000).catch(() => serveOn(0)));
  console.log(`The demo is at ${origin}/demo/ (Ctrl+C stops it)`);
} catch (error) {
  console.error(`Cannot serve on PORT=${PORT}: ${error.message}`);
  process.exitCode = 1;
}
