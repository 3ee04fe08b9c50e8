// The worker for Python.
import { Interpreter, startPython } from "./interpreter";
import { serve } from "./serve";

serve(async (file) => new Interpreter(await startPython(await file("python.wasm"), await file("stdlib.zip"))));
