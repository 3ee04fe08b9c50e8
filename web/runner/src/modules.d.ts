// What the build supplies, and the parts of Pyodide's Emscripten module that are used.

declare const FRAME_DOCUMENT: string;

declare module "node:fs" {
  export function readFileSync(path: string): Uint8Array;
  export function writeFileSync(path: string, data: Uint8Array): void;
}

declare module "*.py" {
  const source: string;
  export default source;
}

declare module "pyodide/pyodide.asm.mjs" {
  export interface FileSystem {
    streams: ({ fd: number } | null)[];
    open(path: string, flags: string): unknown;
    close(stream: { fd: number }): void;
    write(stream: { path: string }, bytes: Int8Array, offset: number, length: number, ...rest: unknown[]): number;
    readFile(path: string): Uint8Array;
    writeFile(path: string, data: string): void;
    readdir(path: string): string[];
    lstat(path: string): { mode: number };
    isDir(mode: number): boolean;
    chmod(path: string, mode: number): void;
    chdir(path: string): void;
    symlink(target: string, path: string): void;
    unlink(path: string): void;
    rmdir(path: string): void;
  }

  export interface Module {
    FS: FileSystem;
    HEAPU8: Uint8Array;
    HEAP32: Int32Array;
    _Py_EMSCRIPTEN_SIGNAL_HANDLING: number;
    _PyRun_SimpleString(text: number): number;
    _sbrk(increment: number): number;
    _emscripten_stack_get_base(): number;
    _emscripten_stack_get_end(): number;
    stringToUTF8OnStack(text: string): number;
    stackSave(): number;
    stackRestore(pointer: number): void;
  }

  export default function createModule(settings: object): Promise<Module>;
}
