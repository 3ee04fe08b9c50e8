// The page's half of working offline. The other half is worker.js.
const workerURL = root + "sw.js";

// Plain HTTP and blocked storage have no service worker. The page works without one.
const workers = (() => {
  try {
    return window.caches && navigator.serviceWorker;
  } catch {}
})();

const servedByWorker = () => workers.controller?.scriptURL === workerURL;
const beforeWorker = () => workers && !servedByWorker();
const earlyFiles = [];

// What the page fetches before there is a service worker is kept, so that it is not fetched twice.
function keepForWorker(path, response) {
  earlyFiles.push(keep(path, response.clone()).catch(() => {}));
}

async function prepareOffline() {
  if (!workers) return;
  document.head.append(element("link", { rel: "manifest", href: urlOf("manifest.json") }));
  document.head.append(element("link", { rel: "apple-touch-icon", href: urlOf("icon-192.png") }));
  addEventListener("click", saveThroughWorker);
  await Promise.all(earlyFiles);
  watchForRelease(await register());
}

// Offline, registering can fail though the site is registered.
const register = () => (servedByWorker() ? workers.ready : workers.register(workerURL, { updateViaCache: "none" }));

// Chromium sends a download link straight to the network, where it is neither stored nor found offline.
async function saveThroughWorker(event) {
  const { href = "", download } = event.target.closest?.("a[download]") ?? {};
  if (!event.isTrusted || !servedByWorker() || !href.startsWith(root)) return;
  event.preventDefault();
  const response = await fetch(href).catch(() => {});
  // Without the file, the link itself is followed, so that the browser reports the failure.
  element("a", { href: response?.ok ? URL.createObjectURL(await response.blob()) : href, download }).click();
}

function watchForRelease(registration) {
  const offer = () => {
    if (html.dataset.fault || linkKeys().embed === "1") return;
    showNotice("release", "status", { reload: () => takeRelease(registration), later: hideNotice });
  };

  // The site's first service worker waits for no other, and is no new release.
  let offered;
  const look = () => {
    const { installing, waiting, active } = registration;
    installing?.addEventListener("statechange", look);
    if (!waiting || !active || waiting === active || waiting === offered) return;
    offered = waiting;
    offer();
  };
  let served = servedByWorker();
  workers.addEventListener("controllerchange", () => {
    if (served) offer();
    served = true;
  });
  registration.addEventListener("updatefound", look);
  look();

  const check = () => document.hidden || registration.update().then(look, () => registration.active?.postMessage("update failed"));
  if (served) check();
  addEventListener("online", check);
  document.addEventListener("visibilitychange", check);
}

// isOutdated reports whether the host now has another release, and so no longer has this one's files.
async function isOutdated() {
  const script = await fetch(workerURL, { cache: "no-store" }).then((response) => response.text()).catch(() => "");
  return script.startsWith("// Digitlab") && !script.includes(site.release);
}

async function loadNewRelease() {
  const registration = await workers?.getRegistration(root);
  await registration?.update().catch(() => {});
  await takeRelease(registration);
}

// takeRelease waits for the new service worker, because a plain reload would get the old page again.
async function takeRelease(registration) {
  await activate(registration?.installing ?? registration?.waiting);
  location.reload();
}

// activate has a new service worker, if there is one, take over once it is installed. It waits until that is done or has failed.
async function activate(worker) {
  while (worker && worker.state !== "activated" && worker.state !== "redundant") {
    if (worker.state === "installed") worker.postMessage("take over");
    await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
  }
}

async function missingFiles() {
  const all = [...site.pages.map((path) => ({ path, size: 0 })), ...chosenFiles];
  const stored = await Promise.all(all.map(({ path }) => cached(path)));
  return all.filter((_, i) => !stored[i]);
}

const isStored = async () => servedByWorker() && (await missingFiles()).length === 0;

// storeAll keeps the whole release, with what is otherwise kept on first use. It fails unless the
// site then opens with no network.
async function storeAll(onProgress) {
  navigator.storage?.persist?.();
  const registration = await register();
  if (!registration.active) await activate(registration.waiting ?? registration.installing);
  if (!registration.active) throw new Error("the service worker could not store the pages");
  const missing = await missingFiles();
  const total = missing.reduce((sum, { size }) => sum + size, 1);
  let received = 0;
  const count = (length) => onProgress(Math.min(1, (received += length) / total));
  const store = async ({ path }) => {
    const response = await fetch(root + path, { cache: "no-cache" });
    await keep(path, new Response(counted(response.body, count), response));
  };
  // One file that the host refuses does not stop the others.
  const failure = (await Promise.allSettled(missing.map(store))).find(({ status }) => status === "rejected");
  if (failure) throw failure.reason;
}
