// The script that the editor loads: it defines <program-editor>, and hands app/browser the sandbox.
import "./editor";
import { Sandbox } from "./sandbox";

declare global {
  interface Window {
    digitlab: {
      runner: Record<"python" | "clang", { urls: Record<string, string>; size: number }>; // the size as the files travel
      fetchFile(url: string, options: RequestInit, onChunk: (length: number) => void): Promise<Response>;
      isOutdated(): Promise<boolean>;
      sandbox?: Sandbox;
    };
  }
}

window.digitlab.sandbox = new Sandbox();
