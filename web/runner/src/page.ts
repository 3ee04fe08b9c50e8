// The script that the editor loads: it defines <program-editor>, and hands app/browser the sandbox.
import "./editor";
import { Sandbox } from "./sandbox";
import type { Download } from "./tools";

declare global {
  interface Window {
    digitlab: {
      runner: Record<"python" | "clang", Download>;
      fetchFile(url: string, options: RequestInit, onChunk: (length: number) => void): Promise<Response>;
      isOutdated(): Promise<boolean>;
      sandbox?: Sandbox;
    };
  }
}

window.digitlab.sandbox = new Sandbox();
