package e2e

import (
	"encoding/csv"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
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

// writeLesson makes a lesson of a text, three questions and a round of Predict, and returns its link.
func writeLesson(teacher *chrome.Tab) string {
	teacher.Click("draft-new")
	teacher.Type("draft-title", "금요일 <3")
	teacher.Click("add-text")
	teacher.Type("stop-prompt", "<b>Hello</> {0}")
	teacher.Type("stop-notes", "Collect the phones afterwards.")
	teacher.Click("add-question")
	teacher.Type("stop-prompt", "How many words?")
	teacher.Click("puzzle-decode")
	teacher.Type("stop-input", "226")
	teacher.Click("stop-solver")
	teacher.WaitText("stop-solved", "3")
	teacher.Click("add-question")
	teacher.Type("stop-prompt", "Which is a letter?")
	teacher.Click("ask-choice")
	teacher.Click("draft-open")
	teacher.WaitText("error", "Stop 3 is not ready yet.")
	teacher.Type("stop-choice-A", "01")
	teacher.Type("stop-choice-B", "10")
	teacher.Click("right-B")
	teacher.Click("add-question")
	teacher.Type("stop-prompt", "Why?")
	teacher.Click("ask-free")
	teacher.Go("decode/#code=10&view=predict").Click("add-to-lesson")
	teacher.Click("open-draft")
	teacher.Click("draft-open")
	teacher.Type("lesson-class", "2-3")
	return teacher.Copied("copy-scan-url")
}

func answerQuestion(student *chrome.Tab, count, text string) {
	student.WaitText("lesson-count", count)
	if len(text) == 1 && text >= "A" {
		student.Click("choice-" + text)
	} else {
		student.Type("question-field", text)
	}
	student.Click("question-answer")
	student.Wait("question-verdict")
	student.Click("lesson-next")
}

func handIn(student *chrome.Tab, name string) string {
	student.Type("student-name", name)
	student.Click("hand-in")
	return student.Text("hand-in-link")
}

const resultRows = `[...document.querySelectorAll(".board-table :is(tbody, tfoot) tr")].map(row => [...row.cells].map(cell => cell.innerText.replace(/\s+/g, " ")).join("|"))`

func TestLessonGoesThroughThreeStudentsToTheTableAndCSV(t *testing.T) {
	teacher := open(t, "classroom/")
	link := writeLesson(teacher)
	begin := func(number, choice, why string) *chrome.Tab {
		student := newTab(t).Viewport(390, 664).Open(link)
		student.Click("lesson-start")
		student.WaitText("lesson-prompt", "<b>Hello</> {0}")
		student.Click("lesson-next")
		answerQuestion(student, "2 / 5", number)
		answerQuestion(student, "3 / 5", choice)
		answerQuestion(student, "4 / 5", why)
		return student
	}

	first := begin("３", "B", "0은 글자가 아니어서")
	predictByKeys(first, "a", "1", "a", "1")
	first.Click("lesson-next")
	first.WaitText("lesson-progress", "Nothing is left but to hand in")
	firstLink := handIn(first, "김하늘")

	second := begin("2", "A", "=1+1")
	second.Click("lesson-next")
	second.WaitText("lesson-progress", "3 done, 1 still to do")
	earlyLink := handIn(second, "02")
	second.Click("go-stop-5")
	predictByKeys(second, "a", "1")
	second.Press("c") // as if the 0 were a letter
	predictByKeys(second, "a", "1")
	second.Click("lesson-next")
	secondLink := handIn(second, "02")

	third := begin("2", "B", "No idea")
	third.Click("lesson-next")
	handIn(third, "@10")
	_, file := third.Downloaded("hand-in-file")

	// This teacher's browser has never seen the lesson.
	board := open(t, firstLink)
	board.WaitText("results-title", "금요일 <3 · 2-3")
	board.Type("results-input", "[02] [오후 2:10] "+secondLink+"입니다.\n[민수] "+firstLink[:len(firstLink)-20]+"\n("+earlyLink+")\n"+firstLink)
	board.Click("results-add")
	board.WaitText("results-report", "Added 2 hand-ins. 1 was here already.")
	board.WaitContains("error", "Line 2 ([민수]): The link is cut short")
	board.Upload("results-file", tempFile(t, "10.txt", file))
	board.WaitText("results-report", "Added 1 hand-in.")
	board.Reload()
	want := []string{
		"Right|1 of 3|2 of 3||1 of 2",
		"02 hand-in 2|✗ 2|✗ A|Read|✗ 3/4",
		"02 hand-in 1|✗ 2|✗ A|Read|not tried",
		"@10|✗ 2|✓ B|Read|not tried",
		"김하늘|✓ 3|✓ B|Read|✓ 4/4",
	}
	if got := chrome.Eval[[]string](board, resultRows); !slices.Equal(got, want) || board.Count("results-row") != 3 {
		t.Errorf("the table is\n%s", strings.Join(got, "\n"))
	}
	checkCSV(t, board)
	checkAccess(t, board, third, teacher)

	board.Click("results-stop-4")
	board.WaitContains("results-answers", "0은 글자가 아니어서")
	board.Click("close")
	board.Click("results-hide")
	board.WaitFor(`!document.body.textContent.includes("김하늘")`)
	board.DoubleClick("results-delete")
	board.WaitGone("results-row")
	board.Click("results-undo")
	board.WaitContains("results-count", "3 students")
	board.Click("results-present-1")
	board.Wait(".page[data-mode=present] [data-puzzle='decode/']")

	// The author's browser has the whole lesson, so it can present a question again.
	teacher.Front().Go(secondLink).Click("results-present-2")
	teacher.WaitText("lesson-prompt", "How many words?")
}

func checkAccess(t *testing.T, tabs ...*chrome.Tab) {
	for _, tab := range tabs {
		tab.Front().Do(axeScript(t))
		if violations := chrome.Eval[[]string](tab, axeViolations); len(violations) > 0 {
			t.Errorf("%.80s: %q", tab.URL(), violations)
		}
	}
}

func checkCSV(t *testing.T, board *chrome.Tab) {
	name, content := board.Downloaded("results-csv")
	text, marked := strings.CutPrefix(string(content), "\ufeff")
	rows, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	if err != nil || !marked || name != "금요일-3-2-3.csv" {
		t.Fatalf("%s, %v:\n%q", name, err, content)
	}
	var got []string
	for _, row := range rows {
		got = append(got, strings.Join(slices.Delete(row, 3, 4), "|")) // without the time
	}
	want := []string{
		"Number or nickname|Class|Hand-in|2. How many words?|2. right|2. asked|3. Which is a letter?|3. right|3. asked|4. Why?|5. Predict · 10|5. right|5. asked|Mistakes|Program",
		"02|'2-3|1|2|0|1|A. 01|0|1|'=1+1|not tried||||",
		"02|'2-3|2|2|0|1|A. 01|0|1|'=1+1|done|3|4|5: Counts a 0 on its own as a letter|",
		"'@10|'2-3|1|2|0|1|B. 10|1|1|No idea|not tried||||",
		"김하늘|'2-3|1|3|1|1|B. 10|1|1|0은 글자가 아니어서|done|4|4||",
	}
	if !slices.Equal(got, want) {
		t.Errorf("the CSV is\n%s", strings.Join(got, "\n"))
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
		if found := results.Scan(link).HandIns; len(found) != 1 || found[0].At(12).Verdict != "wrong" || found[0].At(12).Program != want {
			t.Errorf("the hand-in is %v, want the program %q", found, want)
		}
	}
	tab.Go(with).Click("add-own-result")
	tab.Click(".board-more")
	tab.WaitContains(".summary-program", "# mine")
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

func TestLessonResultsKeepClassesApart(t *testing.T) {
	tab := open(t, "classroom/#view=results")
	for _, class := range []string{"1반", "2반"} {
		packed, _ := handin.HandIn{Work: handin.Work{Lesson: "dp-2", Name: "반장 " + class}}.Pack()
		tab.Type("results-input", "#result="+packed)
		tab.Type("results-class", class)
		tab.Click("results-add")
		tab.WaitContains("results-row", class)
	}
	tab.Do(`const list = document.querySelector("#results-tables"); list.selectedIndex = 1; list.dispatchEvent(new Event("input"))`)
	tab.WaitContains("results-row", "1반")
	tab.Reload()
	tab.WaitContains("results-row", "1반")
	tab.Click("results-rename")
	tab.Type("class-name", "2반")
	tab.Click("class-save")
	tab.WaitText("results-title", "A first dynamic program · 2반")
	tab.WaitContains("results-count", "2 students")

	tab.Click("tbody th button")
	tab.Click("results-remove")
	tab.WaitContains("results-row", "2반")
	tab.Click("results-add")
	tab.WaitContains("error", "No hand-in")
}

func TestLessonResultsTake300Students(t *testing.T) {
	var text strings.Builder
	for student := range 300 {
		work := handin.Work{Lesson: "own", Name: strconv.Itoa(student + 1)}
		for stop := 1; stop <= 30; stop++ {
			work.Answers = append(work.Answers, handin.Answer{Stop: stop, Done: true, Right: (student + stop) % 3, Asked: 2})
		}
		packed, _ := handin.HandIn{Work: work}.Pack()
		text.WriteString("https://example.org/classroom/#result=" + packed + "\r\n")
	}
	tab := open(t, "classroom/#view=results")
	tab.Upload("results-file", tempFile(t, "form.csv", []byte(text.String())))
	tab.WaitContains("results-totals", "100 of 300")
	tab.WaitFor(`document.querySelectorAll("[data-testid=results-row]").length === 300`)
	tab.WaitText("tbody:last-child th", "300")
}
