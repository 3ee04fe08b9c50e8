package e2e

import (
	"strings"
	"testing"
)

const threeStops = `localStorage["digitlab.drafts"] ?? (localStorage["digitlab.draft"] = '1."Three"\nrepunit/#n=7&step=6 "One"\nbomb/#code=12 "Two"\ndecode/#code=226 "Three"')`

func TestLessonEditorLosesNothing(t *testing.T) {
	tab := newTab(t).BeforeLoad(threeStops).Open("classroom/")
	tab.Click("draft-1")
	tab.DoubleClick("stop-remove")
	tab.WaitContains("stop-1", "Two")
	tab.Click("stop-remove")
	tab.WaitContains("stop-1", "Three")
	tab.Click("draft-undo")
	tab.Click("draft-undo")
	tab.WaitContains("stop-3", "Three")
	tab.Click("draft-redo")
	tab.WaitContains("stop-1", "Two")
	tab.Click("draft-undo")

	tab.Click("stop-2")
	tab.Type("stop-notes", "메모")
	tab.Click("stop-stage")
	tab.Type("input", "99")
	tab.Click("stage-keep")
	tab.WaitContains("stop-2", "99")
	_, file := tab.Downloaded("draft-save")

	tab.Go("classroom/#lesson=dp&view=notes").Click("lesson-edit")
	tab.WaitText("draft-title", "A first dynamic program")
	tab.Click("stop-5")
	checkAccess(t, tab)
	tab.Click("all-lessons")
	tab.Click("delete-draft-1")
	tab.WaitGone("draft-1")
	tab.Click("draft-undo")
	tab.Reload()
	tab.WaitContains("draft-1", "Three")
	tab.WaitContains("draft-2", "12 stops")

	colleague := open(t, "classroom/")
	colleague.Upload("draft-file", tempFile(t, "other.txt", []byte("3 things to buy")))
	colleague.WaitContains("error", "other.txt is not a lesson")
	colleague.Upload("draft-file", tempFile(t, "three.txt", []byte("\ufeff"+strings.ReplaceAll(string(file), "\n", "\r\n"))))
	colleague.Click("stop-2")
	colleague.WaitText("stop-notes", "메모")
}

func TestLessonStopIsCoveredAndUncoveredAtTheSameStep(t *testing.T) {
	tab := newTab(t).BeforeLoad(threeStops).Open("classroom/#view=editor")
	for _, step := range []string{"5", "6"} {
		tab.Go("classroom/#view=editor").Click("stop-cover")
		tab.Click("draft-open")
		tab.Click("lesson-start")
		tab.WaitAttr("player", "data-step", step)
	}
}

func TestLessonAddSaysWhatHappened(t *testing.T) {
	tab := open(t, "repunit/#n=abc")
	tab.Click("add-to-lesson")
	tab.WaitContains("toast", "Not added")
	tab.Go("repunit/#n=13").Click("add-to-lesson")
	tab.WaitContains("toast", "Added as stop 1")
	tab.Click("add-to-lesson")
	tab.WaitContains("toast", "This is stop 1")

	tab.Do(`Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError"); }`)
	tab.Go("decode/").Click("add-to-lesson")
	tab.WaitContains("unsaved", "full or blocked")
	tab.Click("open-draft")
	tab.Wait("unsaved")
	tab.Wait("stop-2")
}

func TestLessonsButtonStoresTheSite(t *testing.T) {
	tab := newHost(t, "/", built).newTab(t).Open("classroom/")
	tab.WaitContains("store-site-status", "No network in your room?")
	tab.Click("store-site")
	tab.WaitContains("store-site-status", "Stored.")
	tab.Reload()
	tab.WaitContains("store-site-status", "Stored.")
}
