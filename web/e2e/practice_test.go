package e2e

import (
	"testing"

	"github.com/digitlab/digitlab/web/chrome"
)

func TestPracticeSaysWhenItCannotSave(t *testing.T) {
	for _, script := range []string{
		`Object.defineProperty(window, "localStorage", {get() { throw new Error("blocked") }, configurable: true})`,
		`Storage.prototype.setItem = () => { throw new Error("full") }`,
	} {
		tab := newTab(t).BeforeLoad(script).Open("repunit/#view=challenges&level=1&seed=1")
		tab.WaitGone("unsaved")
		tryChallenge(tab, "7", "Solved.")
		tab.WaitContains("level-1", "1 solved")
		tab.Wait("unsaved")

		tab.Go("repunit/#view=bugs")
		tryInput(tab, "7")
		tab.WaitContains("bug-1", "found")
		tab.Wait("unsaved")

		tab.Go("repunit/#view=predict")
		predictByKeys(tab, "1")
		tab.WaitText("finish", "Score 1 / 1")
		tab.Wait("unsaved")
	}
}

// practiceScreens are the fullest screens of each view: a link, and what to click there.
var practiceScreens = []struct {
	link   string
	clicks []string
}{
	{"bomb/#code=1428&view=predict", []string{"choice-7", "hint"}},
	{"bomb/#code=1428&view=predict&step=1", []string{"choice-4", "choice-5"}},
	{"decode/#code=1106&view=predict&step=3", []string{"choice-A"}},
	{"repunit/#n=9901&view=predict&step=5", []string{"hint"}},
	{"bomb/#view=bugs&bug=7", []string{"bug-ask-hint"}},
	{"bomb/#view=bugs&bug=7&try=12", nil},
	{"repunit/#view=bugs&bug=3&try=3", nil},
	{"decode/#view=bugs&bug=12&try=1", []string{"bug-ask-hint"}},
	{"bomb/#view=challenges&level=3&seed=5", []string{"hint", "show-solution"}},
	{"bomb/#view=challenges&game=rounds&level=3", []string{"safe", "hint", "show-solution"}},
	{"repunit/#view=challenges&level=3&ver=2", []string{"hint"}},
	{"decode/#view=challenges&level=3&ver=2", []string{"hint", "show-solution"}},
}

// smallestText is the JavaScript for the view's smallest text, with its size on the screen.
const smallestText = `[...document.querySelectorAll(".view *:not(.visually-hidden, .visually-hidden *)")]
	.filter(e => e.checkVisibility() && [...e.childNodes].some(n => n.data?.trim()))
	.map(e => ({size: parseFloat(getComputedStyle(e).fontSize) * (e.getScreenCTM ? Math.hypot(e.getScreenCTM().c, e.getScreenCTM().d) : 1), html: e.outerHTML}))
	.sort((a, b) => a.size - b.size)[0]`

type sizedText struct {
	Size float64 `json:"size"`
	HTML string  `json:"html"`
}

const overflow = `Math.max(document.documentElement.scrollHeight - innerHeight, document.documentElement.scrollWidth - innerWidth)`

func TestPracticeFitsEachScreen(t *testing.T) {
	t.Parallel()
	for _, screen := range []struct {
		name, keys    string
		width, height int
		leastText     float64
	}{
		{"laptop", "", 1280, 720, 12},
		{"projector", "&present=1&lesson=dp&stop=1", 1024, 768, 18},
		{"phone", "", 390, 664, 12},
	} {
		for _, language := range []string{"en", "ko"} {
			tab := newTab(t).Language(language).Viewport(screen.width, screen.height).Open("bomb/")
			for _, c := range practiceScreens {
				where := screen.name + " " + language + " " + c.link
				tab.Go(c.link + screen.keys)
				tab.Do("scrollTo(0, 0)")
				if screen.name == "projector" { // the room that a prompt of four lines takes
					tab.Do(`document.querySelector(".top-row").style.minHeight = "7.5rem"`)
				}
				answer := `[...document.querySelectorAll(".predict-choices, .predict-answer, .bug-entry, .challenge-try, .round-calls, .cut-button")]`
				if !chrome.Eval[bool](tab, answer+".map(e => e.getBoundingClientRect().bottom <= innerHeight).join() == 'true'") {
					t.Errorf("%s: the way to answer is out of sight", where)
				}
				for _, target := range c.clicks {
					tab.Click(target)
				}
				tab.Settle()
				if text := chrome.Eval[sizedText](tab, smallestText); text.Size < screen.leastText-0.05 {
					t.Errorf("%s has text of %.1f px: %.80s", where, text.Size, text.HTML)
				}
				if extra := chrome.Eval[int](tab, overflow); extra > 0 && screen.name != "phone" {
					t.Errorf("%s scrolls by %d px", where, extra)
				}
			}
		}
	}
}
