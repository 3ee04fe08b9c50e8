// Python's whole state is its WebAssembly memory. Putting a copy back takes under a millisecond, and
// undoes whatever a run did, even one that was cut off half way.
import type { Module } from "pyodide/pyodide.asm.mjs";

export class Snapshot {
  private readonly statics: Uint8Array;
  private readonly heap: Uint8Array;
  private readonly stackPointer: number;

  // The stack lies between the two parts, and holds nothing between calls.
  constructor(private readonly python: Module) {
    this.statics = python.HEAPU8.slice(0, python._emscripten_stack_get_end());
    this.heap = python.HEAPU8.slice(python._emscripten_stack_get_base(), python._sbrk(0));
    this.stackPointer = python.stackSave();
  }

  restore(): void {
    const { python } = this;
    python.HEAPU8.set(this.statics);
    python.HEAPU8.set(this.heap, python._emscripten_stack_get_base());
    python.stackRestore(this.stackPointer);
  }
}

// limitMemory makes growth beyond the limit fail, which Python reports as a MemoryError.
export function limitMemory(mostBytes: () => number): void {
  const pageBytes = 65536;
  const grow = WebAssembly.Memory.prototype.grow;
  WebAssembly.Memory.prototype.grow = function (this: WebAssembly.Memory, pages: number): number {
    if (this.buffer.byteLength + pages * pageBytes > mostBytes()) throw new RangeError("out of memory");
    return grow.call(this, pages);
  };
}
