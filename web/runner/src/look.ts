// The editor's style. The page's custom properties reach into the shadow root, so it follows the theme.
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const theme = EditorView.theme({
  "&": { height: "100%", color: "var(--ink)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.7" },
  ".cm-content": { padding: "0.6em 0", caretColor: "var(--ink)" },
  ".cm-line": { padding: "0 1em 0 0.5em" },
  ".cm-gutters": { border: "none", backgroundColor: "var(--card)", color: "var(--soft)" },
  ".cm-lineNumbers .cm-gutterElement": { minWidth: "2.6em", padding: "0 0.4em 0 0.6em" },
  "&.cm-focused .cm-matchingBracket": { backgroundColor: "var(--tint)" },
  ".cm-specialChar": { color: "var(--bad)" },
  ".cm-current": { backgroundColor: "var(--write-soft)", boxShadow: "inset 0.2em 0 var(--write)" },
  ".cm-error": { backgroundColor: "var(--bad-soft)", boxShadow: "inset 0.2em 0 var(--bad)" },
});

const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null, tags.atom, tags.typeName], fontWeight: "700" },
  { tag: tags.string, color: "var(--string)" },
  { tag: tags.number, color: "var(--number)" },
  { tag: [tags.comment, tags.meta], color: "var(--soft)" },
]);

export const look: Extension = [theme, syntaxHighlighting(colours)];
