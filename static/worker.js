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

const paths = [...site.pages, ...site.files, site.wasm.find(({ format }) => !format || canUnpack(format)).path];

// A file may not be of this release, as in the middle of an upload. Only the WASM must match to the
// byte, in either packing, since some hosts rewrite pages, scripts and pictures.
async function isGenuine(path, body) {
  if (site.pages.includes(path)) return (await body.text()).includes(site.release);
  if (!path.includes(".wasm")) return !body.type.startsWith("text/html");
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await body.arrayBuffer()), 0, 6);
  const hash = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return site.wasm.some((packing) => packing.path.includes(hash));
}

async function download(path) {
  const response = await fetch(root + path, { cache: "no-cache" });
  const body = await response.blob();
  if (!response.ok || !(await isGenuine(path, body))) throw new Error(`${path} is not of release ${site.release}`);
  return new Response(body); // without any redirect, which a page may not be served from
}

async function fillCache() {
  const cache = await caches.open(cacheName);
  await Promise.all(
    paths.map(async (path) => {
      if (await cache.match(root + path)) return;
      const unchanged = path.startsWith("assets/") && (await caches.match(root + path));
      await cache.put(root + path, unchanged || (await download(path)));
    }),
  );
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
  // Another site on this origin has cleared the caches.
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
