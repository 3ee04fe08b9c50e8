package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/classroom/handin"
	"github.com/digitlab/digitlab/app/classroom/results"
	"github.com/digitlab/digitlab/app/listing/listingtest"
	"github.com/digitlab/digitlab/web/chrome"
)

func tempFile(t *testing.T, name string, content []byte) string {
	t.Helper()
	file := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(file, content, 0o644); err != nil {
		t.Fatal(err)
	}
	return file
}

func handIn(student *chrome.Tab, name string) string {
	student.Type("student-name", name)
	student.Click("hand-in")
	return student.Text("hand-in-link")
}

func checkAccess(t *testing.T, tabs ...*chrome.Tab) {
	for _, tab := range tabs {
		tab.Front().Do(axeScript(t))
		if violations := chrome.Eval[[]string](tab, axeViolations); len(violations) > 0 {
			t.Errorf("%.80s: %q", tab.URL(), violations)
		}
	}
}

func TestLessonKeepsTheFirstAnswer(t *testing.T) {
	const question = "classroom/#lesson=dp&stop=1&view=stop"
	tab := open(t, question)
	other := tab.Sibling().Open(question)
	tab.Front().Type("question-field", "five")
	tab.Click("question-answer")
	tab.WaitContains("error", "digits")
	tab.Reload()
	tab.WaitText("question-field", "five")
	tab.Type("question-field", "4")
	tab.DoubleClick("question-answer")
	other.Front().Click("lesson-start")
	other.WaitContains("question-verdict", "The answer is 6")
	tab.Front().Click("lesson-next")
	tab.Back()
	tab.Reload()
	tab.WaitContains("question-verdict", "Not quite")
	tab.WaitText("question-field", "4")

	// Present covers each question, and keeps nothing.
	tab.Go("classroom/#lesson=dp&stop=7&view=stop&present=1").Press("r")
	tab.WaitContains("question-verdict", "Over a trillion")
	tab.Go(question + "&present=1").Wait("question-reveal")
	tab.Go("classroom/#lesson=dp&view=hand-in").Click("lesson-start")
	tab.WaitContains("summary-7", "not tried")
	tab.WaitContains("summary-1", "✗ 4")
	link := handIn(tab, "7")
	tab.Reload()
	if again := handIn(tab, "7"); again != link {
		t.Errorf("the same work gave %s and then %s", link, again)
	}
}

func TestLessonHandsInAVerdictAndTheProgramOnlyIfAsked(t *testing.T) {
	const program = "input()\nprint(1)  # mine\n"
	tab := openEditor(t, "decode/#view=code&lesson=dp&stop=12")
	tab.Upload("code-file", tempFile(t, "main.py", []byte(program)))
	wantProgram(tab, program)
	tab.Click("code-check")
	tab.WaitAttr("code-verdict", "data-verdict", "wrong")
	tab.Click("lesson-next")
	tab.WaitContains("summary-12", "wrong answer")
	without := handIn(tab, "1")
	tab.Click("include-program")
	tab.WaitGone("hand-in-link")
	with := handIn(tab, "1")
	for link, want := range map[string]string{without: "", with: program} {
		if found := results.Scan("", link, &results.Report{}); len(found) != 1 || found[0].At(12).Verdict != "wrong" || found[0].At(12).Program != want {
			t.Errorf("the hand-in is %v, want the program %q", found, want)
		}
	}
	tab.Go(with).Click("add-own-result")
	tab.Click(".results-more")
	tab.WaitContains(".summary-program", "# mine")
}

func TestLessonAsksAboutAProgramThatWasChangedAfterItsCheck(t *testing.T) {
	solution, err := os.ReadFile("../../app/puzzles/decode/listings/solution.py")
	if err != nil {
		t.Fatal(err)
	}
	tab := openEditor(t, "decode/#view=code&lesson=dp&stop=12")
	checkProgram(t, tab, "input()\nprint(1)\n")
	tab.Upload("code-file", tempFile(t, "main.py", solution))
	wantProgram(tab, string(solution))
	tab.Click("lesson-next")
	tab.WaitContains("toast", "not checked yet")
	tab.Click("code-check")
	tab.WaitAttr("code-verdict", "data-verdict", "passed")
	tab.Reload()
	tab.Click("lesson-next")
	tab.WaitContains("summary-12", "Found on the way")
}

func scanScreen(t *testing.T, tab *chrome.Tab) string {
	t.Helper()
	text, _ := exec.Command(listingtest.Need(t, "zbarimg"), "--quiet", "--raw", tempFile(t, "screen.png", tab.Screenshot(false))).Output()
	return strings.TrimSpace(string(text))
}

func TestLessonCodesScan(t *testing.T) {
	tab := newTab(t).Theme("dark").Open("classroom/#lesson=dp")
	if got := scanScreen(t, tab); got != siteURL+"classroom/#lesson=dp" {
		t.Errorf("the first screen scans as %q", got)
	}
	work := handin.Work{Lesson: "dp-2"}
	for stop := 1; stop <= 12; stop++ {
		work = work.With(handin.Answer{Stop: stop, Done: true, Right: stop % 3, Asked: 2 + stop%4, Mistakes: []string{"lone-zero", "zero-first-pair"}})
	}
	work.Answers[10].Given = "단어의 마지막 글자는 숫자 한 개로 만들거나 두 개로 만들 수밖에 없고, 그 앞에 남은 부분을 읽는 경우의 수는 표의 바로 앞 칸과 그 앞 칸에 이미 구해 두었기 때문입니다. 세 자리 수는 26보다 커서 글자가 될 수 없으므로 더 볼 필요가 없습니다."
	tab.Do("localStorage['digitlab.work'] = " + chrome.Quote("1."+work.String()))
	tab.Viewport(390, 664).Go("classroom/#lesson=dp&view=hand-in").Reload()
	tab.Click("lesson-start")
	if link := handIn(tab, "2학년 3반 김하늘"); scanScreen(t, tab) != link {
		t.Errorf("a phone's screen does not scan as its link of %d characters", len(link))
	}
}
