// Runs at the end of the page: keeps one language of it, then downloads and starts the app.
function keepReadersLanguage() {
  const korean = document.getElementById("page-ko");
  if (html.lang === "ko") document.body.firstElementChild.replaceWith(korean.content);
  korean.remove();
  // What is typed now would be lost when the app takes over.
  for (const control of document.querySelectorAll(".page :is(button, input, select, textarea)")) {
    control.inert = true;
  }
}

function supplyGoApp() {
  window.goappGetenv = () => "";
  // go-app sets a class by assigning className, which SVG elements only let one read.
  Object.defineProperty(SVGElement.prototype, "className", {
    set(value) {
      this.setAttribute("class", value);
    },
  });
}

function crashed(cause) {
  console.error("Digitlab stopped:", cause);
  delete html.dataset.ready;
  for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
  showFault("crashed", { reload: () => location.reload(), startOver: () => location.assign(location.pathname) });
}

async function run(module) {
  const go = new Go();
  go.exit = (status) => crashed(`exit status ${status}`);
  // Every event enters Go here. A trap, such as running out of stack, never reaches go.exit.
  const resume = go._resume.bind(go);
  go._resume = () => {
    try {
      if (!go.exited) resume();
    } catch (error) {
      go.exited = true;
      crashed(error);
    }
    if (go.exited) go._scheduledTimeouts.clear(); // or the runtime would retry each for ever
  };
  await go.run(await WebAssembly.instantiate(module, go.importObject));
}

async function start(attempt) {
  hideNotice();
  try {
    run(await downloadApp(attempt)).catch(crashed);
    prepareOffline().catch((error) => console.info("Digitlab could not prepare for offline use:", error));
  } catch (error) {
    // A missing file means that this page is of an older release.
    showFault("failed", { retry: () => (error.status === 404 ? location.reload() : start(attempt + 1)) });
  }
}

const downloadOf = (names) => ({
  urls: Object.fromEntries(names.map((name) => [name, urlOf(name)])),
  size: names.reduce((sum, name) => sum + fileNamed(name).size, 0),
});

let editorLoaded;

// loadEditor runs the editor's script once. It rejects with a Phase of app/sandbox, and can then be called again.
function loadEditor() {
  // A script tag gives no response to keep, so a script that passes the service worker by is read once more.
  if (!editorLoaded && beforeWorker()) fetchFile(urlOf("editor.js")).catch(() => {});
  return (editorLoaded ??= loadScript(urlOf("editor.js")).catch(async () => {
    editorLoaded = undefined;
    throw (await isOutdated()) ? "outdated" : "offline";
  }));
}

// What app/browser and web/runner may use.
window.digitlab = {
  runner: Object.fromEntries(Object.entries(site.runner).map(([part, names]) => [part, downloadOf(names)])),
  fetchFile,
  readFile: async (name) => (await fetchFile(urlOf(name))).text(),
  isOutdated,
  loadEditor,
  loadNewRelease,
  offline: workers ? { isStored, storeAll, size: chosenFiles.reduce((sum, { size }) => sum + size, 0) } : null,
};

keepReadersLanguage();
showWaitingCard();
addEventListener("hashchange", showWaitingCard);
if (location.protocol === "file:") {
  showFault("file");
} else if (!window.WebAssembly?.compileStreaming) {
  showFault("noWasm");
} else {
  supplyGoApp();
  start(0);
}
