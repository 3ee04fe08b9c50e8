// Compiles a C or C++ program, and runs it.
import type { Engine, Limits, Outcome, Request } from "../protocol";
import { codeOf, complete, initialiseByHand, renameOwn, tolerate, widen } from "./dialect";
import * as flags from "./flags";
import { type LLVM, type Product, ToolError } from "./llvm";
import { Process, runProgram } from "./process";
import { nameClash, refusal } from "./refusal";
import { watched } from "./watch";

// Optimising takes seconds, so it is done only for a program that has run this long without.
const patienceMilliseconds = 500;

// The precompiled header lacks the names of C++20 and later, which would make it a third larger.
const newerCpp =
  /\b(ranges|views|numbers)::|<=>|\b(concept|consteval|span|ssize|contains|(starts|ends)_with|erase_if|popcount|bit_\w+|count[lr]_\w+|midpoint)\b|[(,] *(const )?auto\b/;

export class Compiler implements Engine {
  private loaded?: { request: Request; outcome: Outcome };
  private limits: Limits = { milliseconds: 0, outputBytes: 0, memoryBytes: 0 };
  private isCpp = false;
  private prelude: string[] = [];
  private code = ""; // without its comments and literals
  private program?: WebAssembly.Module;
  private optimised = false;

  constructor(private readonly llvm: LLVM) {
    llvm.write("imports.txt", Object.keys(new Process(this.limits, "").imports).join("\n"));
  }

  load(request: Request): Outcome {
    this.limits = request;
    const last = this.loaded;
    if (last && (["language", "source", "method"] as const).every((key) => last.request[key] === request[key])) return last.outcome;
    this.loaded = { request, outcome: this.compile(request) };
    return this.loaded.outcome;
  }

  run(input: string, _traced: boolean, onCompile: () => void): Outcome {
    const attempt = (milliseconds: number): Outcome =>
      this.program ? runProgram(this.program, input, { ...this.limits, milliseconds }, this.code) : { ending: "undecided" };
    if (!this.optimised) {
      const outcome = attempt(Math.min(patienceMilliseconds, this.limits.milliseconds));
      // An optimised program also needs less of the browser's stack.
      if (outcome.ending !== "timed-out" && outcome.ending !== "undecided") return outcome;
      onCompile();
      this.build(true);
    }
    return attempt(this.limits.milliseconds);
  }

  private compile(request: Request): Outcome {
    this.isCpp = request.language === "cpp";
    this.code = codeOf(request.source);
    const { form, source } = complete({ ...request, source: renameOwn(tolerate(request.source, this.isCpp), this.isCpp) });
    this.prelude = form === "script" ? [] : ["-include", "leetcode.h"];
    let warnings = "";
    try {
      const { made, said } = this.translate(source);
      warnings = said;
      if (/type '(size_t|unsigned long) \*'|aka 'unsigned long \*'/.test(said)) throw new Error("size_t has only 32 bits here");
      if (/warning: (invalid conversion spec|incomplete format|length modifier)/.test(said)) throw new Error("a format is not one of standard C");
      if (source.includes("/dev/std")) throw new Error("there is no /dev here");
      const ir = new TextDecoder().decode(made);
      if (!/^define .*@(__)?main(_argc_argv)?\(|^@main /m.test(ir)) return { ending: "syntax", error: "undefined reference to main" };
      if (/^define .*@main\([^)]|^@main /m.test(ir)) throw new Error("main must be a function of two parameters here, or none");
      this.llvm.write("main.ll", watched(ir, request.source));
      this.build(false);
      return { ending: form };
    } catch (error) {
      return error instanceof ToolError ? refusal(error.message, warnings, source, this.isCpp) : { ending: "undecided", error: String(error) };
    }
  }

  // translate turns the source into LLVM's intermediate form.
  private translate(source: string): Product {
    const widened = widen(source);
    try {
      return this.parse(widened);
    } catch (error) {
      if (widened === source) throw error;
      this.parse(source); // this throws the program's own error, if it has one
      throw new Error("long could not be given its 64 bits", { cause: error });
    }
  }

  private parse(source: string, options = this.isCpp ? flags.cppPrecompiled : flags.c): Product {
    this.llvm.write("main", source);
    try {
      return this.llvm.run("clang", ...options, ...this.prelude, "-emit-llvm", "-disable-llvm-passes", "main");
    } catch (error) {
      const { message } = error as Error;
      const line = Number(/^main:(\d+):\d+: error/m.exec(message)?.[1]);
      const mended = this.isCpp && message.includes("variable-sized object") ? initialiseByHand(source, line) : source;
      if (mended !== source) return this.parse(mended, options);
      // GCC lets a C program name a global after a function of the library, such as index, whose header it does not include.
      const [, taken] = /error: redefinition of '(\w+)' as different kind/.exec(message) ?? [];
      if (!this.isCpp && taken && !options.includes(`-fno-builtin-${taken}`)) return this.parse(source, [...options, `-fno-builtin-${taken}`]);
      if (options !== flags.cppPrecompiled) throw error;
      if (newerCpp.test(source.split("\n")[line - 1] ?? "")) return this.parse(source, flags.cppAsWritten(23));
      if (nameClash.test(message) && !source.includes("bits/stdc++")) return this.parse(source, flags.cppAsWritten(17));
      throw error;
    }
  }

  private build(optimised: boolean): void {
    this.optimised = optimised;
    const level = optimised ? "-O2" : "-O0";
    this.llvm.write("main.o", this.llvm.run("clang", ...flags.target, level, "-disable-llvm-verifier", "-emit-obj", "-x", "ir", "main.ll").made);
    this.program = new WebAssembly.Module(this.llvm.run("wasm-ld", ...flags.link(this.isCpp, this.limits.memoryBytes)).made);
  }
}
