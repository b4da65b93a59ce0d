// Keeps the whole site in a cache, so that after one visit every game works offline.
import { build, files, prerendered, version } from '$service-worker';

declare const self: ServiceWorkerGlobalScope;

// Several copies of the site may share a host, each under its own path.
const PREFIX = `worldcraft ${self.registration.scope} `;
const CACHE = PREFIX + version;
const NOT_FOUND = `${self.registration.scope}404.html`;
const JOIN_PAGE = `${self.registration.scope}join/`;
const SERVER_PATH = /^\/(socket\.io|healthz|pictures)(\/|$)/;
const SHORT_LINK = /^\/j\/([^/]+)\/?$/i;

async function fillCache(): Promise<void> {
  const cache = await caches.open(CACHE);
  // Only the build's files have their hash in their name. The rest must not come from a stale copy.
  const fresh = [...files, ...prerendered].map((path) => new Request(path, { cache: 'reload' }));
  await cache.addAll([...build, ...fresh]);
  // Some hosts give this page the status 404 even at its own address, which `addAll` refuses.
  const page = await fetch(NOT_FOUND, { cache: 'reload' });
  await cache.put(NOT_FOUND, new Response(await page.blob(), { status: 404 }));
}

/** Deletes old caches. The previous version's stays, for tabs that are still running it. */
async function activate(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function findCached(address: string): Promise<Response | undefined> {
  return (
    (await caches.match(address, { cacheName: CACHE, ignoreVary: true })) ??
    caches.match(address, { ignoreVary: true })
  );
}

async function respond(request: Request): Promise<Response> {
  const { pathname, search } = new URL(request.url);
  const folder = pathname.replace(/(\/|\/index\.html)?$/, '/');
  if (folder !== pathname && prerendered.includes(folder))
    return Response.redirect(folder + search);
  const cached = await findCached(pathname);
  if (cached) return cached;
  if (request.mode !== 'navigate') return fetch(request);
  // The host may have other pages here, so it is asked first.
  const response = await fetch(request).catch(() => undefined);
  if (response && response.status !== 404) return response;
  return (await findCached(NOT_FOUND)) ?? response ?? Response.error();
}

/** The server leads an invitation to its page. While it is down, that page can wait for it. */
async function followShortLink(request: Request, code: string): Promise<Response> {
  const response = await fetch(request).catch(() => undefined);
  if (response && response.status < 500) return response;
  return Response.redirect(`${JOIN_PAGE}?code=${code}`);
}

self.addEventListener('install', (event) => {
  event.waitUntil(fillCache());
});

self.addEventListener('activate', (event) => {
  event.waitUntil(activate());
});

// A new version waits until the player accepts it.
self.addEventListener('message', () => void self.skipWaiting());

self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(self.registration.scope)) return;
  const { pathname } = new URL(request.url);
  const code = SHORT_LINK.exec(pathname)?.[1];
  if (code === undefined) {
    if (!SERVER_PATH.test(pathname)) event.respondWith(respond(request));
  } else if (request.mode === 'navigate') event.respondWith(followShortLink(request, code));
});
