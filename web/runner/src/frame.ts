// The only script of the sandboxed frame. Its worker inherits the frame's policy and its lack of an origin.
import type { Start } from "./protocol";

addEventListener("message", ({ data, ports, source }: MessageEvent<Start & { worker: ArrayBuffer }>) => {
  if (source !== parent) return;
  const worker = new Worker(URL.createObjectURL(new Blob([data.worker], { type: "text/javascript" })));
  worker.postMessage({ wasm: data.wasm, stdlib: data.stdlib }, [data.wasm, data.stdlib, ...ports]);
});
