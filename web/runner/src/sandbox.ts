// The page's half of the sandbox: it passes requests to a language's worker, and ends that when it must.
import { compiling, done, reply, type Request } from "./protocol";
import { type Frame, type Progress, Tools } from "./tools";

// A worker keeps to the time limit by itself, except inside one long operation such as 9 ** 9 ** 9.
const graceMilliseconds = 2000;
const compileMilliseconds = 60_000;
// Most requests that are stopped are about to end, which is much quicker than the start of a new worker.
const stopMilliseconds = 1000;
const mostReplyLength = 40 << 20;

export class Sandbox {
  private readonly python = new Tools("python");
  private readonly clang = new Tools("clang");
  private abandon?: (milliseconds: number) => void;

  // start resolves to the Phase of app/sandbox that the language's tools have reached.
  start(language: string, progress: Progress): Promise<string> {
    return this.toolsFor(language).ready(progress).then(() => "ready", ({ message }: Error) => message);
  }

  cancel(language: string): void {
    this.toolsFor(language).download.abort();
  }

  // ask resolves to the worker's replies, and ends any request that is still running.
  ask(request: Request): Promise<string[]> {
    this.stop();
    const tools = this.toolsFor(request.language);
    return new Promise((resolve, reject) => {
      const replies: string[] = [];
      let frame: Frame | undefined;
      let watchdog: number | undefined;
      let recompiled = false;
      const finish = (): void => {
        clearTimeout(watchdog);
        this.abandon = undefined;
        resolve(replies);
      };
      const abandon = (milliseconds = 0): void => {
        if (frame) tools.reclaim(frame, milliseconds);
        finish();
      };
      const expectReply = (milliseconds: number): void => {
        clearTimeout(watchdog);
        watchdog = setTimeout(() => {
          replies.push(reply({ ending: "timed-out" }));
          abandon();
        }, milliseconds + graceMilliseconds);
      };
      const hear = ({ data }: MessageEvent<unknown>): void => {
        if (data === done) return finish();
        if (data === compiling && !recompiled) {
          recompiled = true;
          return expectReply(compileMilliseconds + request.milliseconds);
        }
        const expected = typeof data === "string" && data.length <= mostReplyLength && replies.length <= request.inputs.length + 1;
        if (!expected) return abandon();
        replies.push(data);
        expectReply(request.milliseconds);
      };
      this.abandon = abandon;
      tools.ready().then((started) => {
        if (this.abandon !== abandon) return;
        frame = started;
        frame.port.onmessage = hear;
        frame.port.postMessage(request);
        expectReply(compileMilliseconds);
      }, reject);
    });
  }

  stop(): void {
    this.abandon?.(stopMilliseconds);
  }

  private toolsFor(language: string): Tools {
    return language === "python" ? this.python : this.clang;
  }
}
