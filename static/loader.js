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

function load(tag, properties) {
  return new Promise((onload, onerror) => document.head.append(element(tag, { ...properties, onload, onerror })));
}

function canUnpack(format) {
  try {
    return Boolean(new DecompressionStream(format));
  } catch {
    return false;
  }
}

// The WASM is unpacked here, so it travels compressed whatever the host does.
const wasm = site.wasm.find(({ format }) => !format || canUnpack(format));

function streamOf(read) {
  return new ReadableStream({
    async pull(controller) {
      const { done, value } = await read();
      if (done) controller.close();
      else controller.enqueue(value);
    },
  });
}

// A host that names the encoding in a header has had the browser unpack the file already.
async function unpacked(body) {
  const reader = body.getReader();
  const start = [await reader.read()];
  const isWasm = start[0].value?.[0] === 0;
  const whole = streamOf(() => start.pop() ?? reader.read());
  return isWasm ? whole : whole.pipeThrough(new DecompressionStream(wasm.format));
}

// download compiles the WASM as it arrives, and keeps the response for the offline cache.
async function download(cache) {
  const patience = 30_000;
  const stall = new AbortController();
  let timer;
  const stillArriving = () => {
    clearTimeout(timer);
    timer = setTimeout(() => stall.abort(), patience);
  };
  try {
    stillArriving();
    const response = await fetch(root + wasm.path, { cache, signal: stall.signal });
    if (!response.ok) throw response;
    const copy = response.clone();
    const reader = (await unpacked(response.body)).getReader();
    let received = 0;
    const counted = streamOf(async () => {
      const chunk = await reader.read();
      received += chunk.value?.length ?? 0;
      stillArriving();
      showProgress(received / site.wasmSize);
      return chunk;
    });
    const typed = new Response(counted, { headers: { "Content-Type": "application/wasm" } });
    return { module: await WebAssembly.compileStreaming(typed), copy };
  } finally {
    clearTimeout(timer);
  }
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

async function start(cache) {
  hideNotice();
  showProgress(0);
  try {
    const [{ module, copy }] = await Promise.all([
      download(cache),
      window.Go ?? load("script", { src: root + site.runtime }),
      load("link", { rel: "stylesheet", href: root + site.style }),
    ]);
    run(module).catch(crashed);
    keepOffline(copy);
  } catch (error) {
    // A missing file means that this page is of an older release.
    showFault("failed", { retry: () => (error.status === 404 ? location.reload() : start("reload")) });
  }
}

keepReadersLanguage();
if (location.protocol === "file:") {
  showFault("file");
} else if (!window.WebAssembly?.compileStreaming) {
  showFault("noWasm");
} else {
  supplyGoApp();
  start("default");
}
