// The only script of the sandboxed frame. Its worker inherits the frame's policy and its lack of an origin.
import type { Files } from "./protocol";

addEventListener("message", ({ data, ports, source }: MessageEvent<Files>) => {
  if (source !== parent) return;
  const scripts = Object.entries(data).flatMap(([name, file]) => (name.endsWith(".js") ? [file] : []));
  new Worker(URL.createObjectURL(new Blob(scripts, { type: "text/javascript" }))).postMessage(data, [...ports]);
});
