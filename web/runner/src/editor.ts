// <program-editor> is CodeMirror as a form field: it has a value, and sends "change" for each edit and
// "check" for Ctrl+Enter. All of its DOM is in a shadow root, out of go-app's reach.
//
// Attributes: data-label names it; data-language is a value of src=; data-lit lists the lines to light,
// as in "9:current 10:error", and the first of them is scrolled into sight.
import { defaultKeymap, history, historyKeymap, indentLess, indentMore } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, StreamLanguage } from "@codemirror/language";
import { c, cpp, java } from "@codemirror/legacy-modes/mode/clike";
import { go } from "@codemirror/legacy-modes/mode/go";
import { javascript } from "@codemirror/legacy-modes/mode/javascript";
import { Annotation, Compartment, type Extension } from "@codemirror/state";
import { Decoration, EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { look } from "./look";

const languages: Record<string, Extension> = {
  python: pythonLanguage,
  c: StreamLanguage.define(c),
  cpp: StreamLanguage.define(cpp),
  java: StreamLanguage.define(java),
  go: StreamLanguage.define(go),
  js: StreamLanguage.define(javascript),
};

const indent = "    ";
const fromPage = Annotation.define<boolean>();
const untilAnotherKey = 2 ** 31;

function insertIndent(view: EditorView): boolean {
  const { from, empty } = view.state.selection.main;
  const before = view.state.sliceDoc(view.state.doc.lineAt(from).from, from);
  if (!empty || before.trim() === "") return indentMore(view);
  view.dispatch(view.state.replaceSelection(indent));
  return true;
}

// difference is the least that turns one text into another, so that the caret stays where it is.
function difference(old: string, text: string): { from: number; to: number; insert: string } {
  const most = Math.min(old.length, text.length);
  let from = 0;
  let tail = 0;
  while (from < most && old[from] === text[from]) from++;
  while (from + tail < most && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  return { from, to: old.length - tail, insert: text.slice(from, text.length - tail) };
}

class ProgramEditor extends HTMLElement {
  static observedAttributes = ["data-label", "data-language", "data-lit"];

  private readonly settings = new Compartment();
  private readonly view: EditorView;

  constructor() {
    super();
    // The page may have given the element its value before this class was defined.
    const doc = Object.getOwnPropertyDescriptor(this, "value")?.value as string | undefined;
    Reflect.deleteProperty(this, "value");
    const root = this.attachShadow({ mode: "open" });
    this.view = new EditorView({ doc, root, parent: root, extensions: this.extensions() });

    // Someone who arrives by Tab leaves by Tab. Once they type or click, Tab indents and Esc frees it.
    this.addEventListener("keyup", ({ key }) => key === "Escape" && this.view.setTabFocusMode(untilAnotherKey));
    this.addEventListener("focusin", () => this.view.setTabFocusMode(untilAnotherKey));
    this.addEventListener("click", () => this.view.setTabFocusMode(false));
    new ResizeObserver(() => this.attributeChangedCallback("data-lit")).observe(this);
  }

  get value(): string {
    return this.view.state.doc.toString();
  }

  set value(text: string) {
    this.view.dispatch({ changes: difference(this.value, text), annotations: fromPage.of(true) });
    this.attributeChangedCallback("data-lit");
  }

  override focus(): void {
    this.view.focus();
  }

  attributeChangedCallback(name: string): void {
    const { doc } = this.view.state;
    const { label = "", language = "", lit = "" } = this.dataset;
    const lines = lit.split(" ").flatMap((entry) => {
      const [number, mark] = entry.split(":");
      const line = Number(number);
      return line >= 1 && line <= doc.lines ? [Decoration.line({ class: `cm-${mark}` }).range(doc.line(line).from)] : [];
    });
    const start = lines[0]?.from;
    const marks = Decoration.set(lines, true);
    const effects = [
      this.settings.reconfigure([
        languages[language] ?? [],
        EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
        EditorView.decorations.of(({ state }) => (state.doc === doc ? marks : Decoration.none)),
      ]),
    ];
    this.view.dispatch({ effects });
    if (start !== undefined && name === "data-lit") this.reveal(start);
  }

  // reveal scrolls the editor alone. CodeMirror's own way would scroll the page too.
  private reveal(position: number): void {
    const { top, bottom, height } = this.view.lineBlockAt(position);
    const scroller = this.view.scrollDOM;
    scroller.scrollTop = Math.max(Math.min(scroller.scrollTop, top - height), bottom + 2 * height - scroller.clientHeight);
  }

  private extensions(): Extension {
    const send = (name: string): boolean => this.dispatchEvent(new Event(name));
    return [
      lineNumbers(),
      history(),
      highlightSpecialChars(),
      indentUnit.of(indent),
      indentOnInput(),
      bracketMatching(),
      look,
      this.settings.of([]),
      keymap.of([
        { key: "Mod-Enter", run: () => send("check") },
        { key: "Ctrl-Enter", run: () => send("check") },
        { key: "Tab", run: insertIndent, shift: indentLess },
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      // The page opens a dropped file, as it does a chosen one.
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
      EditorView.updateListener.of(({ docChanged, transactions }) => {
        if (docChanged && !transactions.some((transaction) => transaction.annotation(fromPage))) queueMicrotask(() => send("change"));
      }),
    ];
  }
}

customElements.define("program-editor", ProgramEditor);
