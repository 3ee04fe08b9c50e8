package e2e

import (
	"net/http"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/web/chrome"
)

func waitListing(tab *chrome.Tab, language string) {
	tab.WaitAttr("src-"+language, "aria-pressed", "true")
}

func TestStateEachStopKeepsTheLanguageOfItsCode(t *testing.T) {
	tab := open(t, "decode/#code=12&src=java")
	tab.Click("add-to-lesson")
	tab.Go("decode/#code=226").Click("src-python")
	tab.Click("add-to-lesson")
	tab.Click("open-draft")
	tab.Go(tab.Copied("draft-copy")).Click("lesson-start")
	waitListing(tab, "java")
	tab.Click("lesson-next")
	tab.WaitAttr("player", "data-steps", "3")
	waitListing(tab, "python")
	tab.Click("lesson-back")
	waitListing(tab, "java")
}

// twoStops is a lesson of the codes 12 and 226.
func twoStops(t *testing.T) (tab *chrome.Tab, link string) {
	tab = newTab(t).BeforeLoad(`localStorage["digitlab.draft"] ??= '1."Two"\ndecode/#code=12 "First"\ndecode/#code=226 "Last"'`).Open("classroom/#view=editor")
	return tab, tab.Copied("draft-copy")
}

func TestStatePresentedCodeStaysForTheNextStop(t *testing.T) {
	tab, link := twoStops(t)
	tab.Go(link).Click("lesson-present")
	tab.Press("n", "c")
	tab.Wait("program")
	tab.Press("n")
	tab.WaitText("lesson-prompt", "Last")
	tab.Wait("program")
	tab.WaitFor(`location.hash.includes("program=1")`)
}

func TestStateAFinishedLessonDoesNotFollowToAPuzzle(t *testing.T) {
	tab, link := twoStops(t)
	for _, start := range []string{"lesson-start", "lesson-present"} {
		tab.Go(link).Click(start)
		tab.Press("n", "n")
		if start == "lesson-present" {
			tab.Press("n", "Escape")
		}
		tab.Wait("lesson-end")
		tab.Click(`header a[href*="decode/"]`)
		tab.WaitLink("decode/")
		tab.WaitText("input", "25114")
		tab.WaitGone("lesson-prompt")
		tab.WaitGone(".page[data-mode=present]")
	}
}

func TestStateAChosenLanguageOutlastsBack(t *testing.T) {
	tab := open(t, "decode/#lang=en")
	tab.Click("lang")
	tab.Click("view-explore")
	tab.Back()
	tab.Wait("[data-view=watch]")
	tab.WaitAttr(":root", "lang", "ko")

	// Here the entry that Back leads to was made before the switch.
	tab.Go("bomb/#lang=ko").Click("view-explore")
	tab.Click("lang")
	tab.Back()
	tab.Wait("[data-view=watch]")
	tab.WaitAttr(":root", "lang", "en")
}

func TestStateAQuickReloadKeepsTheStepOfALongInput(t *testing.T) {
	// The clock stands still for the app's delayed writes, so the reload comes before any of them.
	tab := newTab(t).BeforeLoad(`{
		const set = setTimeout;
		window.setTimeout = (f, delay, ...rest) => set(f, delay >= 100 && String(f).includes("_pendingEvent") ? 1e9 : delay, ...rest);
	}`).Open("decode/#step=7&code=" + strings.Repeat("1", 5000))
	tab.Click("next")
	tab.Click("next")
	waitStep(tab, 9)
	tab.Reload()
	waitStep(tab, 9)
}

func TestStateASlowReloadKeepsTheStepOfALongInput(t *testing.T) {
	h := newHost(t, "/", built)
	tab := h.newTab(t).BeforeLoad("delete Navigator.prototype.serviceWorker").Open("decode/#step=7&code=" + strings.Repeat("1", 5000))
	// The page arrives only after the old one has made its delayed write.
	written := make(chan struct{})
	h.setFault(func(_ http.ResponseWriter, r *http.Request, _ []byte) bool {
		switch r.URL.Path {
		case "/404.html":
			close(written)
		case "/decode/":
			<-written
		}
		return false
	})
	tab.Do(`{
		const replace = history.replaceState.bind(history);
		history.replaceState = (...args) => { replace(...args); fetch("/404.html"); };
		document.querySelector("[data-testid=next]").click();
		requestAnimationFrame(() => location.reload());
	}`)
	tab.WaitFor(`performance.navigation.type == 1`)
	waitStep(tab.Ready(), 8)
}

func TestStateAnotherDisplayStartsAtItsFirstGlyphs(t *testing.T) {
	tab := newTab(t).Viewport(390, 844).Open("bomb/#code=12345678")
	for _, change := range []func(){
		func() { tab.Click("[data-testid=example]:last-child") },
		func() { tab.Go("bomb/#code=876543210") },
	} {
		tab.Click("glyphs-after")
		tab.WaitGone("segment-0-a")
		change()
		tab.WaitFor(chrome.TextOf("input") + `.length > 4`)
		tab.Wait("segment-0-a")
	}
}

func TestStateYourWordOutlastsAnotherPart(t *testing.T) {
	tab := open(t, "decode/#view=explore&part=word")
	tab.Type("word", "SECRET")
	tab.Click("part-recursion")
	tab.WaitGone("word")
	tab.Click("part-word")
	tab.WaitText("word", "SECRET")
}
