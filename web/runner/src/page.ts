// The script that Run and check loads: it defines <python-editor>, and hands app/browser the sandbox.
import { PythonEditor } from "./editor";
import { Sandbox } from "./sandbox";

declare global {
  interface Window {
    digitlab: {
      python: Record<string, string>; // the address of each file
      fetchFile(url: string): Promise<Response>;
      sandbox?: Sandbox;
    };
  }
}

window.digitlab.sandbox = new Sandbox();
customElements.define("python-editor", PythonEditor);
