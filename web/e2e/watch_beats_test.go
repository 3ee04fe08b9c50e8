package e2e

import (
	"testing"

	"github.com/digitlab/digitlab/web/chrome"
)

// clocks is the JavaScript for the animations of Watch's beats.
const clocks = `document.querySelector(".watch").getAnimations({ subtree: true }).filter(a => a.animationName)`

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
	tab := newTab(t).HoldAnimations().Open("decode/#step=3")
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
		tab.SeekAnimations(beat.share)
		waitSeen(tab, ".write > .dp-value", beat.cell)
		waitSeen(tab, ".dp-token", beat.token)
		if lines := chrome.Eval[string](tab, glowing); lines != beat.lines {
			t.Errorf("at %s the lines %q glow, not %q", beat.share, lines, beat.lines)
		}
	}

	tab.Click("next")
	waitStep(tab, 5)
	tab.WaitFor(clocks + ".length > 20 && " + clocks + ".every(a => a.currentTime === 0)")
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
	if shared := tab.Copied("share-view"); shared != siteURL+"repunit/#n=7&lines=1&step=3&beat=2" && shared != tab.URL() {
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
	tab := newTab(t).HoldAnimations().Open("bomb/#code=12")
	tab.Click("cut")
	waitStep(tab, 3)
	tab.SeekAnimations("0.3")
	waitSeen(tab, verdict, "")
	tab.SeekAnimations("0.7")
	waitSeen(tab, verdict, "BEER!!|BEER!!")
}

func TestAStepChangesOnlyTransformAndOpacityFromFrameToFrame(t *testing.T) {
	const others = clocks + `.filter(a => a.effect.getTiming().duration > 0).flatMap(a => a.effect.getKeyframes().flatMap(Object.keys)
		.filter(name => !/^(transform|translate|opacity|offset|computedOffset|easing|composite)$/.test(name)).map(name => a.animationName + " " + name))`
	tab := newTab(t).HoldAnimations().Open("")
	for _, link := range []string{
		"bomb/#step=1", "bomb/#step=4", "bomb/#code=7&step=1", "bomb/#code=%3F", "repunit/#step=2", "repunit/#n=6&step=3", "decode/#step=2", "decode/#step=3",
	} {
		tab.Go(link).Click("next")
		tab.WaitFor(clocks + ".length > 0")
		if found := chrome.Eval[[]string](tab, others); len(found) > 0 {
			t.Errorf("%s animates %q", link, found)
		}
	}
}
