package e2e

import (
	"encoding/csv"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/pages"
	"github.com/digitlab/digitlab/web/chrome"
)

// writeLesson makes a lesson of a text, three questions and four tasks. The teacher solves each task
// before adding it. It returns the students' link.
func writeLesson(t *testing.T, teacher *chrome.Tab) string {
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

	predictByKeys(teacher.Go("decode/#code=10&view=predict"), "a", "1", "a", "1")
	teacher.Click("add-to-lesson")
	tryInput(teacher.Go("repunit/#view=bugs&bug=1"), "7")
	teacher.Click("add-to-lesson")
	tryChallenge(teacher.Go("repunit/#view=challenges&level=1&seed=1&ver=1"), "7", "Solved.")
	teacher.Click("add-to-lesson")
	teacher.Go("decode/#view=code").Wait("code-ready")
	loadProgram(t, teacher, rightDecode)
	teacher.Click("add-to-lesson")

	teacher.Click("open-draft")
	teacher.Click("draft-open")
	teacher.Type("lesson-class", "2-3")
	return teacher.Copied("copy-scan-url")
}

// presentLesson walks the lesson from the teacher's screen. It finds each stop unanswered, and answers it.
func presentLesson(teacher *chrome.Tab) {
	teacher.Click("lesson-present")
	teacher.Click("lesson-start")
	for range 2 {
		teacher.Click("lesson-next")
		teacher.Click("question-reveal")
		teacher.Wait("question-verdict")
	}
	teacher.Click("lesson-next")
	teacher.Click("lesson-next")
	teacher.WaitAttr("predict", "data-asked", "1")
	predictByKeys(teacher, "a", "1", "a", "1")
	teacher.Click("lesson-next")
	wantUntried(teacher, "bug-input")
	tryInput(teacher, "7")
	teacher.Click("lesson-next")
	wantUntried(teacher, "try")
	tryChallenge(teacher, "7", "Solved.")
	teacher.Focus("lesson-next")
	teacher.Press("Escape")
	teacher.WaitGone(".page[data-mode=present]")
}

// wantUntried is for Bugs and Challenges.
func wantUntried(tab *chrome.Tab, field string) {
	tab.WaitText(field, "")
	tab.WaitGone("[data-testid=bug-fault], [data-testid=solved]")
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

// The teacher's computer is also the one that three students share. Two of them are called 김하늘.
func TestAWholeClassGetsTrueResults(t *testing.T) {
	needPython(t)
	started := time.Now().Truncate(time.Minute)
	computer := open(t, "classroom/")
	lesson := writeLesson(t, computer)
	computer.WaitFor(`location.hash.includes("class=2-3")`)
	teachersScreen := computer.URL()
	for range 2 {
		presentLesson(computer.Go(teachersScreen))
	}

	begin := func(student *chrome.Tab, start, number, choice, why string) {
		student.Open(lesson).Click(start)
		student.WaitText("lesson-prompt", "<b>Hello</> {0}")
		student.Click("lesson-next")
		answerQuestion(student, "2 / 8", number)
		answerQuestion(student, "3 / 8", choice)
		answerQuestion(student, "4 / 8", why)
		student.WaitAttr("predict", "data-asked", "1")
	}
	finish := func(student *chrome.Tab, name string) string {
		student.Click("lesson-count")
		student.Click("go-hand-in")
		return handIn(student, name)
	}

	const program = "# 내 풀이\n" + rightDecode
	begin(computer, "lesson-start", "３", "B", "0은 글자가 아니어서")
	predictByKeys(computer, "a", "1", "a", "1")
	computer.Click("lesson-next")
	wantUntried(computer, "bug-input")
	tryInput(computer, "7")
	computer.Click("lesson-next")
	wantUntried(computer, "try")
	tryChallenge(computer, "7", "Solved.")
	computer.Click("lesson-next")
	computer.Wait("code-ready")
	if given := programIn(computer); strings.Contains(given, "<= 26") {
		t.Errorf("the student is given the teacher's program:\n%s", given)
	}
	checkProgram(t, computer, program)
	computer.Click("lesson-next")
	computer.WaitText("lesson-progress", "Nothing is left but to hand in")
	computer.Click("include-program")
	first := handIn(computer, "김하늘")

	begin(computer, "new-student", "2", "A", "=1+1")
	early := finish(computer, "02")

	begin(computer, "new-student", "2", "B", "Jun 7")
	computer.Click("lesson-next")
	wantUntried(computer, "bug-input")
	computer.Click("lesson-next")
	wantUntried(computer, "try")
	tryChallenge(computer, "41", "not 6")
	namesake := finish(computer, "김하늘")

	computer.Open(lesson).WaitContains("continue-2", "Continue as 02")
	computer.Click("continue-2")
	computer.Click("lesson-next")
	predictByKeys(computer, "a", "1")
	computer.Press("c") // as if the 0 were a letter
	predictByKeys(computer, "a", "1")
	late := finish(computer, "02")

	phone := newTab(t).Viewport(390, 664)
	begin(phone, "lesson-start", "2", "B", "No idea")
	finish(phone, "@10")
	_, file := phone.Downloaded("hand-in-file")

	// The browser in which the teacher marks has never seen the lesson.
	marking := open(t, first)
	marking.WaitText("results-title", "금요일 <3 · 2-3")
	marking.Type("results-input", "[02] [오후 2:10] "+late+"입니다.\n[민수] "+first[:len(first)-20]+"\n("+early+")\n"+first+"\n"+namesake)
	marking.Click("results-add")
	marking.WaitText("results-report", "Added 3 hand-ins. 1 was here already.")
	marking.WaitContains("error", "Line 2 ([민수]): The link is cut short")
	marking.Upload("results-file", tempFile(t, "10.txt", file))
	marking.WaitText("results-report", "Added 1 hand-in.")
	marking.Click("results-apart")
	marking.Click("results-roster")
	marking.Type("roster-input", "2\n10\n김하늘\n김하늘\n이민수")
	marking.Click("roster-save")
	marking.Reload()
	marking.WaitText("results-count", "4 students, 5 hand-ins")
	marking.WaitText("results-attendance", "Missing, 1 of 5 on the roster: 이민수")
	marking.WaitContains("results-mistake", "Stop 2: answered “2”3 of 4 students")
	wantTable(t, marking,
		"Students right|1 of 4|3 of 4||1 of 4|1 of 4|1 of 4|1 of 4",
		"02 hand-in 2|✗ 2|✗ A|Read|✗ 3/4|not tried|not tried|not tried",
		"02 hand-in 1, not counted|✗ 2|✗ A|Read|not tried|not tried|not tried|not tried",
		"@10|✗ 2|✓ B|Read|not tried|not tried|not tried|not tried",
		"김하늘 (1)|✓ 3|✓ B|Read|✓ 4/4|✓ solved|✓ solved|✓ passed",
		"김하늘 (2)|✗ 2|✓ B|Read|not tried|not tried|unfinished|not tried",
	)
	editorName := pages.Site().RouteAt("decode/").ViewIn(link.Of("view", "code")).Name.EN
	const untried = "|not tried||"
	wantCSV(t, marking, started,
		"Number or nickname|Class|Hand-in|Last changed|Counted|2. How many words?|2. right|2. asked|3. Which is a letter?|3. right|3. asked|4. Why?|"+
			"5. Predict · 10|5. right|5. asked|6. Bugs · program 1|6. right|6. asked|7. Challenges · level 1, puzzle 1|7. right|7. asked|"+
			"8. "+editorName+"|8. right|8. asked|Mistakes|Program",
		"02\t|2-3\t|1|today|0|2|0|1|A. 01|0|1|'=1+1"+untried+untried+untried+untried+"||",
		"02\t|2-3\t|2|today|1|2|0|1|A. 01|0|1|'=1+1|done|3|4"+untried+untried+untried+"|5: Counts a 0 on its own as a letter|",
		"'@10|2-3\t|1|today|1|2|0|1|B. 10|1|1|No idea"+untried+untried+untried+untried+"||",
		"김하늘|2-3\t|1|today|1|3|1|1|B. 10|1|1|0은 글자가 아니어서|done|4|4|solved|1|1|solved|1|1|passed|1|1||"+program,
		"김하늘|2-3\t|1|today|1|2|0|1|B. 10|1|1|Jun 7\t"+untried+untried+"|unfinished|0|1"+untried+"||",
		"이민수|2-3\t|missing"+strings.Repeat("|", 23),
	)
	checkAccess(t, marking, phone)

	marking.Front().Click("results-stop-4")
	marking.WaitContains("results-answers", "0은 글자가 아니어서")
	marking.Click("close")
	marking.Click("results-hide")
	marking.WaitFor(`!document.body.textContent.includes("김하늘")`)
	marking.DoubleClick("results-delete")
	marking.WaitGone("results-row")
	marking.Click("results-undo")
	marking.WaitContains("results-count", "4 students")
	marking.Click(".results-common li:has(.results-view) button")
	marking.Wait(".page[data-mode=present] [data-puzzle='decode/']")

	// The author's browser has the whole lesson, so it can present a question again.
	computer.Front().Go(late).Click("add-own-result")
	computer.Click("results-present-1")
	computer.WaitText("lesson-prompt", "How many words?")
}

// wantCSV writes a time as "today" if it lies between the test's start and now.
func wantCSV(t *testing.T, tab *chrome.Tab, started time.Time, want ...string) {
	name, content := tab.Downloaded("results-csv")
	text, marked := strings.CutPrefix(string(content), "\ufeff")
	rows, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	if err != nil || !marked || name != "금요일-3-2-3.csv" {
		t.Fatalf("%s, %v:\n%q", name, err, content)
	}
	var got []string
	for _, row := range rows {
		if at, err := time.ParseInLocation("2006-01-02 15:04\t", row[3], time.Local); err == nil && !at.Before(started) && at.Before(time.Now()) {
			row[3] = "today"
		}
		got = append(got, strings.Join(row, "|"))
	}
	if !slices.Equal(got, want) {
		t.Errorf("the CSV is\n%s", strings.Join(got, "\n"))
	}
}
