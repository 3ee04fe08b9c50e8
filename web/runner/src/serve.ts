// What both workers do inside their sandboxed frames. A worker is handed its files, and can fetch nothing.
import { compiling, done, type Engine, type Files, type Outcome, reply, type Request } from "./protocol";

// A long batch is handed back in parts, so that the page can show progress.
const millisecondsPerPart = 250;

function attempt(work: () => Outcome): Outcome {
  try {
    return work();
  } catch (error) {
    return { ending: "undecided", error: String(error) };
  }
}

function answer(engine: Engine, port: MessagePort, request: Request): void {
  const loaded = engine.load(request);
  port.postMessage(reply(loaded));
  const until = performance.now() + millisecondsPerPart;
  const runnable = loaded.ending === "script" || loaded.ending.endsWith("solution");
  for (const input of runnable ? request.inputs : []) {
    const outcome = attempt(() => engine.run(input, request.traced, () => port.postMessage(compiling)));
    port.postMessage(reply(outcome));
    if (request.traced) port.postMessage(engine.trace?.() ?? "");
    if ((outcome.ending !== "finished" && outcome.ending !== "crashed") || performance.now() > until) break;
  }
  port.postMessage(done);
}

export function serve(start: (file: (name: string) => Promise<ArrayBuffer>) => Promise<Engine>): void {
  self.onmessage = async ({ data: files, ports: [port] }: MessageEvent<Files>) => {
    if (!port) return;
    try {
      const engine = await start((name) => files[name]?.arrayBuffer() ?? Promise.reject(new Error(`${name} is missing`)));
      port.onmessage = ({ data }: MessageEvent<Request>) => answer(engine, port, data);
      port.postMessage(done);
    } catch (error) {
      port.postMessage(String(error));
    }
  };
}
