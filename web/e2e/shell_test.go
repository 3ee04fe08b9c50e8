package e2e

import (
	"testing"

	"github.com/digitlab/digitlab/web/chrome"
)

func TestLinksOpenAsChatAppsLeaveThem(t *testing.T) {
	tab := open(t, "decode/#code=25114&hide=1.")
	tab.Wait("reveal")
	tab.WaitLink("decode/#code=25114&hide=1")
	for sent, hook := range map[string]string{
		"decode/#code=25114&view=predict.": "predict", "decode/#code=25114입니다": "answer", "repunit/#n=13)": "answer",
		"classroom/#lesson=dp.": "lesson-title", "bomb/#view=challenges&seed=3&ver=1。": "goal",
	} {
		tab.Do("location.href = " + chrome.Quote(siteURL+sent))
		tab.Wait(hook)
		tab.WaitGone("error")
		tab.Go("")
	}
	for _, damaged := range []string{"hide=1x", "hide", "view=pred", "view=predictNext"} {
		tab.Go("decode/#code=25114&" + damaged).Click("next")
		tab.WaitAttr("player", "data-step", "1")
		tab.WaitGone("answer")
		tab.Click("reveal")
		tab.WaitText("answer", "6")
	}
	tab.Type("input", "12가")
	tab.Wait("error")
	tab.Reload()
	tab.WaitText("input", "12가")
}

func TestMenusCloseOnAChoiceOutsideAndEscape(t *testing.T) {
	tab := open(t, "decode/")
	for _, dismiss := range []func(){func() { tab.Click("example") }, func() { tab.Click(".title h1") }, func() { tab.Press("Escape") }} {
		tab.Click("examples")
		tab.Wait("details[open]")
		dismiss()
		tab.WaitGone("details[open]")
	}
}

func TestOnePathLeadsFromWatchToMyCode(t *testing.T) {
	tab := open(t, "decode/")
	tab.Click("last")
	tab.Click("onward")
	tab.Wait(`.view[data-view="rule"]`)
	tab.Click("door-code")
	tab.Wait("code-check")
}

func TestStoredWorkIsShownAndCleared(t *testing.T) {
	tab := open(t, "")
	tab.Do(`localStorage["digitlab.challenges"] = "format=1&bomb.flips.1.1=1.2"; localStorage["another.site"] = "kept"`)
	tab.Reload()
	tab.WaitContains("progress-bomb", "Challenges")
	tab.Click("stored")
	tab.WaitContains("stored-list", "Progress")
	tab.DoubleClick("stored-clear")
	tab.Click("stored-keep")
	tab.Click("stored-clear")
	tab.WaitFor(`localStorage.length == 2`)
	tab.Click("stored-confirm")
	tab.WaitFor(`Object.keys(localStorage).join() == "another.site"`)
	tab.WaitContains("progress-bomb", "Kattis")
}

func TestWhatOnlyTheTabKeepsIsShownAndCleared(t *testing.T) {
	tab := open(t, "")
	tab.Do(`sessionStorage["digitlab.judge.decode"] = "1"; sessionStorage["another.site"] = "kept"`)
	tab.Click("stored")
	tab.WaitContains("stored-list", "long inputs")
	tab.Click("stored-clear")
	tab.Click("stored-confirm")
	tab.WaitFor(`Object.keys(sessionStorage).join() == "another.site"`)
}

func TestAnIndentedDrawingOffersItsOtherReading(t *testing.T) {
	tab := open(t, "bomb/")
	paste(tab, "input", chrome.Quote(starsOf18)+`.replace(/^(?=.)/gm, "    ")`)
	tab.WaitText("answer", "BOOM!!")
	tab.Click("other-reading")
	tab.WaitText("input", "18")
	tab.WaitText("answer", "BEER!!")
}

func TestAnAndroidAppsBrowserGetsAHintOnSaving(t *testing.T) {
	tab := newTab(t).BeforeLoad(`Object.defineProperty(navigator, "userAgent", { value: "Mozilla/5.0 (Linux; Android 14; wv)" })`).Open("decode/#view=judge")
	tab.Click("judge-download")
	tab.WaitContains("toast", "inside this app")
}

func TestWatchOpensWithNoMoreThanItNeeds(t *testing.T) {
	const most = 28
	tab := open(t, "decode/")
	controls := chrome.Eval[[]string](tab, `[...document.querySelectorAll("a, button:not(.drawn), input, textarea, select, summary")]
		.filter(e => e.checkVisibility()).map(e => e.dataset.testid ?? e.textContent)`)
	if len(controls) > most || tab.Count(".primary") != 1 {
		t.Errorf("%d primary buttons among %d controls: %q", tab.Count(".primary"), len(controls), controls)
	}
}
