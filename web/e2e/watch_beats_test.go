package e2e

import (
	"testing"

	"github.com/digitlab/digitlab/web/chrome"
)

// clocks is the JavaScript for the animations of Watch's clock.
const clocks = `document.querySelector(".watch").getAnimations()`

// withHeldClock opens a link in a tab whose animations stand still until holdClockAt moves them.
func withHeldClock(t *testing.T, link string) *chrome.Tab {
	tab := newTab(t).WithMotion().Open(link)
	tab.Do(`{
		const sheet = new CSSStyleSheet();
		sheet.replaceSync(".watch { animation-play-state: paused }");
		document.adoptedStyleSheets = [sheet];
	}`)
	return tab
}

func holdClockAt(tab *chrome.Tab, share string) {
	tab.WaitFor(clocks + ".length == 1")
	tab.Do(`{ const [clock] = ` + clocks + `; clock.currentTime = clock.effect.getComputedTiming().endTime * ` + share + `; }`)
}

// seen is the JavaScript for the texts of those elements that can be seen now.
func seen(selector string) string {
	return `[...document.querySelectorAll(` + chrome.Quote(selector) + `)]
		.filter(e => e.checkVisibility({ opacityProperty: true, visibilityProperty: true })).map(e => e.textContent.trim()).join("|")`
}

func waitSeen(tab *chrome.Tab, selector, want string) {
	tab.WaitValue(seen(selector), want, func(got string) bool { return got == want })
}

func TestWatchPlaysAStepsBeatsAndNeverWaits(t *testing.T) {
	const glowing = `[...document.querySelectorAll(".line.lit")].filter(e => !/\/ 0\)|, 0\)/.test(getComputedStyle(e).backgroundColor)).map(e => e.dataset.tag).join(" ")`
	tab := withHeldClock(t, "decode/#step=3")
	tab.WaitFor(clocks + ".length == 0")
	tab.Click("next")
	waitStep(tab, 4)
	for _, beat := range []struct{ share, lines, cell, token string }{
		{"0.1", "loop one", "0", ""},
		{"0.3", "if-one add-one", "0", "+2"},
		{"0.5", "two", "2", ""},
		{"0.7", "if-two add-two", "2", "+2"},
		{"0.9", "mod", "4", ""},
	} {
		holdClockAt(tab, beat.share)
		waitSeen(tab, ".write > .dp-value", beat.cell)
		waitSeen(tab, ".dp-token", beat.token)
		if lines := chrome.Eval[string](tab, glowing); lines != beat.lines {
			t.Errorf("at %s the lines %q glow, not %q", beat.share, lines, beat.lines)
		}
	}

	tab.Click("next")
	waitStep(tab, 5)
	tab.WaitFor(clocks + "[0]?.currentTime === 0")
	tab.Click("prev")
	tab.WaitFor(clocks + ".length == 0")
	waitSeen(tab, ".write > .dp-value, .dp-token", "4")
}

func TestWatchWithoutMotionShowsTheFinishedStep(t *testing.T) {
	tab := open(t, "decode/#step=3")
	tab.Click("next")
	waitStep(tab, 4)
	if shown := chrome.Eval[string](tab, seen(".write > .dp-value, .dp-token")); shown != "4" || chrome.Eval[int](tab, clocks+".length") > 0 {
		t.Errorf("the step shows %q, or moves", shown)
	}
}

func TestWatchLineByLineMovesOneBeatAndKeepsItInTheLink(t *testing.T) {
	tab := open(t, "repunit/#n=7&step=2")
	tab.Click("lines")
	tab.Click("next")
	tab.Press("ArrowRight")
	tab.WaitLink("repunit/#n=7&step=3&lines=1&beat=2")
	if shared := tab.Copied("share"); shared != siteURL+"repunit/#n=7&lines=1&step=3&beat=2" && shared != tab.URL() {
		t.Errorf("shared %s", shared)
	}
	tab.Reload()
	tab.WaitAttr("player", "data-beat", "2")
	waitSeen(tab, ".line.lit", "r = r * 10 + 1")
	tab.WaitContains("variables", "r41")
	tab.Press("ArrowLeft", "ArrowLeft")
	tab.WaitLink("repunit/#n=7&step=2&lines=1")
	tab.WaitAttr("player", "data-beat", "5")
	tab.Press("ArrowLeft", "l")
	tab.WaitLink("repunit/#n=7&step=2")
	tab.WaitAttr("player", "data-beat", "")
}

func TestBombKeepsItsVerdictBackUntilTheBurst(t *testing.T) {
	const verdict = "[data-testid=outcome], .narration .say-good"
	tab := withHeldClock(t, "bomb/#code=12")
	tab.Click("cut")
	waitStep(tab, 3)
	holdClockAt(tab, "0.3")
	waitSeen(tab, verdict, "")
	holdClockAt(tab, "0.7")
	waitSeen(tab, verdict, "BEER!!|BEER!!")
}
