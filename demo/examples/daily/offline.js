/* The service worker. It keeps one whole copy of the site, for when the network fails. */

/** Change this with each release of the site, so that browsers take a new copy. */
const COPY = 'morning-mines-1';

const GAME = '../../../dist/cdn/';
const SITE = ['./', 'app.js', 'calendar.js', 'style.css', 'manifest.json', 'icon-192.png'];

async function takeCopy() {
  const names = await (await fetch(`${GAME}files.json`, { cache: 'no-cache' })).json();
  const files = [...SITE, ...names.map((name) => GAME + name)];
  const cache = await caches.open(COPY);
  await cache.addAll(files.map((file) => new Request(file, { cache: 'no-cache' })));
  await self.skipWaiting();
}

async function dropOlderCopies() {
  const isOlder = (name) => name.startsWith('morning-mines-') && name !== COPY;
  await Promise.all((await caches.keys()).filter(isOlder).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function fromCopy({ url }) {
  const file = url.replace('/index.html', '/');
  return (await caches.match(file, { cacheName: COPY, ignoreSearch: true })) ?? Response.error();
}

self.addEventListener('install', (event) => event.waitUntil(takeCopy()));
self.addEventListener('activate', (event) => event.waitUntil(dropOlderCopies()));
self.addEventListener('fetch', (event) =>
  event.respondWith(fetch(event.request).catch(() => fromCopy(event.request))),
);
