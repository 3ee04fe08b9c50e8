package e2e

import (
	"testing"

	"github.com/digitlab/digitlab/web/chrome"
)

// edge is the JavaScript for where on the screen an element's top or bottom is.
func edge(selector, side string) string {
	return "document.querySelector(" + chrome.Quote(selector) + ").getBoundingClientRect()." + side
}

func TestPhoneGoesFromHomeToTheCounterexamplesPicture(t *testing.T) {
	tab := newTab(t).Viewport(390, 844).Language("ko").Open("")
	tab.WaitFor(edge(".home-invitations", "bottom") + " < innerHeight")
	tab.Click("judge-of-decode")
	tab.Click("check-hand")
	tab.Type("check-out1", "1")
	tab.Click("check-watch")
	tab.WaitText("input", "0")
	tab.WaitFor(edge(".picture", "top") + " >= 0")
}

func TestPhoneSteppingUncoversTheSentenceAndLeavesThePlayer(t *testing.T) {
	tab := newTab(t).Viewport(390, 660).Open("decode/")
	top := edge(".player", "top")
	tab.WaitFor(edge(".narration", "bottom") + " > " + top + " + 50")
	before := chrome.Eval[float64](tab, top)
	tab.Do(`document.querySelector("[data-testid=next]").click()`) // Click would scroll by itself
	tab.WaitFor(edge(".narration p", "bottom") + " <= " + top)
	if after := chrome.Eval[float64](tab, top); after != before {
		t.Errorf("the player moved from %v to %v", before, after)
	}

	tab.Do("scrollBy(0, " + top + " - 20)")
	before = chrome.Eval[float64](tab, top)
	tab.Do(`document.querySelector("[data-testid=next]").click()`)
	tab.WaitAttr("player", "data-step", "2")
	if after := chrome.Eval[float64](tab, top); after != before {
		t.Errorf("above the code, the player moved from %v to %v", before, after)
	}
}
