// The build runs this under Node, in the folder that holds Clang's files, to make the precompiled header.
import { readFileSync, writeFileSync } from "node:fs";
import { precompile } from "./flags";
import { LLVM } from "./llvm";

const read = (name: string): ArrayBuffer => new Uint8Array(readFileSync(name)).buffer;

writeFileSync("clang-header", new LLVM(read("clang"), read("clang-library")).run("clang", ...precompile).made);
