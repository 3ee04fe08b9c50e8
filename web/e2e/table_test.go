package e2e

import (
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/views/editor"
	"github.com/digitlab/digitlab/web/chrome"
)

const pastedStairs = "n = int(input())\ndp = [1] * (n + 1)\nfor i in range(2, n + 1):\n    dp[i] = dp[i - 1] + dp[i - 2]\nprint(dp[n])\n"

func wantArrows(tab *chrome.Tab, write, reads string) {
	tab.WaitAttr("trace-write", "data-cell", write)
	tab.WaitValue(`[...document.querySelectorAll("[data-testid=trace-read]")].map(cell => cell.dataset.cell).join(" ")`,
		"the cells read to be "+reads, func(text string) bool { return text == reads })
}

func TestPasteAProgramStepItAskWhyAndShareTheStep(t *testing.T) {
	needPython(t)
	tab := open(t, "table/")
	tab.Wait("trace-write") // of the example, which nobody has to ask for
	tab.Click(".code-text")
	tab.Do(`{
		const content = ` + chrome.Element("code-editor") + `.shadowRoot.querySelector("[contenteditable]"), clipboardData = new DataTransfer();
		clipboardData.setData("text/plain", ` + chrome.Quote(pastedStairs) + `);
		content.dispatchEvent(new KeyboardEvent("keydown", { key: "a", ctrlKey: true, bubbles: true }));
		content.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
	}`)
	wantProgram(tab, pastedStairs)
	tab.Wait("trace-stale")
	tab.Type("code-input", "5")
	tab.Click("code-step")
	tab.WaitAttr("player", "data-steps", "4")
	tab.Click("next")
	wantArrows(tab, "dp[2]", "dp[0] dp[1]")
	tab.Click("next")
	tab.Click("next")
	tab.WaitText("trace-formula", "dp[4] = dp[3] + dp[2] = 3 + 2 = 5")

	tab.Click(`[data-cell="dp[3]"]`)
	tab.WaitText("trace-formula", "dp[3] = dp[2] + dp[1] = 2 + 1 = 3")
	tab.Click("trace-term")
	tab.WaitText("trace-formula", "dp[2] = dp[1] + dp[0] = 1 + 1 = 2")
	tab.Click("trace-back")
	tab.Click("trace-ancestry")
	tab.WaitFor(`document.querySelectorAll(".ancestor").length === 3`)
	if _, drawing := savePicture(tab); !strings.Contains(strings.Join(textsOf(t, drawing), " "), "1 1 2 3 5") {
		t.Errorf("the saved picture says %v", textsOf(t, drawing))
	}
	tab.Press("Escape")

	link := tab.Copied("share-view")
	reader := open(t, link[strings.Index(link, "table/"):])
	wantProgram(reader, pastedStairs)
	if reader.Wait("trace-draw"); reader.Count("player")+reader.Count("trace-stop") > 0 {
		t.Error("a link's program ran unasked")
	}
	reader.Click("code-step")
	wantArrows(reader, "dp[4]", "dp[2] dp[3]")

	// A link that comes to a page whose Python is running waits too.
	reader.Go("table/#step=1&text=2&source=" + editor.Pack(pastedStairs+"# other\n"))
	if reader.Wait("trace-draw"); reader.Count("player")+reader.Count("trace-stop") > 0 {
		t.Error("the second link's program ran unasked")
	}
	reader.DoubleClick("code-step")
	wantArrows(reader, "dp[2]", "dp[0] dp[1]")
}

func TestEveryCellOfALongTableIsInReachOnAPhone(t *testing.T) {
	needPython(t)
	tab := newTab(t).Viewport(390, 844).Open("table/#step=1&text=9&source=" + editor.Pack(pastedStairs))
	tab.Tap("trace-draw")
	wantArrows(tab, "dp[2]", "dp[0] dp[1]")
	tab.Tap("trace-columns-later")
	tab.Tap(`[data-cell="dp[9]"]`)
	tab.WaitText("trace-formula", "dp[9] = 1")
	tab.Tap("trace-answer")
	tab.WaitText("trace-formula", "dp[9] = 55")

	tab.Tap("trace-quiz")
	tab.Type("trace-guess", "2")
	tab.DoubleClick("trace-check")
	tab.WaitText("trace-news", "Right. 1 of 1 right.")
}

func TestTheTableFitsAndIsAccessible(t *testing.T) {
	needPython(t)
	tab := open(t, "table/")
	tab.Wait("trace-write")
	tab.WaitFor("document.documentElement.scrollHeight <= innerHeight")
	tab.Do(axeScript(t))
	check := func(script string) {
		t.Helper()
		if faults := chrome.Eval[[]string](tab, script); len(faults) > 0 {
			t.Errorf("%q", faults)
		}
	}
	check(axeViolations)
	tab.Focus(".trace-grid")
	tab.Press("ArrowUp")
	tab.WaitAttr(".picked", "data-cell", "t[2][3]")

	tab.Viewport(390, 664).WaitFor(`document.querySelector(".trace-grid").viewBox.baseVal.width < 490`)
	tab.Do("scrollTo(0, 0)")
	check(phoneFaults)
	tab.Click("trace-quiz")
	tab.Wait("trace-question")
	check(axeViolations)
}
