// What the page and the worker say to each other. app/sandbox reads the replies.

export interface Limits {
  milliseconds: number;
  outputBytes: number;
  memoryBytes: number;
}

export interface Request extends Limits {
  language: string;
  source: string;
  method: string; // that a bare class Solution is called by
  inputs: string[];
  traced: boolean;
  keepsDigitLimit: boolean; // a run that meets Python's limit of 4,300 digits is not repeated without it
}

// Files are what a worker starts from. Its script is the one whose name ends in .js.
export type Files = Record<string, Blob>;

// An Engine compiles a program, and runs the one that it compiled last.
export interface Engine {
  load(request: Request): Outcome;
  run(input: string, traced: boolean, onCompile: () => void): Outcome;
  trace?(): string;
}

// The worker sends `done` once it has started. To a request it sends the reply of loading the
// program, the replies of one or more of its runs, and `done`. A traced run adds its trace.
export const done = null;

// Before a run's reply, it may say once that it is compiling the program again.
export const compiling = 0;

export interface Outcome {
  ending: string;
  line?: string;
  error?: string;
  longInts?: boolean;
  output?: string;
}

export function reply({ ending, line = "0", error = "", longInts = false, output = "" }: Outcome): string {
  return [ending, line, longInts ? "long-ints" : "", error.replaceAll("\n", " "), output].join("\n");
}
