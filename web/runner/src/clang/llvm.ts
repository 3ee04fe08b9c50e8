// Runs the tools of LLVM, which are one WASI program, on files in memory.
import { ConsoleStdout, Directory, File, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";

export interface Product {
  made: Uint8Array<ArrayBuffer>;
  said: string;
}

export class ToolError extends Error {}

export class LLVM {
  private readonly root = new PreopenDirectory("/", new Map());
  private readonly module: WebAssembly.Module;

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
    folder.contents.set(names.at(-1) ?? "", file);
  }

  // run returns what the tool made and what it said. If the tool fails, it throws the latter as a ToolError.
  run(tool: string, ...args: string[]): Product {
    const said: string[] = [];
    const chunks: Uint8Array[] = [];
    const messages = ConsoleStdout.lineBuffered((line) => said.push(line));
    const streams = [messages, new ConsoleStdout((chunk) => chunks.push(chunk)), messages, this.root];
    const wasi = new WASI(["llvm", tool, ...args, "-o", "-"], [], streams, { debug: false });
    if (start(wasi, new WebAssembly.Instance(this.module, { wasi_snapshot_preview1: wasi.wasiImport })) !== 0) {
      throw new ToolError(said.join("\n"));
    }
    const made = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, 0));
    let at = 0;
    for (const chunk of chunks) made.set(chunk, (at += chunk.length) - chunk.length);
    return { made, said: said.join("\n") };
  }
}

// start runs a WASI program, and returns its exit status.
export const start = (wasi: WASI, instance: WebAssembly.Instance): number => wasi.start(instance as unknown as Parameters<WASI["start"]>[0]);
