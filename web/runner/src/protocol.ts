// What the page and the worker say to each other. app/sandbox reads the replies.

export interface Limits {
  milliseconds: number;
  outputBytes: number;
  memoryBytes: number;
}

export interface Request extends Limits {
  source: string;
  method: string; // that a bare class Solution is called by
  inputs: string[];
  traced: boolean;
}

export interface Start {
  wasm: ArrayBuffer;
  stdlib: ArrayBuffer;
}

// The worker sends `done` once Python has started. To a request it sends the reply of loading the
// program, the replies of one or more of its runs, and `done`. A traced run adds its trace.
export const done = null;

export interface Outcome {
  ending: string;
  line?: string;
  error?: string;
  longInts?: boolean;
  output?: string;
}

export function reply({ ending, line = "0", error = "", longInts = false, output = "" }: Outcome): string {
  return [ending, line, longInts ? "long-ints" : "", error, output].join("\n");
}
