// The service worker serves one whole release from a cache. The build defines `site` above it, and
// puts files.js below.
const root = self.registration.scope;

// A page has a packed copy beside it, so that storing them all is light on a host that compresses nothing.
async function fetchPackedPage(path) {
  const { body } = await fetch(`${root}${path}index.html.gz`, { cache: "no-cache" });
  const page = await new Response(body.pipeThrough(new DecompressionStream("gzip"))).text();
  return new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

async function fetchAndKeep(path) {
  if (await cached(path)) return;
  const unchanged = path.startsWith("assets/") && (await caches.match(root + path));
  const packed = site.packedPages?.includes(path) && (await fetchPackedPage(path).catch(() => {}));
  await keep(path, unchanged || packed || (await fetch(root + path, { cache: "no-cache" })));
}

const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(cachePrefix));
const nameAt = (url) => url.slice(root.length).replace(/^assets\/|\.[0-9a-f]{12}(?=\.)|\.gz$/g, "");

// usedBefore lists the files of which an earlier release has stored its own version.
async function usedBefore() {
  const used = new Set();
  for (const name of await ownCaches()) {
    for (const { url } of await (await caches.open(name)).keys()) used.add(nameAt(url));
  }
  return chosenFiles.filter(({ name, onFirstUse }) => onFirstUse && used.has(name));
}

async function fillCache() {
  const needed = chosenFiles.filter((file) => !file.onFirstUse).map((file) => file.path);
  await Promise.all([...site.pages, ...needed].map(fetchAndKeep));
  // The site works without these, so a host that refuses one, as some do check.py, costs only that.
  await Promise.allSettled((await usedBefore()).map((file) => fetchAndKeep(file.path)));
}

// keptAsRead stores a file once the page has read it all. A clone would go on downloading after Cancel.
function keptAsRead(path, response) {
  const chunks = [];
  const copier = new TransformStream({
    transform(chunk, next) {
      chunks.push(chunk.slice());
      next.enqueue(chunk);
    },
    flush: () => keep(path, new Response(new Blob(chunks), response)).catch(() => {}),
  });
  return new Response(response.body.pipeThrough(copier), response);
}

async function respond(event, path) {
  const stored = await cached(path);
  if (stored) return stored;
  const response = await fetch(event.request);
  if (response.ok && fileAt(path)?.onFirstUse) return keptAsRead(path, response);
  // A page is missing when another site on this origin has cleared the caches.
  const keeping = site.pages.includes(path) ? fillCache() : keep(path, response.clone());
  event.waitUntil(keeping.catch(() => {}));
  return response;
}

async function notFound() {
  const page = await cached("404.html");
  return page ? new Response(page.body, { status: 404, headers: page.headers }) : Response.error();
}

async function replaceOtherReleases() {
  for (const name of await ownCaches()) if (name !== cacheName) await caches.delete(name);
  await self.clients.claim();
}

// A site that was taken down gives its address back, as to the next project on localhost:8000.
async function leaveIfTakenDown() {
  const answer = await fetch(location.href, { cache: "no-store" }).catch(() => {});
  if (answer?.status !== 404 && answer?.status !== 410) return;
  await self.registration.unregister();
  for (const name of await ownCaches()) await caches.delete(name);
}

self.addEventListener("install", (event) => event.waitUntil(fillCache()));
self.addEventListener("activate", (event) => event.waitUntil(replaceOtherReleases()));
self.addEventListener("message", (event) => event.waitUntil(event.data === "take over" ? self.skipWaiting() : leaveIfTakenDown()));
self.addEventListener("fetch", (event) => {
  const { url, method, mode } = event.request;
  if (method !== "GET" || !url.startsWith(root)) return;
  const asked = url.slice(root.length).replace(/[?#].*/, "");
  const path = [asked, asked + "/", asked.replace(/index\.html$/, "")].find((known) => site.pages.includes(known) || fileAt(known));
  if (path !== undefined) event.respondWith(respond(event, path));
  else if (mode === "navigate") event.respondWith(fetch(event.request).catch(notFound));
});
