package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/pages"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/web/chrome"
)

func waitStep(tab *chrome.Tab, k int) { tab.WaitAttr("player", "data-step", fmt.Sprint(k)) }

func TestWatchStepsEachPuzzleBothWays(t *testing.T) {
	tab := open(t, "")
	for path, last := range map[string]int{"bomb/": 5, "repunit/": 6, "decode/": 5} {
		tab.Click("open-" + strings.TrimSuffix(path, "/"))
		tab.WaitLink(path)
		sentences := []string{tab.Text("narration")}
		for k := 1; k <= last; k++ {
			tab.Click("next")
			waitStep(tab, k)
			if slices.Contains(sentences, tab.Text("narration")) || tab.Count(".line.lit") == 0 {
				t.Errorf("%s: step %d says nothing new, or lights no line", path, k)
			}
			sentences = append(sentences, tab.Text("narration"))
		}
		tab.WaitAttr("next", "aria-disabled", "true")
		for k := last - 1; k >= 0; k-- {
			tab.Click("prev")
			tab.WaitText("narration", sentences[k])
		}
		tab.Back() // steps added no history
		tab.WaitLink("")
	}
}

func TestWatchKeys(t *testing.T) {
	tab := open(t, "repunit/#n=9901")
	tab.Press("ArrowRight", "ArrowRight", "ArrowLeft")
	waitStep(tab, 1)
	tab.Press("End")
	waitStep(tab, 12)
	tab.Press("Home")
	waitStep(tab, 0)

	tab.Press("?")
	tab.WaitContains("keys", "Play or pause")
	tab.Press("End", "Escape")
	tab.WaitGone("keys")
	tab.Focus("input")
	tab.Press("End", "ArrowRight", "f")
	tab.WaitText("input", "9901f")
	tab.Press("Backspace", "Enter", "ArrowRight")
	tab.WaitLink("repunit/#n=9901&step=1")
}

func TestWatchLetterKeysCanBeSwitchedOff(t *testing.T) {
	tab := open(t, "decode/")
	tab.Click("show-keys")
	tab.Click("letter-keys")
	tab.Reload()
	tab.Press("f", "?", "ArrowRight")
	tab.WaitLink("decode/#code=25114&step=1")
}

func TestWatchPlaysToTheEndWithoutAnnouncingEachStep(t *testing.T) {
	tab := open(t, "repunit/#n=9967")
	tab.Press("Space")
	tab.WaitText("play", "Pause")
	tab.WaitAttr(".narration", "aria-live", "off")
	tab.Press("Space")
	tab.WaitAttr(".narration", "aria-live", "polite")

	tab.Type("input", "23")
	tab.WaitGone("speed")
	tab.Click("play")
	for range 3 {
		tab.Click("speed")
	}
	tab.WaitLink("repunit/#n=23&step=22")
	tab.WaitText("play", "Play")
}

func TestWatchSharedLinkReopensItsStep(t *testing.T) {
	tab := open(t, "decode/")
	tab.Click("cell-4")
	tab.Click("src-go")
	shared, sentence := tab.Copied("share-view"), tab.Text("narration")
	if want := siteURL + "decode/#code=25114&step=4&src=go"; shared != want {
		t.Fatalf("shared %s, want %s", shared, want)
	}
	other := open(t, shared)
	other.WaitText("narration", sentence)
	other.WaitContains("program", "func count")
	other.Click("fold")
	other.WaitContains("program", "func main")
	if program := other.Copied("copy-code"); !strings.HasPrefix(program, "package main") || strings.Contains(program, "@") {
		t.Errorf("copied %q", program)
	}
}

func TestWatchReloadBackAndForward(t *testing.T) {
	tab := open(t, "decode/#code=226&step=2")
	tab.Click(".examples .menu-item:nth-child(2)")
	tab.WaitText("input", "121067")
	tab.Click("view-explore")
	tab.Click("view-watch")
	tab.Click("view-explore")
	for range 3 {
		tab.Back()
	}
	tab.WaitText("input", "121067")
	tab.Back()
	tab.WaitText("input", "226")
	waitStep(tab, 2)
	tab.Forward()
	tab.Click("last")
	tab.WaitLink("decode/#code=121067&step=6")
	tab.Reload()
	waitStep(tab, 6)
}

func TestWatchThrottlesHistoryButEndsUpToDate(t *testing.T) {
	const steps = 300
	tab := open(t, "repunit/#n=9967")
	writes := chrome.Eval[int](tab, fmt.Sprintf(`(() => {
		let writes = 0;
		const replace = history.replaceState;
		history.replaceState = (...args) => { writes++; replace.apply(history, args); };
		for (let i = 0; i < %d; i++) %s.click();
		return writes;
	})()`, steps, chrome.Element("next")))
	tab.WaitLink(fmt.Sprintf("repunit/#n=9967&step=%d", steps))
	if writes == 0 || writes > 100 {
		t.Errorf("%d steps wrote the address %d times", steps, writes)
	}
}

func TestWatchBadInputIsKeptAndExplained(t *testing.T) {
	tab := open(t, "decode/#step=oops")
	tab.WaitContains("error", "step=oops")
	tab.Type("input", " 12\n3x")
	tab.WaitContains("error", "Line 2, column 2")
	tab.WaitText("input", " 12\n3x")
	tab.WaitGone("answer")
	tab.Type("input", "２２ 6")
	tab.WaitText("answer", "3")
	tab.Wait("notice")
	tab.WaitGone("error")
	if shared := tab.Copied("share-view"); !strings.HasSuffix(shared, "#code=226") {
		t.Errorf("shared %s", shared)
	}
}

func TestWatchTakesOrRefusesAPasteThatWouldFreezeTheField(t *testing.T) {
	tab := open(t, "decode/#code=226")
	paste(tab, "input", `"1\n".repeat(1 << 20)`)
	tab.WaitContains("notice", "the limit is 100,000")
	tab.WaitText("input", "226")
	paste(tab, "input", `"1\n".repeat(100000)`)
	tab.WaitAttr("player", "data-steps", "100000")
	tab.WaitText("input", strings.Repeat("1", 100_000))
}

func TestWatchLanguageAndThemeAreChosenSwitchedAndRemembered(t *testing.T) {
	tab := newTab(t).Language("ko-KR").Theme("dark").Open("repunit/#step=2")
	tab.WaitContains("narration", "11이 되고, 7로 나누면 4가 남습니다")
	tab.Click("lang")
	tab.Click("theme")
	tab.Open("bomb/")
	tab.WaitText("play", "Play")
	tab.WaitAttr(":root", "data-theme", "light")
	tab.Go("bomb/#lang=ko")
	tab.WaitFor(`document.documentElement.lang == "ko" && document.title.includes("폭탄 해체 · 백준 9242")`)
}

func TestWatchLongCodeHasAWindowAndJumps(t *testing.T) {
	tab := open(t, "decode/")
	tab.Type("input", strings.Repeat("1", 50_000)+"10"+strings.Repeat("2", 49_996)+"30")
	tab.WaitAttr("player", "data-steps", "100000")
	for _, jump := range []struct {
		name string
		step int
	}{{"modulus", 30}, {"zero", 50_002}, {"dead-end", 100_000}} {
		tab.Click("jump-" + jump.name)
		waitStep(tab, jump.step)
	}
	tab.WaitContains("narration", "30 is over 26")
	tab.Click("overview")
	tab.WaitFor(`Math.abs(` + chrome.Element("player") + `.dataset.step - 50000) < 1000`)
	if cells := tab.Count(".dp-cell"); cells != 10 {
		t.Errorf("%d cells are drawn", cells)
	}
	tab.Type("input", strings.Repeat("1", 100))
	tab.Click("exact")
	tab.WaitText("answer", "573147844013817084101")
}

func TestWatchScrubsAcrossAnyWalk(t *testing.T) {
	tab := open(t, "repunit/#n=9223372036854775783")
	tab.WaitContains("reason", "factoring")
	tab.Click("scrubber")
	tab.WaitFor(`Math.abs(` + chrome.Element("player") + `.dataset.step / 9223372036854775782 - 0.5) < 0.02`)
	tab.Press("End", "ArrowLeft")
	tab.WaitAttr("player", "data-step", "9223372036854775781")
}

// After many updates, the live page must still be what a fresh render gives.
func TestWatchLiveTextEqualsPrerenderedText(t *testing.T) {
	tab := open(t, "")
	for _, address := range []string{"bomb/", "decode/#step=4", "repunit/#n=14&step=7", "", "bomb/#code=1%3F&step=2&src=java", "decode/#code=30&step=2", "decode/#step=3&lines=1&beat=2"} {
		for _, lang := range []say.Lang{say.EN, say.KO} {
			path, fragment, _ := strings.Cut(address, "#")
			state := link.Parse(fragment).With("lang", string(lang))
			tab.Go(path + "#" + state.String())
			tab.WaitValue(`(() => {
				const text = page => [...page.querySelectorAll("*")].filter(e => e.localName != "textarea")
					.map(e => e.localName + [...e.childNodes].map(n => n.data ?? "").join(""));
				const fresh = new DOMParser().parseFromString(`+chrome.Quote(pages.Render(path, state, lang))+`, "text/html");
				const want = text(fresh.querySelector(".page")), live = text(document.querySelector(".page"));
				const at = [...want, ""].findIndex((part, i) => part != (live[i] ?? ""));
				return at < 0 ? "" : location.href + " has " + live.slice(at, at + 3) + " for " + want.slice(at, at + 3);
			})()`, "no difference", func(difference string) bool { return difference == "" })
		}
	}
}

// A held key can repeat between leaving a page and drawing the next.
func TestWatchKeysEndWithTheirPage(t *testing.T) {
	tab := open(t, "")
	for _, next := range []string{"", "decode/#code=x"} {
		tab.Go("decode/").Wait("player")
		tab.Do(`history.pushState(null, "", ` + chrome.Quote(siteURL+next) + `);
			dispatchEvent(new PopStateEvent("popstate"));
			dispatchEvent(new KeyboardEvent("keydown", { key: "End" }));`)
		tab.WaitGone("player")
		tab.WaitLink(next)
	}
}
