// The worker for C and C++.
import { serve } from "../serve";
import { Compiler } from "./compiler";
import { precompiledPath } from "./flags";
import { LLVM } from "./llvm";

serve(async (file) => {
  const llvm = new LLVM(await file("clang.bin"), await file("clang-library.bin"));
  llvm.write(precompiledPath, new Uint8Array(await file("clang-header.bin")));
  return new Compiler(llvm);
});
