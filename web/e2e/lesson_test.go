package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/listing/listingtest"
	"github.com/digitlab/digitlab/web/chrome"
)

func TestLessonIsBuiltAndWalkedInAFreshProfile(t *testing.T) {
	const markup = "왜 4일까요?\n<b>bold</> {0} <img src=x>"
	teacher := open(t, "repunit/#n=13&view=predict")
	teacher.Click("add-to-lesson")
	teacher.Go("bomb/#code=99").Click("add-to-lesson")
	teacher.Go("decode/#code=25114&step=4&src=go&lang=en").Click("add-to-lesson")
	teacher.Click("open-draft")
	teacher.Type("draft-title", "Friday <3")
	teacher.Type("prompt-1", "Predict the walk.")
	teacher.Type("prompt-3", markup)
	teacher.Click("remove-2")
	teacher.Click("up-2")
	teacher.Click("cover-1")
	teacher.Reload()
	teacher.WaitText("prompt-1", markup)
	teacher.WaitText("place-2", "Repunit · Predict · 13")
	link := teacher.Copied("draft-copy")

	student := newTab(t).Viewport(390, 844).Open(link)
	student.WaitText("lesson-title", "Friday <3")
	student.Click("lesson-start")
	student.WaitText("lesson-prompt", markup)
	student.WaitAttr("player", "data-step", "4")
	student.Wait("reveal")
	student.Click("next")
	student.Click("lesson-next")
	student.Reload()
	student.WaitText("lesson-prompt", "Predict the walk.")
	student.WaitText("input", "13")
	student.Wait("[data-view=predict]")
	student.Click("lesson-back")
	student.WaitAttr("player", "data-step", "4")
	student.Press("n", "n")
	student.Wait("lesson-end")

	colleague := open(t, link)
	colleague.Click("lesson-edit")
	if got := colleague.Copied("draft-copy"); got != link {
		t.Errorf("opened for editing, %s became %s", link, got)
	}
}

func TestLessonOpensOnACodeThatScans(t *testing.T) {
	reader := listingtest.Need(t, "zbarimg")
	tab := newTab(t).Theme("dark").Open("classroom/#lesson=dp")
	file := filepath.Join(t.TempDir(), "screen.png")
	if err := os.WriteFile(file, tab.Screenshot(false), 0o644); err != nil {
		t.Fatal(err)
	}
	got, err := exec.Command(reader, "--quiet", "--raw", file).Output()
	if want := siteURL + "classroom/#lesson=dp"; err != nil || strings.TrimSpace(string(got)) != want {
		t.Errorf("the screen scans as %q (%v), want %q", got, err, want)
	}
}

func TestLessonStaysInPresentAndCanBeLeft(t *testing.T) {
	tab := open(t, "classroom/#lesson=dp")
	tab.Click("lesson-present")
	tab.Press("n")
	tab.WaitText("lesson-count", "2 / 9")
	tab.Wait(".page[data-mode=present]")
	tab.Click("lesson-count")
	tab.Click("go-stop-5")
	tab.Press("PageDown")
	tab.WaitAttr("player", "data-step", "4")
	tab.Click("lesson-count")
	tab.Click("lesson-leave")
	tab.WaitLink("decode/#code=25114&step=4&hide=1&present=1")
}

func TestLessonDraftLosesNothing(t *testing.T) {
	tab := open(t, "decode/")
	other := tab.Sibling().Open("bomb/")
	other.Click("add-to-lesson")
	tab.Front().WaitText("open-draft", "Your lesson: 1")
	tab.Click("add-to-lesson")
	tab.Click("open-draft")
	tab.Type("prompt-2", "Mine")

	tab.Click("draft-clear")
	tab.Click("draft-undo")
	tab.WaitText("prompt-2", "Mine")

	tab.Go("classroom/#lesson=dp").Click("lesson-edit")
	tab.Click("keep-draft")
	tab.Click("all-lessons")
	tab.WaitText("prompt-2", "Mine")

	long := strings.Repeat("x", 300_000)
	tab.Type("prompt-1", long)
	tab.WaitContains("error", "256 KiB")
	tab.Reload()
	tab.WaitText("prompt-1", long)
}

func TestLessonDraftSurvivesBadStorage(t *testing.T) {
	tab := newTab(t).BeforeLoad(`localStorage["digitlab.draft"] ??= '1.""\nnowhere/# ""'`).Open("classroom/")
	tab.WaitContains("draft-trouble", "cannot be read")
	tab.Do(`Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError"); }`)
	tab.Go("decode/").Click("add-to-lesson")
	tab.Click("open-draft")
	tab.WaitContains("draft-trouble", "cannot keep")
	if link := tab.Copied("draft-copy"); !strings.Contains(link, "#lesson=1.") || chrome.Eval[bool](tab, `localStorage["digitlab.draft"].includes("decode")`) {
		t.Errorf("with full storage the link is %q", link)
	}
}

func TestLessonIsWalkedWithAClickerAlone(t *testing.T) {
	tab := open(t, "decode/#code=1&view=predict&present=1&lesson=dp&stop=7")
	tab.Press("PageUp")
	tab.WaitText("lesson-count", "6 / 9")

	tab.Go("decode/#code=1&view=predict&present=1&lesson=dp&stop=9")
	for tab.Attr("predict", "data-phase") != "ended" {
		tab.Press("PageDown")
	}
	tab.Press("PageDown")
	tab.Wait("lesson-end")
	tab.Press("PageUp")
	tab.WaitText("lesson-count", "9 / 9")
	tab.Wait(".page[data-mode=present]")
}

func TestLessonStopsInOneViewAreToldApart(t *testing.T) {
	tab := open(t, "")
	for _, link := range []string{"decode/#view=explore", "decode/#view=explore&part=recursion", "bomb/#view=bugs&bug=3", "bomb/#view=challenges&level=2&seed=17"} {
		tab.Go(link).Click("add-to-lesson")
	}
	tab.Click("open-draft")
	tab.WaitText("place-1", "Decode · Explore · All readings · 25114")
	tab.WaitText("place-2", "Decode · Explore · Recursion · 25114")
	tab.WaitText("place-3", "Bomb · Bugs · program 3")
	tab.WaitText("place-4", "Bomb · Challenges · level 2, number 17")
}

func TestLessonCoversTheAnswerOfAStopAtItsLastStep(t *testing.T) {
	tab := newTab(t).BeforeLoad(`localStorage["digitlab.draft"] ??= '1.""\nrepunit/#n=7&step=6 ""'`).Open("classroom/")
	tab.Click("cover-1")
	tab.WaitFor(`localStorage["digitlab.draft"].includes("n=7&step=5&hide=1")`)
}
