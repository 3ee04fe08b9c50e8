// The worker for Python.
import { Interpreter, startPython } from "./interpreter";
import { serve } from "./serve";

serve(async (file) => new Interpreter(await startPython({ wasm: await file("python.wasm"), stdlib: await file("stdlib.zip") })));
