// The script that the editor loads: it defines <program-editor>, and hands app/browser the sandbox.
import "./editor";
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
