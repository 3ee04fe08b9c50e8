// The page's half of the sandbox: it downloads Python, starts it in a frame, and ends it when it must.
import { done, reply, type Request, type Start } from "./protocol";

// Python keeps to its own time limit, except inside one long operation such as 9 ** 9 ** 9.
const graceMilliseconds = 2000;
const startMilliseconds = 120_000;
const mostReplyLength = 8 << 20;

type Download = Start & { worker: ArrayBuffer };

async function download(progress: (share: number) => void): Promise<Download> {
  let received = 0;
  const get = async (name: string): Promise<ArrayBuffer> => {
    const response = await window.digitlab.fetchFile(window.digitlab.python[name] ?? name);
    if (!response.ok || !response.body) throw new Error(`${name}: ${response.status}`);
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, next) {
        received += chunk.length;
        progress(Math.min(received / DOWNLOAD_BYTES, 1));
        next.enqueue(chunk);
      },
    });
    return new Response(response.body.pipeThrough(counter)).arrayBuffer();
  };
  const [worker, wasm, stdlib] = await Promise.all([get("worker.js"), get("python.wasm"), get("stdlib.zip")]);
  return { worker, wasm, stdlib };
}

// A Frame is one started Python. Removing the element ends its worker, whatever that is doing.
class Frame {
  readonly started: Promise<void>;
  readonly port: MessagePort;
  private readonly element = document.createElement("iframe");

  constructor(files: Download) {
    const { port1, port2 } = new MessageChannel();
    this.port = port1;
    this.element.setAttribute("sandbox", "allow-scripts");
    this.element.hidden = true;
    this.element.srcdoc = FRAME_DOCUMENT;
    this.element.onload = () => this.element.contentWindow?.postMessage(files, "*", [port2]);
    this.started = new Promise((resolve, reject) => {
      port1.onmessage = ({ data }) => (data === done ? resolve() : reject(new Error(String(data))));
      setTimeout(() => reject(new Error("Python did not start")), startMilliseconds);
    });
    document.documentElement.append(this.element); // go-app owns the body
  }

  remove(): void {
    this.port.close();
    this.element.remove();
  }
}

export class Sandbox {
  private files?: Promise<Download>;
  private frame?: Promise<Frame>;
  private abandon?: () => void;
  private progress: (share: number) => void = () => {};

  // start resolves when Python is ready. After a failure it can be called again.
  async start(_language: string, progress: (percent: number) => void): Promise<string> {
    this.progress = (share) => progress(Math.floor(share * 100));
    const failure = await this.ready().then(() => "", () => "offline");
    this.progress = () => {};
    return failure;
  }

  cancel(): void {}

  // ask resolves to the worker's replies, and ends any request that is still running.
  ask(request: Request): Promise<string[]> {
    this.stop();
    return new Promise((resolve, reject) => {
      const replies: string[] = [];
      let frame: Frame | undefined;
      let watchdog: number | undefined;
      const finish = (): void => {
        clearTimeout(watchdog);
        this.abandon = undefined;
        resolve(replies);
      };
      const abandon = (): void => {
        if (frame) this.replace(frame);
        finish();
      };
      const expectReply = (): void => {
        clearTimeout(watchdog);
        watchdog = setTimeout(() => {
          replies.push(reply({ ending: "timed-out" }));
          abandon();
        }, request.milliseconds + graceMilliseconds);
      };
      const hear = ({ data }: MessageEvent<unknown>): void => {
        if (data === done) return finish();
        const expected = typeof data === "string" && data.length <= mostReplyLength && replies.length <= request.inputs.length + 1;
        if (!expected) return abandon();
        replies.push(data);
        expectReply();
      };
      this.abandon = abandon;
      this.ready().then((started) => {
        if (this.abandon !== abandon) return;
        frame = started;
        frame.port.onmessage = hear;
        frame.port.postMessage(request);
        expectReply();
      }, reject);
    });
  }

  stop(): void {
    this.abandon?.();
  }

  private replace(frame: Frame): void {
    frame.remove();
    this.frame = undefined;
    this.ready().catch(() => {}); // the next request reports a failure
  }

  private ready(): Promise<Frame> {
    this.frame ??= this.open();
    return this.frame;
  }

  private async open(): Promise<Frame> {
    let frame: Frame | undefined;
    try {
      frame = new Frame(await (this.files ??= download((share) => this.progress(share))));
      await frame.started;
      return frame;
    } catch (error) {
      frame?.remove();
      this.files = this.frame = undefined;
      throw error;
    }
  }
}
