// One CPython, which runs programs within limits and keeps nothing from one run to the next.
import { loadPyodide } from "pyodide";
import createModule, { type Module } from "pyodide/pyodide.asm.mjs";
import { Files } from "./files";
import { limitMemory, Snapshot } from "./memory";
import type { Limits, Outcome, Request } from "./protocol";
import rewrite from "./rewrite.py";
import runner from "./runner.py";
import tracer from "./tracer.py";

const pollsPerClockReading = 16;
const pollsToLeave = 1000; // that the runner gets to report where the program stood
const sigint = 2;
const loadMilliseconds = 30_000; // for compiling a program and loading its imports, however tight the limit of its runs

// startPython stops short of Pyodide's own start-up, which builds the bridge to JavaScript. Without
// it Python starts sooner, has a third of the memory to put back, and gives a program no `js` module.
export function startPython(wasm: ArrayBuffer, stdlib: ArrayBuffer): Promise<Module> {
  const headers = { "Content-Type": "application/wasm" };
  self.fetch = async (url) => (String(url).endsWith(".wasm") ? new Response(wasm, { headers }) : new Response(stdlib));
  return new Promise((resolve, reject) => {
    loadPyodide({
      indexURL: "https://python.invalid/",
      packageBaseUrl: "https://python.invalid/",
      lockFileContents: new Promise(() => {}), // there are no packages to load
      createPyodideModule: (settings) => {
        createModule(settings).then(resolve, reject);
        return new Promise(() => {});
      },
    }).catch(reject);
  });
}

export class Interpreter {
  private readonly files: Files;
  private readonly fresh: Snapshot;
  private loaded?: { source: string; method: string; outcome: Outcome; snapshot: Snapshot };

  private limits: Limits = { milliseconds: Infinity, outputBytes: 0, memoryBytes: Infinity };
  private keepsDigitLimit = false;
  private deadline = Infinity;
  private polls = 0;
  private stoppedAt?: number; // the poll at which the run was over a limit

  constructor(private readonly python: Module) {
    for (const [name, text] of Object.entries({ runner, tracer, rewrite })) python.FS.writeFile(`/lib/${name}.py`, text);
    this.files = new Files(python.FS);
    limitMemory(() => this.limits.memoryBytes);
    Object.defineProperty(python, "Py_EmscriptenSignalBuffer", { get: () => this.poll() });
    python.HEAP32[python._Py_EMSCRIPTEN_SIGNAL_HANDLING >> 2] = 1;

    const start = "import sys; sys.path.append('/lib'); import runner; sys.path.pop(); del sys.modules['runner']; runner.start()";
    this.files.reset("", 0);
    if (python._PyRun_SimpleString(python.stringToUTF8OnStack(start)) !== 0) throw new Error("the runner did not start");
    this.fresh = new Snapshot(python);
  }

  // load compiles the request's program, unless it is the one already loaded.
  load(request: Request): Outcome {
    const { source, method } = request;
    [this.limits, this.keepsDigitLimit] = [request, request.keepsDigitLimit];
    if (this.loaded?.source === source && this.loaded.method === method) return this.loaded.outcome;
    this.deadline = performance.now() + loadMilliseconds;
    const outcome = this.call(this.fresh, `runner.load(${JSON.stringify(method)})`, source);
    this.loaded = this.stoppedAt ? undefined : { source, method, outcome, snapshot: new Snapshot(this.python) };
    return outcome;
  }

  run(input: string, traced: boolean): Outcome {
    const attempt = (longInts: boolean): Outcome => {
      const command = `runner.run(${Number(longInts)}, ${this.keepsDigitLimit ? 1 : 0}, ${Number(traced)})`;
      return { ...this.call(this.loaded?.snapshot ?? this.fresh, command, input), longInts };
    };
    this.deadline = performance.now() + this.limits.milliseconds;
    const outcome = attempt(false);
    return outcome.ending === "long-ints" ? attempt(true) : outcome;
  }

  trace(): string {
    return this.files.read("/dev/trace");
  }

  private call(from: Snapshot, command: string, input: string): Outcome {
    from.restore();
    this.files.reset(input, this.limits.outputBytes);
    this.polls = 0;
    this.stoppedAt = undefined;
    let thrown: unknown;
    try {
      this.python._PyRun_SimpleString(this.python.stringToUTF8OnStack(command));
    } catch (error) {
      thrown = error;
    }
    return { ...this.outcome(thrown), output: this.files.read("/dev/stdout") };
  }

  private outcome(thrown: unknown): Outcome {
    const [ending, line, error] = this.files.read("/dev/report").split("\n");
    if (this.flooded()) return { ending: "flooded", line };
    if (this.stoppedAt) return { ending: "timed-out", line };
    if (ending) return { ending, line, error };
    // With no report, the program called os._exit, or the browser's stack ran out under Python.
    const { name, status } = Object(thrown) as { name?: string; status?: number };
    if (name !== "ExitStatus") return { ending: "undecided", error: String(thrown) };
    return status === 0 ? { ending: "finished" } : { ending: "crashed", error: `SystemExit: ${status}` };
  }

  private flooded(): boolean {
    return this.files.written > this.limits.outputBytes;
  }

  // poll is how CPython looks for a signal as it runs. On finding a buffer it asks twice more, to read and clear it.
  private poll(): number[] | undefined {
    this.polls++;
    if (this.stoppedAt) {
      if (this.polls > this.stoppedAt + pollsToLeave) throw new Error("the program ignored the signal");
      return this.polls <= this.stoppedAt + 2 ? [sigint] : undefined;
    }
    const late = this.polls % pollsPerClockReading === 0 && performance.now() > this.deadline;
    if (!late && !this.flooded()) return undefined;
    this.stoppedAt = this.polls;
    return [sigint];
  }
}
