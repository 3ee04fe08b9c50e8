// Downloads Python or Clang, and starts it in a sandboxed frame.
import { done, type Files } from "./protocol";

const startMilliseconds = 120_000;

export type Progress = (percent: number) => void;

// A Frame holds one started worker. Removing the element ends the worker, whatever that is doing.
export class Frame {
  readonly started: Promise<void>;
  readonly port: MessagePort;
  private readonly element = document.createElement("iframe");

  constructor(files: Files) {
    const { port1, port2 } = new MessageChannel();
    this.port = port1;
    this.element.setAttribute("sandbox", "allow-scripts");
    this.element.hidden = true;
    this.element.srcdoc = FRAME_DOCUMENT;
    this.element.onload = () => this.element.contentWindow?.postMessage(files, "*", [port2]);
    this.started = new Promise((resolve, reject) => {
      port1.onmessage = ({ data }) => (data === done ? resolve() : reject(new Error(String(data))));
      setTimeout(() => reject(new Error("the worker did not start")), startMilliseconds);
    });
    document.documentElement.append(this.element); // go-app owns the body
  }

  // endsWithin waits for the worker to finish its request, and drops the replies.
  endsWithin(milliseconds: number): Promise<boolean> {
    return new Promise((resolve) => {
      this.port.onmessage = ({ data }) => data === done && resolve(true);
      setTimeout(() => resolve(false), milliseconds);
    });
  }

  remove(): void {
    this.port.close();
    this.element.remove();
  }
}

export class Tools {
  download = new AbortController();
  private files?: Files;
  private frame?: Promise<Frame>;

  constructor(private readonly name: "python" | "clang") {}

  // ready rejects with a Phase of app/sandbox as its message. It can then be called again.
  ready(progress?: Progress): Promise<Frame> {
    return (this.frame ??= this.open(progress));
  }

  // reclaim replaces a busy frame, unless it becomes free within the time.
  reclaim(frame: Frame, milliseconds: number): void {
    this.frame = frame.endsWithin(milliseconds).then((free) => {
      if (free) return frame;
      frame.remove();
      return this.open();
    });
    this.frame.catch(() => {}); // the next request reports a failure
  }

  private async open(progress?: Progress): Promise<Frame> {
    let frame: Frame | undefined;
    try {
      this.files ??= await this.fetchAll(progress);
      progress?.(100);
      frame = new Frame(this.files);
      await frame.started;
      return frame;
    } catch (cause) {
      const cancelled = this.download.signal.aborted && !frame;
      const failure = frame || !("DecompressionStream" in self) ? "unsupported" : "offline";
      this.download.abort(); // the other files
      frame?.remove();
      this.files = this.frame = undefined;
      throw new Error(cancelled ? "" : (await window.digitlab.isOutdated()) ? "outdated" : failure, { cause });
    }
  }

  private async fetchAll(progress?: Progress): Promise<Files> {
    const { urls, size } = window.digitlab.runner[this.name];
    const { signal } = (this.download = new AbortController());
    let received = 0;
    const count = (length: number): void => {
      received += length;
      if (!signal.aborted) progress?.(Math.min(Math.floor((100 * received) / size), 99));
    };
    const get = async ([name, url]: [string, string]): Promise<[string, Blob]> => {
      const response = await window.digitlab.fetchFile(url, { signal }, count);
      return [name, await response.blob()];
    };
    return Object.fromEntries(await Promise.all(Object.entries(urls).map(get)));
  }
}
