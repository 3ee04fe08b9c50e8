// Says whose fault it is when a program does not compile or link.
import type { Outcome } from "../protocol";
import { codeOf, ownMark } from "./dialect";

// The precompiled header is the whole library of C++17, so its names may clash with those of a program that includes less.
export const nameClash = /error: .*(ambiguous|redefinition|conflicting|different kind|cannot be overloaded)[^]*^\/usr.*note: |^\/usr.*error: /m;

// A judge's GCC may well accept a program that has one of these errors, where its code matches the second pattern too.
const doubts: [error: RegExp, code?: RegExp][] = [
  [/^\/usr.*error: /m],
  [/error: .*('(ext|bits|tr1|sys)\/|intrin\.h|__gnu|_Find_|__builtin|\basm\b|WASI|wasm|'syscall'|'(set|get)?rlimit')/],
  [/error: .*(variable-sized object|\(\*\)\[[a-zA-Z]|fields must have a constant size)/],
  [/error: (redefinition of 'operator (new|delete)|.*parameters? .*'main')/],
  [/note: previous implicit declaration|error: (unknown type name|use of undeclared identifier) '(u_?(int|long|short)|__u?int\d+_t)'/],
  [/deduced conflicting types.*int64_t/], // there it is a long, as a size is
  [/error: .*(constant expression|compile-time constant|at file scope)/, /\b(pow|sqrt|a?(sin|cos|tan)|log\d*|exp|ceil|floor|round|f?abs|strlen)l?\s*\(/],
  [/__wrap_iter/, /\barray\s*</], // there its iterator is a pointer
  [/error: call to .* is ambiguous/, /__int128/],
];

// refusal blames the program only for an error that a judge's compiler would have too.
export function refusal(message: string, warnings: string, source: string, isCpp: boolean): Outcome {
  const [said, code] = [message.replaceAll(ownMark, ""), codeOf(source)];
  const missing = /undefined symbol: (.*)/.exec(said)?.[1];
  if (missing) {
    const line = warnings.split("\n").find((warning) => warning.includes(`undeclared function '${missing}'`))?.split(":")[1];
    const isOwn = line || /^(?!std::|__)[\w:~]+\(/.test(missing); // GCC may fold a constant away, but not a function
    return { ending: isOwn ? "syntax" : "undecided", line, error: `undefined reference to ${missing}` };
  }
  const [, file, error = said.split("\n")[0]] = /^(?:(\S+?):\d+:\d+: )?.*?error: (.*)/m.exec(said) ?? [];
  const line = /^main:(\d+):\d+: (?:fatal error|error|note: in instantiation)/m.exec(said)?.[1];
  // GCC's C allows a function inside a function. Where a brace is missing, one only seems to be there.
  const nested = !isCpp && said.includes("function definition is not allowed") && code.split("{").length === code.split("}").length;
  // Our headers include one another where GCC's may not, so a clash is certain only with the whole library.
  const doubtful = nested || doubts.some(([inError, inCode]) => inError.test(said) && (inCode?.test(code) ?? true)) || (nameClash.test(said) && !source.includes("bits/stdc++"));
  return { ending: (file === "main" || file === "caller") && !doubtful ? "syntax" : "undecided", line, error };
}
