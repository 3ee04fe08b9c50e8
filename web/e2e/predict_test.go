package e2e

import (
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/web/chrome"
)

// predictByKeys answers with the keyboard alone, and goes on wherever the page waits for Enter.
func predictByKeys(tab *chrome.Tab, answers ...string) {
	for _, answer := range answers {
		tab.WaitAttr("predict", "data-phase", "asking")
		typed := tab.Count("guess") > 0
		if tab.Press(answer); typed {
			tab.Press("Enter")
		}
		tab.WaitContains("feedback", "Right.")
		if tab.Attr("predict", "data-phase") == "reviewing" {
			tab.Press("Enter")
		}
	}
}

func TestPredictRightlyByKeyboard(t *testing.T) {
	tab := open(t, "decode/")
	for _, c := range []struct{ link, keys, score, answer string }{
		{"bomb/#code=12", "1 1 2 0 a", "5 / 5", "BEER!!"},
		{"bomb/#cells=1249.7b6e", "1 1 x b", "4 / 4", "BOOM!!"},
		{"repunit/#n=37", "1 11 0 3", "4 / 4", "3"},
		{"repunit/#n=4", "1 3 3 b", "4 / 4", "-1"},
		{"decode/#code=1106", "a 1 c 2 a 1 b 1", "8 / 8", "1"},
	} {
		tab.Go(c.link + "&view=predict")
		tab.WaitAttr("predict", "data-asked", "1")
		tab.WaitGone("answer")
		predictByKeys(tab, strings.Fields(c.keys)...)
		tab.WaitText("score", c.score)
		tab.WaitText("answer", c.answer)
		tab.WaitGone("missed")
	}
}

func TestPredictWronglyByTouch(t *testing.T) {
	tab := newTab(t).Viewport(390, 844).Open("decode/")
	for _, c := range []struct{ link, step, wrong, slip, score string }{
		{"bomb/#code=16&view=predict&step=2", "3", "choice-A", "but 16 leaves 4", "0 / 1"},
		{"repunit/#n=37&view=predict&step=2", "3", "111", "less than 37", "0 / 2"},
		{"decode/#code=106&view=predict&step=2", "3", "choice-C", "makes 06 a letter", "0 / 2"},
	} {
		tab.Go(c.link)
		tab.WaitAttr("predict", "data-asked", c.step)
		tab.WaitGone("show-me")
		if strings.HasPrefix(c.wrong, "choice") {
			tab.Click(c.wrong)
		} else {
			tab.Type("guess", c.wrong)
			tab.Click("go")
		}
		tab.WaitContains("feedback", c.slip)
		for tab.Attr("predict", "data-phase") == "asking" {
			tab.Click("hint")
			tab.Wait("hint-text")
			tab.Click("show-me")
			tab.WaitGone("hint-text")
		}
		tab.Click("go")
		tab.WaitText("score", c.score)

		tab.Click("missed")
		tab.WaitAttr("player", "data-step", c.step)
		tab.Back()
		tab.WaitText("score", c.score)
		tab.Click("missed")
		tab.Click("prev")
		tab.Click("door-practice")
		tab.WaitText("score", c.score)

		tab.Click("another")
		tab.WaitAttr("predict", "data-asked", "1")
		input, _, _ := strings.Cut(c.link, "&")
		tab.WaitFor("!location.href.includes(" + chrome.Quote(input+"&") + ")")
	}
}

func TestPredictKeepsBadInputAndCostsNoPoint(t *testing.T) {
	tab := open(t, "repunit/#n=9967&view=predict&step=4")
	for _, c := range [][2]string{{"", "Type a number first"}, {"1.5", "not a whole number"}, {strings.Repeat("9", 5000), "more than 40 digits"}} {
		tab.Type("guess", c[0])
		tab.Click("go")
		tab.WaitContains("feedback", c[1])
		tab.WaitText("guess", c[0])
	}
	tab.Type("guess", " １,144 ")
	tab.Click("go")
	tab.Click("finish")
	tab.WaitText("score", "1 / 1")
	tab.WaitText("passed", "Steps 1–4")
	tab.Reload()
	tab.WaitText("score", "1 / 1")
	tab.WaitGone("answer")
	tab.Click("carry-on")
	tab.WaitAttr("predict", "data-asked", "6")
}

func TestPredictFollowsAClicker(t *testing.T) {
	tab := newTab(t).Viewport(1024, 768).Open("decode/#code=26&view=predict&present=1&hide=1")
	tab.Press("PageDown", "PageDown", "PageDown")
	tab.WaitAttr("predict", "data-asked", "2")
	tab.Press("PageUp")
	tab.WaitAttr("predict", "data-asked", "1")
	tab.WaitAttr("predict", "data-phase", "reviewing")
	tab.Press("PageDown", "PageDown", "PageDown")
	tab.WaitText("guess", "2")
	tab.WaitFor("document.documentElement.scrollHeight <= innerHeight")
	tab.Press("PageDown")
	tab.WaitAttr("predict", "data-phase", "ended")
	tab.WaitGone("missed")
}

func TestPredictLeavesTheCellsAboveTheKeypad(t *testing.T) {
	const heightWithKeypad = 430
	tab := newTab(t).Viewport(390, heightWithKeypad).Open("decode/#code=25114&view=predict&step=3")
	tab.Click("choice-C")
	tab.WaitAttr("guess", "inputmode", "numeric")
	tab.Press("3", "Enter")
	tab.WaitContains("feedback", "3 is")
	const inView = `.every(selector => {
		const box = document.querySelector(selector).getBoundingClientRect()
		return box.top >= 0 && box.bottom <= innerHeight
	})`
	tab.WaitFor(`[".dp-digit", ".dp-cell.second", ".dp-cell.write", "#guess", ".remark"]` + inView)

	tab.Go("repunit/#n=13&view=predict&step=3")
	tab.Press("5", "Enter")
	tab.WaitContains("feedback", "Not quite.")
	tab.WaitFor(`["#prompt", "#guess", ".remark"]` + inView)
}

func TestPredictStartsOverAfterWatchingToTheEnd(t *testing.T) {
	tab := open(t, "decode/#code=1&step=1")
	tab.Click("door-practice")
	predictByKeys(tab, "a", "1")
	tab.WaitText("score", "2 / 2")
}

func TestPredictCountsFirstTriesThroughBackAReloadAndAnotherTab(t *testing.T) {
	tab := open(t, "bomb/#code=12&view=predict")
	tab.Press("7", "1", "2", "1")
	tab.Click("back")
	tab.Press("1", "1")
	tab.WaitContains("feedback", "The score keeps your first try.")
	tab.Reload()
	tab.WaitText("finish", "Score 0 / 2")

	other := tab.Sibling().Open("bomb/#code=12&view=predict&step=1")
	other.Press("5")
	other.WaitText("finish", "Score 0 / 3")
	tab.Front().WaitText("finish", "Score 0 / 3")
	predictByKeys(tab, "2", "0", "a")
	tab.WaitText("score", "2 / 5")
	tab.WaitText("missed", "Steps 1–2")
}

func TestPredictNamesWhatWasSkippedOrShown(t *testing.T) {
	tab := open(t, "decode/#code=25114&view=predict")
	predictByKeys(tab, "a", "1")
	tab.Press("ArrowRight", "ArrowRight", "ArrowRight")
	for step := 3; step <= 5; step++ {
		tab.WaitAttr("predict", "data-asked", say.N(step))
		tab.Click("skip")
	}
	tab.WaitText("score", "2 / 10")
	tab.WaitText("shown", "Step 2")
	tab.WaitText("skipped", "Steps 3–5")
	tab.Click("onward")
	tab.Wait("bug-input")
}

func TestPredictTakesADoubleTapAsOneAnswer(t *testing.T) {
	tab := open(t, "bomb/#code=4428&view=predict")
	tab.DoubleClick("choice-4")
	tab.WaitContains("prompt", "new remainder")
	tab.WaitText("finish", "Score 1 / 1")
}
