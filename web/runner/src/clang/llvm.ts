// Runs the tools of LLVM, which are one WASI program, on files in memory.
import { ConsoleStdout, Directory, File, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";

export interface Product {
  made: Uint8Array<ArrayBuffer>;
  said: string;
}

export class ToolError extends Error {}

// The stack and the static data of the tools end before this address. The rest is their heap.
const staticBytes = 17 << 20;
// A tool that exits leaves its last few calls on the stack, so an instance serves only so many runs.
const mostRuns = 100;

export class LLVM {
  private readonly root = new PreopenDirectory("/", new Map());
  private readonly wasi = new WASI([], [], [], { debug: false });
  private readonly module: WebAssembly.Module;
  // Putting an instance's static data back takes a fraction of the time that a new instance needs to warm up.
  private spare?: { instance: WebAssembly.Instance; statics: Uint8Array; runs: number };

  // The archive is a line of JSON that lists each file's path and size, and then their bytes.
  constructor(wasm: ArrayBuffer, archive: ArrayBuffer) {
    this.module = new WebAssembly.Module(wasm);
    const bytes = new Uint8Array(archive);
    let at = bytes.indexOf(10) + 1;
    const listed = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at))) as { path: string; size: number }[];
    for (const { path, size } of listed) this.write(path, bytes.subarray(at, (at += size)));
  }

  write(path: string, content: Uint8Array | string): void {
    const names = path.split("/");
    let folder = this.root.dir;
    for (const name of names.slice(0, -1)) {
      if (!folder.contents.has(name)) folder.contents.set(name, new Directory([]));
      folder = folder.contents.get(name) as Directory;
    }
    const file = new File([]);
    file.data = typeof content === "string" ? new TextEncoder().encode(content) : content; // the constructor would copy it
    file.data.slice = file.data.subarray as Uint8Array["slice"]; // and so would each read
    folder.contents.set(names.at(-1) ?? "", file);
  }

  // run returns what the tool made and what it said. If the tool fails, it throws the latter as a ToolError.
  run(tool: string, ...args: string[]): Product {
    const said: string[] = [];
    const chunks: Uint8Array[] = [];
    const messages = ConsoleStdout.lineBuffered((line) => said.push(line));
    this.wasi.fds = [messages, new ConsoleStdout((chunk) => chunks.push(chunk)), messages, this.root];
    this.wasi.args = ["llvm", tool, ...args, "-o", "-"];
    if (this.start() !== 0) throw new ToolError(said.join("\n"));
    const made = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, 0));
    let at = 0;
    for (const chunk of chunks) made.set(chunk, (at += chunk.length) - chunk.length);
    return { made, said: said.join("\n") };
  }

  // start keeps the instance for the next run, unless this one trapped or outgrew the heap.
  private start(): number {
    const instance = this.spare?.instance ?? new WebAssembly.Instance(this.module, { wasi_snapshot_preview1: this.wasi.wasiImport });
    const memory = new Uint8Array((instance.exports.memory as WebAssembly.Memory).buffer);
    const { statics, runs } = this.spare ?? { statics: memory.slice(0, staticBytes), runs: 0 };
    this.spare = undefined;
    memory.set(statics);
    const status = start(this.wasi, instance);
    const hasGrown = memory.length === 0; // growing detaches the old buffer
    if (!hasGrown && runs < mostRuns) this.spare = { instance, statics, runs: runs + 1 };
    return status;
  }
}

// start runs a WASI program, and returns its exit status.
export const start = (wasi: WASI, instance: WebAssembly.Instance): number => wasi.start(instance as unknown as Parameters<WASI["start"]>[0]);
