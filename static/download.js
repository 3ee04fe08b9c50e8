// Fetches the release's files, and unpacks them as they arrive.
const urlOf = (name) => root + fileNamed(name).path;

function loadScript(src) {
  return new Promise((onload, onerror) => document.head.append(element("script", { src, onload, onerror })));
}

// counted passes a stream on, and tells of each chunk's length.
function counted(stream, onChunk) {
  const transform = (chunk, next) => {
    onChunk(chunk.length);
    next.enqueue(chunk);
  };
  return stream.pipeThrough(new TransformStream({ transform }));
}

let xzLoaded;

// The first byte decides, because a host that names the encoding has had the browser unpack the file.
async function unpacked(body) {
  const [start, whole] = body.tee();
  const reader = start.getReader();
  const firstByte = (await reader.read()).value?.[0];
  reader.cancel().catch(() => {}); // The reader of the whole hears of any failure.
  if (firstByte === 0x1f) return whole.pipeThrough(new DecompressionStream("gzip"));
  if (firstByte !== 0xfd) return whole;
  await xzLoaded;
  return new window["xz-decompress"].XzReadableStream(whole);
}

async function fetchFile(url, options, onChunk) {
  const early = beforeWorker(); // A service worker that takes over in the meantime does not see this request.
  const response = await fetch(url, options);
  if (!response.ok) throw response;
  if (early) keepForWorker(url.slice(root.length), response);
  return new Response(await unpacked(onChunk ? counted(response.body, onChunk) : response.body));
}

async function compileApp(options, onProgress) {
  const { size } = site.files.findLast(({ name }) => name === "app.wasm");
  let received = 0;
  const { body } = await fetchFile(urlOf("app.wasm"), options);
  const bytes = counted(body, (length) => onProgress((received += length) / size));
  return WebAssembly.compileStreaming(new Response(bytes, { headers: { "Content-Type": "application/wasm" } }));
}

// The page came with the rules for its first picture only.
async function completeStyle(options) {
  const rules = await (await fetchFile(urlOf("style.css"), options)).text();
  if (!rules.startsWith("@layer")) throw new Error("the style sheet is something else, such as a login page");
  document.querySelector("style").replaceWith(element("style", { textContent: rules }));
}

// downloadApp fetches all that the app needs to start, and gives up when nothing has come for a while.
async function downloadApp(attempt) {
  const patience = 30_000;
  const abort = new AbortController();
  const stalled = new Promise((_, reject) => (abort.signal.onabort = reject));
  let timer, othersCame;
  const onProgress = (share) => {
    clearTimeout(timer);
    timer = setTimeout(() => (share >= 1 && othersCame) || abort.abort(), patience); // compiling may take any time
    showProgress(share);
  };
  onProgress(0);

  // A retry must neither read a bad copy from the browser's cache, nor queue behind a script that hangs.
  const options = { signal: abort.signal, cache: attempt ? "reload" : "default" };
  const script = (name) => loadScript(urlOf(name) + (attempt ? `?retry=${attempt}` : ""));
  xzLoaded = fileNamed("xz.js") && script("xz.js");
  const others = Promise.all([completeStyle(options), script("go.js"), xzLoaded]).then(() => (othersCame = true));
  const parts = Promise.all([compileApp(options, onProgress), others]);
  try {
    return (await Promise.race([parts, stalled]))[0];
  } catch (error) {
    abort.abort();
    throw error;
  } finally {
    clearTimeout(timer);
  }
}
