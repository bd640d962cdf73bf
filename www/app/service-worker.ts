// Keeps the site working offline. Pages come from the network first, so a new release shows at
// once; the files that they name have their content's hash in their names, and never go stale.

/** Filled in by the build. */
declare const RELEASE: { id: string; files: string[] };

interface WorkerEvent extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

declare const self: {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const NETWORK_PATIENCE_MS = 4000;

const { scope } = self.registration;
/** Several copies of the site can share an origin, and with it the caches. */
const family = `plylab ${scope} `;
const ownCache = family + RELEASE.id;

async function install(): Promise<void> {
  const cache = await caches.open(ownCache);
  await cache.addAll(
    RELEASE.files.map(
      (file) => new Request(file, { cache: isHashed(file) ? "default" : "no-cache" }),
    ),
  );
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  const older = (await caches.keys()).filter(
    (name) => name.startsWith(family) && name !== ownCache,
  );
  // The release before this one stays, for a tab that still runs it and loads a part on demand.
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function cacheFirst(request: Request): Promise<Response> {
  return (await caches.match(request.url, { ignoreVary: true })) ?? fetch(request);
}

async function networkFirst(file: string): Promise<Response> {
  const cached = await caches.match(file, { cacheName: ownCache, ignoreVary: true });
  const fresh = fetch(file === "index.html" ? scope : file, { cache: "no-cache" });
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, NETWORK_PATIENCE_MS));
  const response = await Promise.race([fresh.catch(() => undefined), late]);
  const best = response?.ok ? response : (cached ?? (await fresh));
  // A browser refuses a page that a service worker reached through a redirect.
  return best.redirected ? new Response(best.body, best) : best;
}

function isHashed(file: string): boolean {
  return file.startsWith("assets/");
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const { url, method } = event.request;
  if (method !== "GET" || !url.startsWith(scope)) return;
  const file = url.slice(scope.length).replace(/[?#].*/, "") || "index.html";
  if (isHashed(file)) event.respondWith(cacheFirst(event.request));
  else if (RELEASE.files.includes(file)) event.respondWith(networkFirst(file));
});

export {};
