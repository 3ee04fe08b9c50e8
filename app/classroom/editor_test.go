package classroom_test

import (
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/classroom/drafts"
	"github.com/digitlab/digitlab/app/classroom/lesson"
	"github.com/digitlab/digitlab/app/record"
)

func lastStop() string {
	all := drafts.Open().Latest().Stops
	return all[len(all)-1].Path + "#" + all[len(all)-1].State.String()
}

var solution = "1." + record.Pack("print(6)\n")

func TestAStopGoesOutUnanswered(t *testing.T) {
	emptyBrowser(t)
	for tried, want := range map[string]string{
		bugTask + "&try=23":                       bugTask,
		"decode/#code=226&view=predict&step=2":    "decode/#code=226&view=predict",
		"decode/#view=code&source=" + solution:    "decode/#view=code",
		"decode/#view=rule&stage=3&lang=en":       "decode/#view=rule&stage=3",
		"decode/#code=226&step=2&hide=1&lang=en":  "decode/#code=226&step=2&hide=1",
		"bomb/#view=challenges&seed=6&game=flips": "bomb/#view=challenges&game=flips&level=1&seed=6",
	} {
		teacher := openTab(t, tried).click("add-to-lesson")
		if got := lastStop(); got != want {
			t.Errorf("%s is added as %s", tried, got)
		}
		teacher.click("open-draft").hides("stop-unanswer").click("stop-stage").goTo(tried).click("stage-keep")
		if got := lastStop(); got != want {
			t.Errorf("%s is kept as %s", tried, got)
		}
	}
}

func TestStarterCodeIsGivenByChoiceAndCanBeTakenOut(t *testing.T) {
	emptyBrowser(t)
	teacher := openTab(t, "decode/#view=code&source="+solution).click("add-with-starter")
	if !strings.Contains(lastStop(), "source=") {
		t.Errorf("the stop is %s", lastStop())
	}
	if teacher.click("open-draft", "stop-unanswer"); strings.Contains(lastStop(), "source=") {
		t.Errorf("the stop is still %s", lastStop())
	}
}

func TestAPageWithNoPuzzleIsAStop(t *testing.T) {
	memory := emptyBrowser(t)
	teacher := openTab(t, "table/#source="+solution+"&text=7").click("add-to-lesson", "open-draft")
	if stop := lastStop(); !strings.HasPrefix(stop, "table/") || !strings.Contains(stop, "source=") || !strings.Contains(stop, "text=7") {
		t.Errorf("the stop is %s", stop)
	}
	teacher.click("draft-preview", "lesson-start").shows("1 / 1", "code-step").hides("lesson-return")
	if len(memory) != 1 {
		t.Errorf("stored %v", memory)
	}
}

func TestAProblemIsAScoredStop(t *testing.T) {
	emptyBrowser(t)
	teacher := openTab(t, "problems/#id=paths&source="+solution).click("add-to-lesson", "open-draft")
	if stop := lastStop(); !strings.Contains(stop, "id=paths") || strings.Contains(stop, "source=") {
		t.Errorf("the stop is %s", stop)
	}
	teacher.click("draft-preview", "lesson-start").hides("lesson-return").click("lesson-next").shows("0 done, 1 still to do")
}

func TestAnOldStopOpensWithAllThatItHolds(t *testing.T) {
	memory := emptyBrowser(t)
	student := openTab(t, "classroom/#lesson="+pack(t, viewStop(bugTask+"&try=23"), viewStop("decode/#code=226&view=predict&step=2"), viewStop("decode/#view=code&source="+solution)))
	student.click("lesson-start").shows(">23</textarea>").hides("lesson-return").click("lesson-next").shows(`data-asked="3"`)
	if student.click("lesson-next").hides("lesson-return").Shared().Get("source") == "" {
		t.Error("the program is gone")
	}
	if len(memory) != 0 {
		t.Errorf("opening it stored %v", memory)
	}
}

func TestACopyIsANewDraftWithTheNotes(t *testing.T) {
	emptyBrowser(t)
	drafts.Open().Add(lesson.Lesson{Title: "Mine", Stops: []lesson.Stop{{Prompt: "Hello", Notes: "Wait."}}})
	openTab(t, "classroom/").click("draft-1", "draft-open", "lesson-edit").write("draft-title", "Copy")
	if all := drafts.Open().All(); len(all) != 2 || all[0].Title != "Copy" || all[0].Stops[0].Notes != "Wait." || all[1].Title != "Mine" {
		t.Errorf("the drafts are %+v", all)
	}
}

func TestThePreviewIsTheStudentsScreenAndLeadsBack(t *testing.T) {
	emptyBrowser(t)
	teacher := openTab(t, "classroom/").click("draft-new", "add-question", "draft-preview").shows("not ready")
	teacher.write("stop-prompt", "How many?").write("stop-right", "3").write("stop-notes", "Wait.").click("draft-preview", "lesson-start")
	student := openTab(t, "classroom/#"+teacher.State().Only("lesson").String()).click("lesson-start")
	_, previewed, _ := strings.Cut(teacher.markup(), "lesson-bar")
	if previewed == "" || !strings.HasSuffix(student.hides("Wait.").markup(), previewed) {
		t.Errorf("the preview ends in\n%s", previewed)
	}
	teacher.click("preview-end").shows("Wait.")
}

func TestUndoTurnsToTheStopThatItChanges(t *testing.T) {
	emptyBrowser(t)
	teacher := openTab(t, "classroom/").click("draft-new", "add-text").write("stop-notes", "o").write("stop-notes", "one").click("add-text")
	teacher.click("stop-1", "stop-remove").hides(">one<").click("draft-undo").shows(">one<")
	teacher.click("draft-undo", "draft-undo").hides(">one<", ">o<").click("draft-redo").shows(">one<")
}

func TestADoubleClickAddsOneStop(t *testing.T) {
	for _, address := range []string{bugTask, "problems/#lang=ko"} {
		emptyBrowser(t)
		if openTab(t, address).click("add-to-lesson", "add-to-lesson"); len(drafts.Open().Latest().Stops) != 1 {
			t.Errorf("%s is added as %v", address, drafts.Open().Latest().Stops)
		}
	}
}
