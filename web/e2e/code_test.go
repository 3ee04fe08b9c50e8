package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp/kb"

	"github.com/digitlab/digitlab/app/views/editor"
	"github.com/digitlab/digitlab/web/chrome"
)

const (
	rightDecode = "s = input()\na, b = 0, 1\nfor i in range(len(s)):\n" +
		"    a, b = b, ((s[i] != '0') * b + (i > 0 and 10 <= int(s[i - 1:i + 1]) <= 26) * a) % 1000000\nprint(b)\n"
	endless = "while True:\n    9 ** 9 ** 9\n"
)

var below26 = strings.Replace(rightDecode, "<= 26", "< 26", 1)

func needPython(t testing.TB) {
	t.Helper()
	for path := range built {
		if strings.HasPrefix(path, "assets/python.") {
			return
		}
	}
	if os.Getenv("CI") != "" {
		t.Fatal("the site was built without Python")
	}
	t.Skip("the site was built without Python")
}

func openEditor(t *testing.T, link string) *chrome.Tab {
	t.Helper()
	needPython(t)
	tab := open(t, link)
	tab.Wait("code-ready")
	return tab
}

var editorText = chrome.Element("code-editor") + "?.value"

func programIn(tab *chrome.Tab) string { return chrome.Eval[string](tab, editorText) }

func wantProgram(tab *chrome.Tab, source string) {
	tab.WaitValue(editorText, "the editor to hold "+source, func(text string) bool { return text == source })
}

func uploadProgram(t testing.TB, tab *chrome.Tab, content string) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "main.py")
	if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
	tab.Upload("code-file", path)
}

func loadProgram(t testing.TB, tab *chrome.Tab, source string) {
	t.Helper()
	uploadProgram(t, tab, source)
	wantProgram(tab, source)
}

// checkProgram returns the verdict. A slow program can take longer than one wait allows.
func checkProgram(t testing.TB, tab *chrome.Tab, source string) string {
	t.Helper()
	loadProgram(t, tab, source)
	tab.Click("code-check")
	for range 100 {
		if tab.Count("code-verdict") > 0 {
			break
		}
		tab.Do("new Promise(done => { new MutationObserver(done).observe(document.body, {childList: true, subtree: true}); setTimeout(done, 3000); })")
	}
	return tab.Attr("code-verdict", "data-verdict")
}

func wantMarked(tab *chrome.Tab, class, line string) {
	tab.WaitFor(chrome.Element("code-editor") + ".shadowRoot.querySelector('.cm-" + class + "')?.textContent.includes(" + chrome.Quote(line) + ")")
}

func TestCodeFromAWrongAnswerToAFix(t *testing.T) {
	needPython(t)
	tab := newTab(t).BeforeLoad(axeScript(t)).Open("decode/#view=code")
	accessible := func(screen string) {
		for _, violation := range chrome.Eval[[]string](tab, axeViolations) {
			t.Errorf("%s: %s", screen, violation)
		}
	}
	tab.Wait("code-ready")
	accessible("the start")
	loadProgram(t, tab, below26)
	tab.DoubleClick("code-check")
	tab.WaitAttr("code-verdict", "data-verdict", "wrong")
	tab.WaitAttr("code-verdict", "data-input", "26\n")
	tab.WaitContains("code-finding", "26")
	accessible("the verdict")

	tab.WaitContains("code-table", "on 26")
	tab.Wait("trace-write")
	wantMarked(tab, "current", "a, b = b")
	accessible("the table")

	tab.DoubleClick("code-hint")
	tab.WaitContains("code-hint-line", "line 4")
	tab.WaitGone("code-hint-change")
	wantMarked(tab, "error", "< 26")
	tab.Click("code-hint")
	tab.WaitContains("code-hint-change", "<= 26")
	accessible("the hints")

	tab.Click("code-step")
	tab.WaitGone("code-finding")
	tab.Press("Home")
	tab.WaitAttr("player", "data-step", "0")
	tab.Click("code-back")

	tab.Click("code-try")
	tab.WaitText("code-output", "6")
	tab.Type("code-input", "226")
	tab.WaitGone("code-output")
	tab.Click("code-run")
	tab.WaitText("code-output", "2")
	tab.WaitText("code-right", "3")
	accessible("my input")
	tab.Click("code-back")

	tab.Focus("code-editor")
	tab.Press("End", "#")
	tab.WaitGone("code-verdict")
	tab.Wait("code-stale")
	loadProgram(t, tab, rightDecode)
	tab.Focus("code-editor")
	chrome.Call(tab, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyDown", Key: "Enter", WindowsVirtualKeyCode: 13, Modifiers: int64(kb.ModifierCtrl)})
	tab.WaitAttr("code-verdict", "data-verdict", "passed")
	if tab.Count("code-finding") > 0 || programIn(tab) != rightDecode {
		t.Errorf("a right program has findings, or was changed to %q", programIn(tab))
	}
}

func TestCodeThatCannotBeJudged(t *testing.T) {
	tab := openEditor(t, "decode/#view=code")
	for _, c := range []struct{ source, verdict, says, marked string }{
		{"s = input()\nif s\n    print(1)\n", "syntax", "Line 2", "if s"},
		{"s = input()\nprint(s[9])\n", "crash", "position that it does not have", "s[9]"},
		{"#include <cstdio>\nint main() { puts(\"1\"); }\n", "syntax", "Check it as C++", ""},
		{"package main\nfunc main() {}\n", "language", "main.go", ""},
		{"import numpy\n", "unknown", "cannot tell", "numpy"},
		{"while True: print(1)\n", "wrong", "64 KB", "print"},
		{"rows = [0] * 10 ** 8\n", "crash", "256 MB", "rows"},
		{"class Solution:\n    def solve(self, s):\n        return 1\n", "wrong", "no method numDecodings", ""},
	} {
		if got := checkProgram(t, tab, c.source); got != c.verdict || !strings.Contains(tab.Text("code-verdict"), c.says) {
			t.Errorf("%s\ngot %s: %s", c.source, got, tab.Text("code-verdict"))
		}
		if c.marked != "" {
			wantMarked(tab, "error", c.marked)
		}
	}

	loadProgram(t, tab, endless)
	tab.Click("code-check")
	tab.Wait("code-running")
	tab.Click("code-stop")
	tab.WaitGone("code-running")
	tab.Click("code-check")
	tab.Wait("code-running")
	tab.Go("repunit/#view=code").Wait("code-ready")
	if got := checkProgram(t, tab, "print(1 // 0)\n"); got != "crash" {
		t.Errorf("after leaving a check, the next gave %q", got)
	}
	wantProgram(tab.Go("decode/#view=code"), endless)
	if tab.Count("code-running")+tab.Count("code-verdict") > 0 {
		t.Error("a check that was left went on")
	}

	tab.Go("bomb/#view=code")
	checkProgram(t, tab, "print('BOOM!!')\n")
	if display := tab.Attr("code-verdict", "data-input"); len(display) != 5*8 {
		t.Errorf("the failing input has lost its spaces: %q", display)
	}
}

func TestCodeIsNeverLost(t *testing.T) {
	const mine, other, linked = "print('mine')\n", "print('other')\n", "print('from a link')\n"
	tab := openEditor(t, "decode/#view=code")
	loadProgram(t, tab, mine)
	uploadProgram(t, tab, "PK\x03\x04\x00")
	tab.WaitContains("code-problem", "not plain text")
	wantProgram(tab, mine)
	tab.Do(`{
		const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File(["\ufeffprint('other')\r\n"], "main.py"));
		` + chrome.Element("code-editor") + `.shadowRoot.querySelector(".cm-line")
			.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, composed: true, cancelable: true }));
	}`)
	wantProgram(tab, other)
	tab.Reload()
	tab.DoubleClick("code-undo")
	wantProgram(tab, mine)

	if shared := tab.Copied("share-view"); !strings.HasSuffix(shared, "source="+editor.Pack(mine)) {
		t.Errorf("Share gives %s", shared)
	}

	second := tab.Sibling().Open("decode/#view=code&source=" + editor.Pack(linked))
	wantProgram(second, linked)
	second.Wait("code-ready")
	if second.Count("code-verdict")+second.Count("code-running") > 0 || programIn(tab) != mine {
		t.Error("a link's program was run, or replaced the kept one")
	}
	second.Focus("code-editor")
	second.Press("#")
	second.WaitGone("code-guest")
	second.Press("#")
	wantProgram(second, "##"+linked)
	second.Wait("code-undo")
	wantProgram(tab.Front(), "##"+linked)
	tab.Click("code-earlier")
	tab.WaitContains("code-earlier-program", "mine")
	tab.Click("[data-testid=code-earlier-program] button")
	wantProgram(tab, mine)

	tab.Go("decode/#view=code&source="+editor.Pack(linked)[:12]).WaitContains("code-problem", "cut short")
	wantProgram(tab, mine)
}

func TestCodeEditorByKeyboardAndInKorean(t *testing.T) {
	tab := openEditor(t, "decode/#view=code&source="+editor.Pack("pass\n"))
	focused := func(id string) { tab.WaitFor("document.activeElement.dataset.testid === " + chrome.Quote(id)) }
	tab.Focus("code-file")
	tab.Press("Tab")
	focused("code-editor")
	tab.Press("Tab")
	focused("code-mine")

	tab.Press("Shift+Tab", "#", "f", "?", "Tab")
	wantProgram(tab, "#f?    pass\n")
	for _, forming := range []string{"ㅎ", "하", "한"} {
		chrome.Call(tab, input.ImeSetComposition, input.ImeSetCompositionParams{Text: forming, SelectionStart: 1, SelectionEnd: 1})
		wantProgram(tab, "#f?    "+forming+"pass\n")
		tab.Settle()
	}
	chrome.Call(tab, input.InsertText, input.InsertTextParams{Text: "한"})
	tab.Press("Escape", "Tab")
	focused("code-check")
	tab.Reload()
	wantProgram(tab, "#f?    한pass\n")
}

func TestCodeLoadsOnlyWhenOpenedAndThenWorksOffline(t *testing.T) {
	needPython(t)
	h := newHost(t, "/lab/", built)
	tab := h.newTab(t).Open("decode/")
	waitOffline(tab)
	for _, path := range h.takeLog() {
		for _, name := range []string{"editor.", "worker.", "python.", "stdlib."} {
			if strings.Contains(path, "assets/"+name) {
				t.Errorf("Watch fetched %s", path)
			}
		}
	}
	tab.Go("decode/#view=code").Wait("code-ready")
	h.stop()
	tab.ExpectErrors("ERR_CONNECTION_REFUSED").Open("decode/#view=code")
	if got := checkProgram(t, tab, rightDecode); got != "passed" {
		t.Errorf("offline, the verdict is %q", got)
	}
}

func TestCodeWithoutPythonLeadsToCheckPy(t *testing.T) {
	tab := open(t, "decode/")
	tab.Do("digitlab.runner = {}")
	tab.Go("decode/#view=code").WaitContains("code-absent", "built without Python")
	tab.WaitContains("check-command", "main.py")
	tab.Type("code-editor", "print(1)")
	tab.Click("code-check")
	tab.WaitAttr("code-verdict", "data-verdict", "language")
}
