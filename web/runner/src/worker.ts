// The worker inside the sandboxed frame. It is handed its files, and can fetch nothing.
import { Interpreter, startPython } from "./interpreter";
import { done, reply, type Request, type Start } from "./protocol";

// A long batch is handed back in parts, so that the page can show progress.
const millisecondsPerPart = 250;

function serve(python: Interpreter, port: MessagePort, request: Request): void {
  const loaded = python.load(request);
  port.postMessage(reply(loaded));
  const until = performance.now() + millisecondsPerPart;
  const runnable = loaded.ending === "script" || loaded.ending.endsWith("solution");
  for (const input of runnable ? request.inputs : []) {
    const outcome = python.run(input, request.traced);
    port.postMessage(reply(outcome));
    if (request.traced) port.postMessage(python.trace());
    if ((outcome.ending !== "finished" && outcome.ending !== "crashed") || performance.now() > until) break;
  }
  port.postMessage(done);
}

async function start(files: Start, port: MessagePort): Promise<void> {
  try {
    const python = new Interpreter(await startPython(files));
    port.onmessage = ({ data }: MessageEvent<Request>) => serve(python, port, data);
    port.postMessage(done);
  } catch (error) {
    port.postMessage(String(error));
  }
}

self.onmessage = ({ data, ports: [port] }: MessageEvent<Start>) => port && start(data, port);
