// The page's half of working offline. The other half is worker.js.
async function keepOffline(wasmResponse) {
  // Plain HTTP and blocked storage have no service worker. The page works without one.
  try {
    const workers = navigator.serviceWorker;
    if (!workers) return;
    document.head.append(element("link", { rel: "manifest", href: root + "manifest.json" }));
    document.head.append(element("link", { rel: "apple-touch-icon", href: root + site.icon }));

    // The worker finds the WASM in its cache, and so does not download it again.
    const cache = await caches.open(`digitlab ${root} ${site.release}`);
    if (!(await cache.match(root + wasm.path))) await cache.put(root + wasm.path, wasmResponse);

    const servedByWorker = workers.controller?.scriptURL === root + "sw.js";
    const registration = await workers.register(root + "sw.js", { updateViaCache: "none" });
    if (servedByWorker) await watchForRelease(registration);
  } catch (error) {
    console.info("Digitlab could not prepare for offline use:", error);
  }
}

async function watchForRelease(registration) {
  let accepted = false;
  const accept = () => {
    accepted = true;
    if (registration.waiting) registration.waiting.postMessage("take over");
    else location.reload();
  };
  const offer = () => {
    if (html.dataset.fault || linkKeys().embed === "1") return;
    showNotice("release", "status", { reload: accept, later: hideNotice });
  };
  const offerOnceInstalled = () => {
    registration.installing?.addEventListener("statechange", ({ target }) => target.state === "installed" && offer());
  };
  navigator.serviceWorker.addEventListener("controllerchange", () => (accepted ? location.reload() : offer()));
  registration.addEventListener("updatefound", offerOnceInstalled);
  offerOnceInstalled();
  if (registration.waiting) offer();

  // A site that was taken down gives its address back, as to the next project on localhost:8000.
  // Only the message tells that from being offline.
  await registration.update().catch(({ message }) => /\b404\b/.test(message.replaceAll(root, "")) && registration.unregister());
}
