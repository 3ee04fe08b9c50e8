// Downloads the tools for a language, and starts them in a sandboxed frame.
import { done, type Files } from "./protocol";

const startMilliseconds = 120_000;

// Download lists a language's files, and their size as they travel.
export interface Download {
  urls: Record<string, string>;
  size: number;
}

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

  remove(): void {
    this.port.close();
    this.element.remove();
  }
}

export class Tools {
  readonly listeners = new Set<(percent: number) => void>();
  private files?: Files;
  private frame?: Promise<Frame>;
  private downloading?: AbortController;

  constructor(private readonly download: Download) {}

  // ready rejects with a Failure of app/sandbox as its message. It can then be called again.
  ready(): Promise<Frame> {
    if (!this.frame) {
      const opening = (this.frame = this.open());
      opening.catch(() => this.frame === opening && (this.frame = undefined));
    }
    return this.frame;
  }

  cancel(): void {
    if (!this.downloading) return;
    this.downloading.abort();
    this.downloading = this.frame = undefined;
  }

  replace(frame: Frame): void {
    frame.remove();
    this.frame = undefined;
    void this.ready(); // the next request reports a failure
  }

  private async open(): Promise<Frame> {
    let frame: Frame | undefined;
    try {
      this.files ??= await this.fetchAll();
      this.report(100);
      frame = new Frame(this.files);
      await frame.started;
      return frame;
    } catch (cause) {
      frame?.remove();
      if (frame) this.files = undefined;
      const unable = frame || !("DecompressionStream" in self);
      throw new Error((await window.digitlab.isOutdated()) ? "outdated" : unable ? "unsupported" : "offline", { cause });
    }
  }

  private async fetchAll(): Promise<Files> {
    const downloading = (this.downloading = new AbortController());
    let received = 0;
    const count = (length: number): void => this.report(Math.min(Math.floor((100 * (received += length)) / this.download.size), 99));
    const get = async ([name, url]: [string, string]): Promise<[string, Blob]> => {
      const response = await window.digitlab.fetchFile(url, { signal: downloading.signal }, count);
      return [name, await response.blob()];
    };
    try {
      return Object.fromEntries(await Promise.all(Object.entries(this.download.urls).map(get)));
    } catch (error) {
      downloading.abort(); // the other files
      throw error;
    } finally {
      if (this.downloading === downloading) this.downloading = undefined;
    }
  }

  private report(percent: number): void {
    for (const listener of this.listeners) listener(percent);
  }
}
