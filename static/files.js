// The release's files and their offline cache. The pages and the service worker both run this.
const cachePrefix = `digitlab ${root} `;
const cacheName = cachePrefix + site.release;

const canUnpack = ({ path }) => !path.endsWith(".gz") || "DecompressionStream" in self;
const fileNamed = (name) => site.files.find((file) => file.name === name && canUnpack(file));
const fileAt = (path) => site.files.find((file) => file.path === path);
const chosenFiles = site.files.filter((file) => file === fileNamed(file.name));

const cached = (path) => caches.match(root + path, { cacheName, ignoreVary: true });

async function hashOf(body) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await body.arrayBuffer()), 0, 6);
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

// A file may not be of this release, as in the middle of an upload. Pages, scripts and pictures need
// not match to the byte, since some hosts rewrite them. Others may arrive in any of their packings.
async function isOfRelease(path, body) {
  if (site.pages.includes(path)) return (await body.text()).includes(site.release);
  if (/\.(js|json|css|png)$/.test(path)) return !body.type.startsWith("text/html");
  const hash = await hashOf(body);
  return site.files.some((file) => file.name === fileAt(path).name && file.hash === hash);
}

// keep puts a response into the cache, and throws if it is not this release's file.
async function keep(path, response) {
  const body = await response.blob();
  const found = response.ok || path === "404.html";
  if (!found || !(await isOfRelease(path, body))) throw new Error(`${path} is not of release ${site.release}`);
  // A new response has no redirect, which a page may not be served from.
  await (await caches.open(cacheName)).put(root + path, new Response(body));
}
