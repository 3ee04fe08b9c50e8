// Compiles a C or C++ program, and runs it.
import type { Engine, Limits, Outcome, Request } from "../protocol";
import { codeOf, complete, initialiseByHand, tolerate, widen } from "./dialect";
import * as flags from "./flags";
import { type LLVM, type Product, ToolError } from "./llvm";
import { Process, runProgram } from "./process";
import { watched } from "./watch";

// Optimising takes seconds, so it is done only for a program that has run this long without.
const patienceMilliseconds = 500;

// The precompiled header is the whole library of C++17. Its names may clash with those of a program that
// includes less, and it lacks those of C++20 and later, which would make it a third larger.
const nameClash = /error: .*(ambiguous|redefinition|conflicting|different kind|cannot be overloaded)[^]*^\/usr.*note: |^\/usr.*error: /m;
const newerCpp =
  /\b(ranges|views|numbers)::|<=>|\b(concept|consteval|span|ssize|contains|(starts|ends)_with|erase_if|popcount|bit_\w+|count[lr]_\w+|midpoint)\b|[(,] *(const )?auto\b/;

// These errors show something that a judge's GCC may well have.
const onlyOurs = /^\/usr.*error: |error: .*(variable-sized object|'(ext|bits|tr1|sys)\/|intrin\.h|__gnu|_Find_|redefinition of 'operator (new|delete)|\(\*\)\[[a-zA-Z]|__builtin|\basm\b|WASI|wasm)/m;
const gccTolerates = /note: previous implicit declaration|error: (unknown type name|use of undeclared identifier) '(u_?(int|long|short)|__u?int\d+_t)'/;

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
    const { form, source } = complete({ ...request, source: tolerate(request.source, this.isCpp) });
    this.prelude = form === "script" ? [] : ["-include", "leetcode.h"];
    let warnings = "";
    try {
      const { made, said } = this.translate(source);
      warnings = said;
      if (/type '(size_t|unsigned long) \*'|aka 'unsigned long \*'/.test(said)) throw new Error("size_t has only 32 bits here");
      if (source.includes("/dev/std")) throw new Error("there is no /dev here");
      const ir = new TextDecoder().decode(made);
      if (!/^define .*@(__)?main(_argc_argv)?\(/m.test(ir)) return { ending: "syntax", error: "undefined reference to main" };
      if (/^define .*@main\([^)]/m.test(ir)) throw new Error("main can have only two parameters here, or none");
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

// refusal blames the program only for an error that a judge's compiler would have too.
function refusal(said: string, warnings: string, source: string, isCpp: boolean): Outcome {
  const missing = /undefined symbol: (.*)/.exec(said)?.[1];
  if (missing) {
    const line = warnings.split("\n").find((warning) => warning.includes(`undeclared function '${missing}'`))?.split(":")[1];
    const isOwn = line || /^(?!std::|__)[\w:~]+\(/.test(missing); // GCC may fold a constant away, but not a function
    return { ending: isOwn ? "syntax" : "undecided", line, error: `undefined reference to ${missing}` };
  }
  const [, file, error = said.split("\n")[0]] = /^(?:(\S+?):\d+:\d+: )?.*?error: (.*)/m.exec(said) ?? [];
  const line = /^main:(\d+):\d+: (?:fatal error|error|note: in instantiation)/m.exec(said)?.[1];
  // GCC's C allows a function inside a function. Where a brace is missing, one only seems to be there.
  const nested = !isCpp && said.includes("function definition is not allowed") && codeOf(source).split("{").length === codeOf(source).split("}").length;
  // Our headers include one another where GCC's may not, so a clash is certain only with the whole library.
  const doubtful = nested || onlyOurs.test(said) || gccTolerates.test(said) || (nameClash.test(said) && !source.includes("bits/stdc++"));
  return { ending: (file === "main" || file === "caller") && !doubtful ? "syntax" : "undecided", line, error };
}
