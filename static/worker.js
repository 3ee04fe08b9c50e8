// The service worker serves one whole release from a cache. The build defines `site` above it.
const root = self.registration.scope;
const ownPrefix = `digitlab ${root} `;
const cacheName = ownPrefix + site.release;

function canUnpack(format) {
  try {
    return Boolean(new DecompressionStream(format));
  } catch {
    return false;
  }
}

const wasm = site.wasm.find(({ format }) => !format || canUnpack(format));
const paths = [...site.pages, ...site.assets, wasm.path, ...Object.keys(site.extras)];

async function hashOf(body) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await body.arrayBuffer()), 0, 6);
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

// A file may not be of this release, as in the middle of an upload. Pages, scripts and pictures need
// not match to the byte, since some hosts rewrite them; the WASM may arrive in either packing.
async function isGenuine(path, response, body) {
  if (!response.ok && path !== "404.html") return false;
  if (site.pages.includes(path)) return (await body.text()).includes(site.release);
  if (site.assets.includes(path)) return !body.type.startsWith("text/html");
  const hash = await hashOf(body);
  return hash === site.extras[path] || site.wasm.some((packing) => packing.path.includes(hash));
}

// The site works without its extras, so a host that refuses one, as some do check.py, costs only that.
async function keep(cache, path) {
  if (await cache.match(root + path)) return;
  const unchanged = path.startsWith("assets/") && (await caches.match(root + path));
  if (unchanged) return cache.put(root + path, unchanged);
  const response = await fetch(root + path, { cache: "no-cache" });
  const body = await response.blob();
  // A new response has no redirect, which a page may not be served from.
  if (await isGenuine(path, response, body)) await cache.put(root + path, new Response(body));
  else if (!(path in site.extras)) throw new Error(`${path} is not of release ${site.release}`);
}

async function fillCache() {
  const cache = await caches.open(cacheName);
  await Promise.all(paths.map((path) => keep(cache, path)));
}

async function dropOtherReleases() {
  for (const name of await caches.keys()) {
    if (name.startsWith(ownPrefix) && name !== cacheName) await caches.delete(name);
  }
}

const cached = (path) => caches.match(root + path, { cacheName, ignoreVary: true });

async function respond(event, path) {
  const response = await cached(path);
  if (response) return response;
  // A page is missing when another site on this origin has cleared the caches.
  if (site.pages.includes(path)) event.waitUntil(fillCache().catch(() => {}));
  return fetch(event.request);
}

async function notFound() {
  const page = await cached("404.html");
  return page ? new Response(page.body, { status: 404, headers: page.headers }) : Response.error();
}

self.addEventListener("install", (event) => event.waitUntil(fillCache()));
self.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases().then(() => self.clients.claim())));
self.addEventListener("message", () => self.skipWaiting());
self.addEventListener("fetch", (event) => {
  const { url, method, mode } = event.request;
  if (method !== "GET" || !url.startsWith(root)) return;
  const asked = url.slice(root.length).replace(/[?#].*/, "");
  const path = [asked, asked + "/", asked.replace(/index\.html$/, "")].find((known) => paths.includes(known));
  if (path !== undefined) event.respondWith(respond(event, path));
  else if (mode === "navigate") event.respondWith(fetch(event.request).catch(notFound));
});
