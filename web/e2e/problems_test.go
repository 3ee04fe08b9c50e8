package e2e

import (
	"archive/zip"
	"bytes"
	"flag"
	"html"
	"os"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/problems"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/views/editor"
	"github.com/digitlab/digitlab/web/chrome"
)

var allProblems = flag.Bool("problems", false, "judge every shipped problem in the page, and not only remainder")

// rightProgram returns the section right.py or right.cpp of a problem's test file.
func rightProgram(t *testing.T, id, name string) string {
	t.Helper()
	sections, err := os.ReadFile("../../app/problems/testdata/" + id + ".txt")
	if err != nil {
		t.Fatal(err)
	}
	_, source, _ := strings.Cut(string(sections), "-- "+name+" --\n")
	source, _, _ = strings.Cut(source, "\n-- ")
	return source + "\n"
}

func wantAccessible(t *testing.T, tab *chrome.Tab) {
	t.Helper()
	for _, violation := range chrome.Eval[[]string](tab, axeViolations) {
		t.Errorf("%.60s: %s", tab.URL(), violation)
	}
}

// countRuns makes window.sandboxRuns count what the page asks the sandbox to run.
const countRuns = `{
	window.sandboxRuns = 0;
	const post = MessagePort.prototype.postMessage;
	MessagePort.prototype.postMessage = function (message, ...rest) {
		if (message?.source) sandboxRuns++;
		return post.call(this, message, ...rest);
	};
}`

func TestProblemsOpenWithoutPython(t *testing.T) {
	needPython(t)
	page := string(built["problems/index.html"])
	for _, p := range problems.Shipped() {
		for _, lang := range []say.Lang{say.EN, say.KO} {
			if words := p.Statement.In(lang); !strings.Contains(html.UnescapeString(page), words[strings.LastIndex(words, "\n")+1:]) {
				t.Errorf("the prerendered page lacks the statement of %s in %s", p.ID, lang)
			}
		}
	}
	fetched := func(part string) string {
		return `performance.getEntriesByType("resource").some(file => file.name.includes("assets/` + part + `"))`
	}
	tab := newTab(t).BeforeLoad(axeScript(t)).Open("")
	tab.WaitFor("!" + fetched("problems."))
	tab.Go("problems/").Wait("problem-period")
	tab.WaitFor(fetched("problems.") + " && !" + fetched("python."))
	wantAccessible(t, tab)
	tab.Click("problem-stairs")
	tab.Click(".problem-brief summary")
	tab.WaitFor(fetched("editor."))
	if tab.Settle(); tab.Count("code-loading")+tab.Count("code-ready") > 0 || chrome.Eval[bool](tab, fetched("python.")) {
		t.Error("reading a statement loads Python")
	}
	tab.Focus("code-editor")
	tab.Wait("code-ready")
	tab.Go("problems/#id=nothing").WaitContains("error", "names no problem")
	tab.Go("problems/#own=1.eJwL").WaitContains("error", "damaged or cut short")
	tab.Go("problems/#own="+editor.Pack(strings.Repeat("x", 1<<20))).WaitContains("error", "at most 16 KB")
}

func TestProblemFromAWrongAnswerToATickAndTheNext(t *testing.T) {
	needPython(t)
	tab := newTab(t).BeforeLoad(axeScript(t)).Open("problems/")
	tab.Click("problem-paths")
	tab.Focus("code-editor")
	tab.Wait("code-ready")
	wantAccessible(t, tab)
	right := rightProgram(t, "paths", "right.py")
	// No test is as small as the least grid on which this fails.
	if verdict := checkProgram(t, tab, strings.Replace(right, "(input())", "(input()[:7])", 1)); verdict != "wrong" || tab.Count("problem-solved") > 0 {
		t.Fatalf("a wrong program is %s, with %d ticks", verdict, tab.Count("problem-solved"))
	}
	if input := strings.TrimSpace(tab.Attr("code-verdict", "data-input")); input != "1 8\n........" {
		t.Errorf("the failing input is %q", input)
	}
	if verdict := checkProgram(t, tab, right); verdict != "passed" {
		t.Fatalf("a right program is %s", verdict)
	}
	name, data := tab.Downloaded("problem-zip")
	if archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data))); name != "paths-tests.zip" || err != nil || len(archive.File) < 80 {
		t.Errorf("%s: %v", name, err)
	}
	tab.Click("next-problem")
	tab.WaitLink("problems/#id=coins")
	wantProgram(tab, "")
	tab.Go("problems/").Reload()
	tab.WaitFor(`[...document.querySelectorAll("li:has([data-testid=problem-solved]) a")].map(a => a.dataset.testid) == "problem-paths"`)
}

func TestProblemsPassARightProgramInPythonAndCpp(t *testing.T) {
	needPython(t)
	tab := open(t, "problems/")
	for _, p := range problems.Shipped() {
		if p.ID != "remainder" && !*allProblems {
			continue
		}
		tab.Go("problems/#id=" + p.ID)
		for _, name := range []string{"right.py", "right.cpp"} {
			source := rightProgram(t, p.ID, name)
			tab.Upload("code-file", tempFile(t, name, []byte(source)))
			wantProgram(tab, source)
			tab.Click("code-check")
			if verdict := tab.Attr("code-verdict", "data-verdict"); verdict != "passed" {
				t.Errorf("%s of %s is %s", name, p.ID, verdict)
			}
		}
	}
}

func TestProblemsSolutionIsDrawnOnATypedInput(t *testing.T) {
	needPython(t)
	tab := open(t, "problems/#id=stairs")
	tab.Click("problem-watch")
	tab.Wait("player")
	tab.Type("code-input", "91")
	tab.Click("code-step")
	tab.WaitText("error", "n is a whole number from 1 to 90.")
	tab.Type("code-input", "7")
	tab.Click("code-step")
	tab.Click("last")
	tab.WaitAttr("trace-write", "data-cell", "dp[7]")
	tab.WaitContains("trace-write", "21")
	tab.Click("trace-quiz")
	tab.Wait("trace-question")
}

func TestProblemsFollowAPassedProgramAndAFinishedChallenge(t *testing.T) {
	tab := openEditor(t, "decode/#view=code")
	checkProgram(t, tab, rightDecode)
	tab.WaitContains("next-problem", "Next problem") // It leads to the list until the problems have loaded.
	tab.Click("next-problem")
	tab.WaitLink("problems/#id=stairs")
	tab.Go("repunit/#view=challenges").Click("hint")
	tab.WaitGone("next-problem")
	tab.Click("show-solution")
	tab.Click("next-problem")
	tab.WaitLink("problems/#id=period")
}

func TestProblemOfATeacherGoesThroughALessonToResults(t *testing.T) {
	needPython(t)
	teacher := newTab(t).BeforeLoad(axeScript(t)).Open("problems/")
	teacher.Click("problem-write")
	template := teacher.WaitValue(editorText, "the template", func(text string) bool { return strings.Contains(text, "[solution]") })
	const title = "<b>Ones</b> {0}"
	file := strings.Replace(template, "No two ones together", title, 1)
	for broken, want := range map[string]string{
		strings.Replace(file, "dp[1] = 2", "dp[2] = 2", 1): "crashes on the input “1”. Line 36: IndexError",
		file + "import random\nprint(random.random())\n":   "two answers",
		file + "while n == 80:\n    pass\n":                "too slow. Time ran out on the input “80”",
	} {
		loadProgram(t, teacher, broken)
		teacher.Click("problem-check")
		teacher.WaitContains("error", want)
		if wantProgram(teacher, broken); teacher.Count("problem-link") > 0 {
			t.Errorf("a problem that %s can be sent", want)
		}
	}
	loadProgram(t, teacher, file)
	teacher.Click("problem-check")
	teacher.Wait("problem-ready")
	wantAccessible(t, teacher)
	link := teacher.Copied("problem-link")
	_, saved := teacher.Downloaded("problem-save")
	teacher.Click("problem-open")
	teacher.Click("add-to-lesson")
	teacher.Click("open-draft")
	teacher.Click("draft-open")
	lessonLink := teacher.Copied("copy-scan-url")

	student := newTab(t).BeforeLoad(countRuns).Open("problems/")
	student.Upload("problem-file", tempFile(t, "problem.py", saved))
	student.Focus("code-editor")
	student.Wait("code-ready")
	if student.URL() != link {
		t.Errorf("the file opens %s, and the link is %s", student.URL(), link)
	}
	student.WaitFor(`document.querySelector("h1").textContent === ` + chrome.Quote(title))
	student.Click("problem-watch")
	student.Wait("trace-draw")
	student.Go(lessonLink).Click("lesson-start")
	student.Click(".problem-brief summary")
	student.Focus("code-editor")
	student.Wait("code-ready")
	if runs := chrome.Eval[int](student, "sandboxRuns"); runs != 0 || student.Count("problem-watch") > 0 {
		t.Errorf("before anyone asked there were %d runs, and %d links to the solution", runs, student.Count("problem-watch"))
	}
	checkProgram(t, student, "a, b = 1, 2\nfor _ in range(int(input())):\n    a, b = b, a + b\nprint(a)\n")
	student.WaitFor("sandboxRuns > 0")
	student.Click("lesson-next")

	teacher.Go(handIn(student, "민준")).WaitContains("results-row", "민준")
	teacher.WaitContains("results-row", "passed")
	teacher.WaitContains("results-row", "hint")
	_, table := teacher.Downloaded("results-csv")
	if !strings.Contains(string(table), title) {
		t.Errorf("the CSV does not name the problem:\n%s", table)
	}
}

// holdRuns keeps back what the page asks of the sandbox, until release() is called.
const holdRuns = `{
	const post = MessagePort.prototype.postMessage;
	window.held = [];
	MessagePort.prototype.postMessage = function (message, ...rest) {
		if (message?.source) held.push(() => post.call(this, message)); else post.call(this, message, ...rest);
	};
	window.release = () => {
		MessagePort.prototype.postMessage = post;
		window.python = document.querySelector("iframe");
		held.forEach(send => send());
		return held.length;
	};
}`

func TestProblemsOwnWorkOutlastsACheckAndAnEdit(t *testing.T) {
	needPython(t)
	tab := open(t, "problems/#id=stairs")
	tab.Do(holdRuns)
	loadProgram(t, tab, rightProgram(t, "stairs", "right.py"))
	tab.WaitFor("held.length > 0")
	tab.Click("code-check")
	tab.Wait("code-running")
	asked := chrome.Eval[int](tab, "release()")
	if tab.WaitAttr("code-verdict", "data-verdict", "passed"); asked != 1 || !chrome.Eval[bool](tab, "python.isConnected") {
		t.Errorf("Check did not wait for the tests that were being made: %d requests", asked)
	}

	tab.Wait("code-table")
	tab.Do(holdRuns)
	tab.Click("problem-zip")
	loadProgram(t, tab, "print(1)\n")
	if tab.Settle(); tab.Count("code-running") == 0 {
		t.Error("an edit ended the making of the zip")
	}
}
