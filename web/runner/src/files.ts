// The files that a program sees. They live in the worker's memory.
import type { FileSystem } from "pyodide/pyodide.asm.mjs";

const home = "/home/pyodide";
const writable = [home, "/tmp"];
const runnersOwn = ["/dev/report", "/dev/trace"];

export class Files {
  // The bytes written since the last reset, to any file that keeps them.
  written = 0;
  private mostBytes = 0;

  constructor(private readonly fs: FileSystem) {
    // Standard input is a plain file, as on a judge, so open(0) and os.fstat(0) work.
    for (const path of ["/dev/stdin", "/dev/stdout", "/dev/stderr"]) fs.unlink(path);
    for (const path of ["/dev/stdin", "/dev/stdout", ...runnersOwn]) fs.writeFile(path, "");
    fs.symlink("/dev/null", "/dev/stderr");
    this.protect("/lib");
    for (const path of ["/", "/dev", "/dev/shm", "/home"]) fs.chmod(path, 0o555);

    const write = fs.write;
    fs.write = (stream, bytes, offset, length, ...rest) => {
      if (stream.path === "/dev/null" || stream.path === "/dev/stdin" || runnersOwn.includes(stream.path)) {
        return write(stream, bytes, offset, length, ...rest);
      }
      const room = Math.max(this.mostBytes - this.written, 0);
      this.written += length;
      write(stream, bytes, offset, Math.min(length, room), ...rest);
      return length;
    };
  }

  // reset removes all that a run left, and opens the standard streams on a new input.
  reset(input: string, mostBytes: number): void {
    const { fs } = this;
    for (const stream of fs.streams) if (stream) fs.close(stream);
    fs.chdir(home);
    for (const path of writable) this.empty(path);
    fs.writeFile("/dev/stdin", input);
    for (const path of runnersOwn) fs.writeFile(path, "");
    fs.open("/dev/stdin", "r");
    fs.open("/dev/stdout", "w");
    fs.open("/dev/null", "w");
    this.written = 0;
    this.mostBytes = mostBytes;
  }

  read(path: string): string {
    return new TextDecoder().decode(this.fs.readFile(path));
  }

  private children(folder: string): string[] {
    const names = this.fs.readdir(folder).filter((name) => name !== "." && name !== "..");
    return names.map((name) => `${folder}/${name}`);
  }

  private isFolder(path: string): boolean {
    return this.fs.isDir(this.fs.lstat(path).mode);
  }

  private protect(path: string): void {
    if (this.isFolder(path)) for (const child of this.children(path)) this.protect(child);
    this.fs.chmod(path, 0o555);
  }

  private empty(folder: string): void {
    this.fs.chmod(folder, 0o777);
    for (const path of this.children(folder)) {
      if (this.isFolder(path)) {
        this.empty(path);
        this.fs.rmdir(path);
      } else {
        this.fs.unlink(path);
      }
    }
  }
}
