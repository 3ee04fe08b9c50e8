package e2e

import (
	"strings"
	"testing"

	"github.com/digitlab/digitlab/web/chrome"
)

func TestExploreRepairsTheBomb(t *testing.T) {
	tab := open(t, "bomb/#code=19&view=explore")
	tab.WaitText("by-two", "odd")
	tab.Click("part-flips")
	tab.WaitText("flips", "1 flip")
	tab.Click("apply")
	tab.WaitText("answer", "BEER!!")
	tab.WaitLink("bomb/#code=18&view=explore&part=flips")
	tab.Back()
	tab.WaitText("answer", "BOOM!!")

	tab.Click("try-4")
	tab.WaitContains("explore-words", "Segments alone cannot repair glyph 1")
	tab.Click("by-cells")
	tab.WaitText("flips", "1 flip")
	tab.Click("explore-watch")
	tab.WaitLink("bomb/#code=12")
	tab.Wait("player")
}

func TestExploreFactorsAnyN(t *testing.T) {
	tab := open(t, "repunit/#n=18446743979220271189&view=explore")
	tab.WaitContains("lcm", "9223371985315168310")
	tab.Type("input", "7x")
	tab.Wait("error")
	tab.Type("input", "287")
	tab.WaitText("factors", "287 = 7 × 41")
	tab.Click(".beat a")
	tab.WaitLink("repunit/#n=7")
	tab.WaitAttr("player", "data-steps", "6")
}

func TestExploreChartByKeysAndPointer(t *testing.T) {
	tab := open(t, "repunit/#n=19&view=explore&part=chart")
	tab.Focus("chart")
	for _, move := range [][2]string{{"ArrowRight", "21"}, {"ArrowUp", "23"}, {"ArrowDown", "19"}, {"End", "9999"}, {"ArrowLeft", "9997"}} {
		tab.Press(move[0])
		tab.WaitAttr("chart", "aria-valuenow", move[1])
	}
	tab.Click("upto-100")
	tab.WaitContains("explore-words", "off the chart")
	tab.Click("chart") // its middle, (50, 50)
	tab.WaitContains("explore-words", "51 needs 48 ones")
	tab.WaitLink("repunit/#n=51&view=explore&part=chart&upto=100")
}

func TestExploreMethodsCancelAndGoOn(t *testing.T) {
	tab := newTab(t).BeforeLoad(holdWork).Open("repunit/#n=9967&view=explore&part=methods")
	workUntil(tab, chrome.TextOf("cost-4")+`.includes("9,966 operations")`)
	tab.WaitFor("heldWork.length > 0")
	tab.Click("cancel")
	tab.WaitGone("progress")
	tab.WaitText("cost-3", "not measured yet")
	tab.Click("continue")
	tab.Wait("progress")
	tab.Click("part-why")
	tab.WaitGone("progress")
	tab.Click("part-methods")
	tab.Wait("progress")
	tab.Type("input", "13")
	workUntil(tab, chrome.Element("progress")+" === null")
	tab.WaitContains("cost-4", "6 operations")
	tab.WaitContains("cost-3", "operations in")
}

func TestExplorePagesThroughReadings(t *testing.T) {
	tab := open(t, "decode/#view=explore")
	tab.WaitContains("readings", "YKD")
	tab.Click("try-2")
	tab.WaitContains("explore-words", "1,045 digits")
	tab.Click("page-next")
	tab.WaitFor(`location.hash.endsWith("from=9")`)
	tab.Press("End")
	tab.WaitContains("readings", "470626"+strings.Repeat("K", 13))
	tab.Type("from", "1000")
	tab.WaitContains("readings", "1007")
	tab.Focus("at")
	tab.Press("Home")
	tab.WaitContains(".digit-window", "digits 1–26 of 5,000")
	tab.WaitFor(`location.hash.endsWith("from=1000&at=1")`)
	tab.Reload()
	tab.WaitContains("readings", "1000"+strings.Repeat("A", 26))
	tab.Type("input", "12")
	tab.WaitLink("decode/#code=12&view=explore")
}

func TestExploreCountsCallsAndRunsOfTheLongestCode(t *testing.T) {
	tab := open(t, "decode/#view=explore&part=runs")
	tab.Click("try-2")
	tab.WaitText("product", "F(100001) = 420269…537501 (20,899 digits)")
	tab.Click("part-recursion")
	tab.WaitContains("calls-plain", "(20,900 digits)")
	tab.WaitText("calls-memo", "200,000 calls")
}

func TestExploreAWordKeepsWhatWasTyped(t *testing.T) {
	tab := open(t, "decode/#view=explore&part=word")
	tab.Type("word", "lo<b>")
	tab.WaitContains("error", "column 3")
	tab.WaitFor(`document.getElementById("word").value === "lo<b>" && document.activeElement.id === "word"`)
	tab.Type("word", "love")
	tab.WaitText("word-code", "→ 1215225")
	tab.Click("explore-watch")
	tab.WaitLink("decode/#code=1215225")
}

func TestExploreFitsEveryScreen(t *testing.T) {
	parts := []string{
		"bomb/#code=1234567890123&part=six", "bomb/#code=7771&part=flips",
		"repunit/#n=18446743979220271189&part=why", "repunit/#n=7&part=chart", "repunit/#n=7&part=methods",
		"decode/#code=" + strings.Repeat("12", 50) + "&part=readings", "decode/#code=11111111&part=recursion",
		"decode/#code=" + strings.Repeat("1226", 20) + "&part=runs", "decode/#word=ALGORITHM&part=word",
	}
	for _, screen := range []struct {
		width, height int
		keys          string
	}{{1280, 720, "&lang=en"}, {1280, 720, "&lang=ko&present=1"}, {320, 700, "&lang=ko"}} {
		tab := newTab(t).Viewport(screen.width, screen.height).Open("")
		for _, part := range parts {
			tab.Go(part + "&view=explore" + screen.keys)
			tab.WaitAttr(".explore", "data-part", part[strings.LastIndex(part, "=")+1:])
			tab.WaitGone("progress")
			if chrome.Eval[bool](tab, `document.documentElement.scrollWidth > innerWidth ||
				innerWidth > 320 && document.querySelector(".explore").getBoundingClientRect().bottom > innerHeight`) {
				t.Errorf("%s does not fit %+v", part, screen)
			}
		}
	}
}

func TestExploreKeepsAHiddenAnswer(t *testing.T) {
	tab := open(t, "repunit/#n=287&view=explore&present=1&hide=1")
	tab.Wait("explore-reveal")
	if text := tab.Text(".explore"); strings.Contains(text, "30") {
		t.Errorf("the answer shows: %s", text)
	}
	tab.Click("explore-reveal")
	tab.WaitContains("lcm", "30")
}
