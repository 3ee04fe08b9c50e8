package e2e

import (
	"testing"

	"github.com/digitlab/digitlab/web/chrome"
)

const starsOf18 = "  * ***\n  * * *\n  * ***\n  * * *\n  * ***"

// paste sends a field a paste event, and inserts the text unless the page takes it itself.
func paste(tab *chrome.Tab, target, textExpression string) {
	tab.Focus(target)
	tab.Do(`{
		const text = ` + textExpression + `, clipboardData = new DataTransfer();
		clipboardData.setData("text/plain", text);
		if (document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true })))
			document.execCommand("insertText", false, text);
	}`)
}

func TestBombSegmentChangesTheVerdict(t *testing.T) {
	tab := open(t, "bomb/#code=18")
	tab.WaitText("answer", "BEER!!")
	tab.Click("segment-1-g")
	tab.WaitText("answer", "BOOM!!")
	tab.WaitText("input", "10")
	tab.WaitLink("bomb/#code=10")
	tab.Press("Space")
	tab.WaitText("answer", "BEER!!")
	waitStep(tab, 0)
}

// Each bar is clicked near both of its ends, where its neighbours' buttons come closest.
func TestBombBarsAnswerAlongTheirLength(t *testing.T) {
	for _, width := range []int{1280, 320} {
		tab := newTab(t).Viewport(width, 844).Open("bomb/#code=88888888")
		missed := chrome.Eval[[]string](tab, `[...document.querySelectorAll(".glyph")].flatMap((glyph, g) =>
			[...glyph.querySelectorAll(".bar")].flatMap((bar, s) => {
				const b = bar.getBoundingClientRect(), id = "segment-" + g + "-" + "abcdefg"[s];
				const button = document.querySelector("[data-testid=" + id + "]").getBoundingClientRect();
				const hits = [0.2, 0.5, 0.8].map(along => b.width > b.height
					? document.elementFromPoint(b.x + b.width * along, b.y + b.height / 2)
					: document.elementFromPoint(b.x + b.width / 2, b.y + b.height * along));
				return hits.every(hit => hit.dataset.testid == id) && Math.min(button.width, button.height) >= 24 ? [] : [id];
			}))`)
		if len(missed) > 0 || tab.Count(".segment") < 28 {
			t.Errorf("at %d px these are small or covered: %v", width, missed)
		}
	}
}

func TestBombDigitsCellsAndStarsStayInStep(t *testing.T) {
	tab := open(t, "bomb/")
	paste(tab, "input", chrome.Quote(starsOf18))
	tab.WaitText("input", "18")
	tab.Click("show-cells")
	tab.Click("cell-1-1")
	tab.WaitText("input", "1?")
	tab.WaitText("nearest-1", "near 8")

	tab.Focus("input")
	tab.Press("End", "x", "Backspace", "4")
	tab.WaitLink("bomb/#cells=1249.5bef.5bc9&panel=cells")
	tab.Click("remove-glyph")
	tab.Click("cell-1-1")
	tab.Click("add-glyph")
	tab.WaitText("input", "180")
	tab.Click("remove-glyph")

	tab.Click("stars")
	tab.WaitText("star-text", starsOf18)
	if copied := tab.Copied("copy-stars"); copied != starsOf18+"\n" {
		t.Errorf("copied %q", copied)
	}
	tab.Type("star-text", "***\n* *")
	tab.Wait("error")
	tab.Type("star-text", "***\n* *\n* *\n* *\n***")
	tab.WaitText("input", "0")
}

func TestBombWirePlaysOutTheVerdict(t *testing.T) {
	tab := open(t, "bomb/#code=12&hide=1")
	tab.WaitGone("answer")
	tab.Click("cut")
	tab.WaitText("outcome", "BEER!!")
	tab.WaitText("answer", "BEER!!")
	tab.Click("segment-1-a")
	tab.WaitGone("outcome")
	tab.Click("cut")
	tab.WaitText("outcome", "BOOM!!")
}

func TestBombWindowFollowsTheStepAndTurnsPages(t *testing.T) {
	tab := newTab(t).Viewport(390, 844).Open("bomb/#code=0123456789&step=7")
	tab.Wait("segment-6-a")
	tab.Click("glyphs-after")
	tab.Click("segment-9-e")
	tab.WaitText("input", "0123456788")
	tab.Wait("segment-9-e")
	tab.Click("first")
	tab.Wait("segment-0-a")
}
