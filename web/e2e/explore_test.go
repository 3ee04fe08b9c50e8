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

	tab.Go("bomb/#cells=1649&view=explore&part=flips")
	tab.WaitContains("explore-words", "Segments alone cannot repair glyph 1")
	tab.Click("by-cells")
	tab.WaitContains("flips", "flip")
	tab.Click("try")
	tab.WaitText("input", "1427")
	tab.Click("onward")
	tab.Wait("predict")
}

func TestExploreFactorsAnyN(t *testing.T) {
	tab := open(t, "repunit/#n=18446743979220271189&view=explore")
	tab.WaitContains("lcm", "9223371985315168310")
	tab.Type("input", "7x")
	tab.Wait("error")
	tab.Type("input", "287")
	tab.WaitText("factors", "287 = 7 × 41")
	tab.Click(".track a")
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
	tab.Do("heldWork.length = 0") // all are slices of work that is stopped, or about to be
	tab.Type("input", "13")
	workUntil(tab, chrome.Element("progress")+" === null")
	tab.WaitContains("cost-4", "6 operations")
	tab.WaitContains("cost-3", "operations")
}

func TestExplorePagesThroughWords(t *testing.T) {
	tab := open(t, "decode/#view=explore")
	tab.WaitContains("readings", "YKD")
	for _, code := range []string{"1226", "121012125", strings.Repeat("1", 5000)} {
		tab.Click("try")
		tab.WaitText("input", code)
	}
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
	tab := open(t, "decode/#code=12301&view=explore&part=runs")
	tab.Click("try")
	tab.WaitText("product", "F(100001) = 420269…537501 (a number of 20,899 digits)")
	tab.Click("part-recursion")
	tab.WaitContains("calls-plain", "(a number of 20,900 digits)")
	tab.WaitText("calls-memo", "With a memo: 200,000")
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

func TestExploreRecursionOpensFoldsAndLinesUp(t *testing.T) {
	tab := newTab(t).WithMotion().Open("decode/#code=11111&view=explore")
	tab.Click("part-recursion")
	tab.WaitText("calls", "0 calls")
	tab.Click("next")
	tab.Click("next")
	tab.WaitText("calls", "2 calls")
	tab.WaitLink("decode/#code=11111&view=explore&part=recursion&at=2")
	tab.Reload()
	tab.WaitContains("explore-words", "f(4) counts the words for 1111")
	tab.Click("last")
	tab.WaitText("calls", "20 calls")
	tab.Do(`window.moved = 0; addEventListener("transitionrun", e => moved += e.propertyName == "transform")`)
	tab.Click("memo")
	tab.WaitText("calls", "10 calls, not 20")
	tab.WaitFor("moved == 10") // the spared calls
	tab.Click("next")
	tab.WaitText("calls", "6 cells")
	tab.Click("memo")
	tab.WaitText("calls", "20 calls")

	tab.Click("play")
	tab.WaitText("play", "Pause")
	tab.Click("part-runs")
	tab.Click("part-recursion")
	tab.WaitText("play", "Play")

	tab.Click("try")
	tab.WaitContains("calls-plain", "6,557,470,319,841")
	tab.WaitFor(`(size => size(".plain-total .say-b") > 1.3 * size(".answer-output"))(s => parseFloat(getComputedStyle(document.querySelector(s)).fontSize))`)
}

func TestExploreLetsTheClickerGoOn(t *testing.T) {
	tab := open(t, "")
	for address, presses := range map[string]int{
		"decode/#code=1111111111&part=readings": 1, "decode/#part=word&word=ALGORITHM": 1, "repunit/#n=7&part=chart": 1,
		"decode/#code=" + strings.Repeat("19", 50) + "&part=runs": 1, "decode/#code=11111&part=recursion": 3,
	} {
		tab.Go(address + "&view=explore&present=1&lesson=dp&stop=2")
		tab.Wait(".explore")
		for range presses {
			tab.Press("PageDown")
			tab.Settle()
		}
		tab.WaitFor(`location.hash.includes("stop=3")`)
	}
}

// exploreFaults is the JavaScript for a function that lists what of Explore is off the screen, or
// in smaller type than its argument.
const exploreFaults = `((least, mayScroll) => {
	const faults = [], page = document.documentElement;
	if (page.scrollWidth > innerWidth) faults.push("is " + page.scrollWidth + " wide");
	if (!mayScroll && page.scrollHeight > innerHeight) faults.push("is " + page.scrollHeight + " high");
	const [words, player] = [".explore-words", ".player"].map(selector => document.querySelector(selector)?.getBoundingClientRect());
	if (least && words.bottom > player?.top) faults.push("has its sentence under the player");
	for (const texts = document.createTreeWalker(document.querySelector(".explore"), NodeFilter.SHOW_TEXT); texts.nextNode(); ) {
		const parent = texts.currentNode.parentElement;
		const size = parseFloat(getComputedStyle(parent).fontSize) * (parent.getScreenCTM?.().d ?? 1);
		if (texts.currentNode.data.trim() && parent.checkVisibility() && size < least - 0.05) return [...faults, texts.currentNode.data + " is " + size.toFixed(1) + " px"];
	}
	return faults;
})`

func TestExploreFitsEveryScreen(t *testing.T) {
	parts := []string{
		"bomb/#code=1234567890123&part=six", "bomb/#code=98765&part=six", "bomb/#cells=124d.73e7&part=flips",
		"repunit/#n=18446743979220271189&part=why", "repunit/#n=2849&part=why", "repunit/#n=614889782588491410&part=why",
		"repunit/#n=7&part=chart", "repunit/#n=97&part=methods",
		"decode/#code=" + strings.Repeat("12", 50) + "&part=readings", "decode/#code=111111&at=0&part=recursion",
		"decode/#code=" + strings.Repeat("1", 99) + "&part=recursion",
		"decode/#code=" + strings.Repeat("1226", 20) + "&part=runs", "decode/#word=ALGORITHM&part=word",
	}
	tab := open(t, "")
	for turn, screen := range []struct {
		width, height int
		keys, limits  string
	}{
		{1280, 720, "", "12"}, {1024, 768, "&present=1", "18"}, {1024, 768, "&present=1&lesson=dp&stop=2", "18"},
		{360, 600, "&embed=1", "12"}, {390, 664, "", "12, true"}, {320, 700, "", "0, true"},
	} {
		tab.Viewport(screen.width, screen.height)
		for i, part := range parts {
			language := []string{"en", "ko"}[(i+turn)%2]
			tab.Go(part + "&view=explore&lang=" + language + screen.keys)
			tab.WaitAttr(".explore", "data-part", part[strings.LastIndex(part, "=")+1:])
			tab.WaitGone("progress")
			if faults := chrome.Eval[[]string](tab, exploreFaults+"("+screen.limits+")"); len(faults) > 0 {
				t.Errorf("%.50s in %s at %v: %q", part, language, screen, faults)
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
