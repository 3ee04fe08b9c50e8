package classroom_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/classroom/handin"
	"github.com/digitlab/digitlab/app/classroom/lesson"
	"github.com/digitlab/digitlab/app/classroom/plans"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/pages"
	"github.com/digitlab/digitlab/app/record"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/store"
)

func emptyBrowser(t *testing.T) store.Memory {
	memory := store.Memory{}
	useStorage(t, memory)
	return memory
}

func viewStop(address string) lesson.Stop {
	path, fragment, _ := strings.Cut(address, "#")
	return lesson.Stop{Path: path, State: link.Parse(fragment)}
}

// The repunit program number 4 goes wrong on 23 and on 29.
const bugTask = "repunit/#view=bugs&bug=4"

func TestStudentsAtOneComputerKeepTheirOwnWork(t *testing.T) {
	emptyBrowser(t)
	kim := openTab(t, "classroom/#lesson=dp").hides("new-student", "Teacher's notes", "Edit a copy").click("lesson-start")
	first := kim.submit("question-field", "4711").toLastScreen().handIn("Kim")

	for _, address := range []string{"classroom/#lesson=dp", "classroom/#lesson=dp&stop=1&view=stop", "classroom/#lesson=dp&view=hand-in"} {
		openTab(t, address).shows("Continue as", "Kim").hides("4711").click("new-student").hides("4711", "Kim").shows("question-answer")
	}
	openTab(t, "decode/#code=21012&view=predict&lesson=dp&stop=6").shows("new-student").hides(`"guess"`, `"answer"`, "predict-panel").click("new-student").shows("predict-panel")

	second := openTab(t, "classroom/#lesson=dp").click("new-student").submit("question-field", "6").toLastScreen().handIn("Kim")
	if first.Attempt == second.Attempt || first.At(1).Given != "4711" || second.At(1).Mark() != handin.Correct {
		t.Errorf("they handed in\n%s\nand\n%s", first, second)
	}
	var again []string
	for _, hook := range []string{"lesson-start", "continue-2"} {
		again = append(again, openTab(t, "classroom/#lesson=dp&view=hand-in").click(hook).handIn("Kim").String())
	}
	if both := strings.Join(again, ""); !strings.Contains(both, first.String()) || !strings.Contains(both, second.String()) {
		t.Errorf("continued, they hand in\n%s", both)
	}
}

func TestPracticeLessonsAndStopsAreKeptApart(t *testing.T) {
	memory := emptyBrowser(t)
	openTab(t, bugTask).write("bug-input", "23").click("bug-run")
	practice := maps.Clone(memory)
	twice := "classroom/#lesson=" + pack(t, viewStop(bugTask), viewStop(bugTask))
	if h := openTab(t, twice).click("lesson-start", "lesson-next", "lesson-next").handIn("a"); len(practice) == 0 || len(h.Answers) != 0 {
		t.Errorf("after the practice %v, the lesson holds %s", practice, h)
	}
	h := openTab(t, twice).click("new-student").write("bug-input", "29").click("bug-run").click("lesson-next", "lesson-next").handIn("b")
	if len(h.Answers) != 1 || h.At(1).Mark() != handin.Correct {
		t.Errorf("with one stop solved, the lesson holds %s", h)
	}
	if h := openTab(t, "classroom/#lesson="+pack(t, viewStop(bugTask))).click("lesson-start", "lesson-next").handIn("c"); len(h.Answers) != 0 {
		t.Errorf("another lesson holds %s", h)
	}
	maps.DeleteFunc(memory, func(key, _ string) bool { return strings.HasPrefix(key, string(store.Work)) })
	if !maps.Equal(memory, practice) {
		t.Errorf("the lessons changed the practice to %v", memory)
	}
}

func TestOpeningAnyStopWritesNothingAndIsThatStop(t *testing.T) {
	memory := emptyBrowser(t)
	lessons := map[string]lesson.Lesson{}
	for _, plan := range plans.Editions {
		lessons[plan.ID] = plan.Lesson(say.EN)
	}
	for _, route := range pages.All() {
		var l lesson.Lesson
		for _, view := range route.Views {
			l.Stops = append(l.Stops, lesson.Stop{Path: route.Path, State: link.Of("view", view.Key, view.Mark[0], view.Mark[1])})
		}
		if l.Stops != nil {
			lessons[pack(t, l.Stops...)] = l
		}
	}
	for name, l := range lessons {
		student := openTab(t, "classroom/#lesson="+name).click("lesson-start")
		for range l.Stops {
			student.hides("lesson-return").click("lesson-next")
		}
		if student.shows("lesson-end"); len(memory) != 0 {
			t.Fatalf("walking through %.20s stored %v", name, memory)
		}
	}
}

func TestPresentAndPreviewKeepNothing(t *testing.T) {
	memory := emptyBrowser(t)
	teacher := openTab(t, "classroom/#lesson=dp&view=teach")
	var seen [2]string
	for class := range seen {
		teacher.goTo("classroom/#lesson=dp&view=teach").click("lesson-present", "lesson-start")
		seen[class] = teacher.markup()
		teacher.click("question-reveal").shows("BEAAD").click("lesson-next", "lesson-next")
		seen[class] += teacher.markup()
		teacher.click("rule-show", "leave-present")
	}
	if seen[0] != seen[1] {
		t.Error("the second class does not see what the first one saw")
	}
	teacher.goTo("classroom/#lesson=dp&view=teach").click("lesson-preview", "lesson-start").submit("question-field", "6").shows("Right.", "preview-end")
	teacher.click("lesson-next", "lesson-next", "rule-show").toLastScreen().handIn("me")
	teacher.click("preview-end", "lesson-preview", "lesson-start").shows("question-answer")

	// What the class tried is still in the link when Present ends.
	openTab(t, bugTask+"&stop=1&present=1&lesson="+pack(t, viewStop(bugTask))).write("bug-input", "23").click("bug-run").click("leave-present").hides(">23</textarea>").shows("bug-input")
	if len(memory) != 0 {
		t.Errorf("stored %v", memory)
	}
}

func TestWhatIsTypedIsHandedIn(t *testing.T) {
	emptyBrowser(t)
	ask := func(form lesson.AnswerType, right string) lesson.Stop {
		return lesson.Stop{Prompt: "?", Question: lesson.Question{Type: form, Right: right, Choices: []string{"x", "y"}}}
	}
	student := openTab(t, "classroom/#lesson="+pack(t, ask(lesson.Number, "6"), ask(lesson.Choice, "B"), ask(lesson.Free, ""), ask(lesson.Number, "1"), viewStop(bugTask)))
	student.click("lesson-start").write("question-field", "six").click("lesson-next").shows("1 / 5", "in digits")
	student.write("question-field", "6").click("lesson-next", "choice-A", "lesson-next").write("question-field", "because")
	student.click("lesson-count", "go-stop-4").write("question-field", "one").click("lesson-count", "go-stop-5")
	student.write("bug-input", "23").click("lesson-next").shows("5 / 5", "not checked yet").click("lesson-next")
	student.submit("student-name", "Kim").shows("at stop 4").hides("hand-in-link")
	h := student.click("go-stop-4").write("question-field", "1").toLastScreen().handIn("Kim")
	for stop, want := range map[int]handin.Mark{1: handin.Correct, 2: handin.Incorrect, 3: handin.Unmarked, 4: handin.Correct} {
		if h.At(stop).Mark() != want {
			t.Errorf("stop %d is handed in as %+v", stop, h.At(stop))
		}
	}
}

func TestRightAnswersAreHeldBackUntilHandIn(t *testing.T) {
	emptyBrowser(t)
	openTab(t, "classroom/#lesson=dp&view=teach").click("lesson-hold").shows("#hold=1&lesson=dp")
	var screens []string
	for _, choice := range []string{"C", "A"} {
		emptyBrowser(t)
		student := openTab(t, "classroom/#hold=1&lesson=dp&stop=5&view=stop")
		picture := func() string {
			_, after, _ := strings.Cut(student.markup(), "question-picture")
			before, _, _ := strings.Cut(after, "question-form")
			return before
		}
		screens = append(screens, picture())
		student.click("choice-"+choice).send("question-answer", "submit", "")
		if student.shows("once you hand in").hides("correct", "10 is J"); picture() != screens[0] {
			t.Error("the picture moves on")
		}
		if h := student.toLastScreen().hides("✓", "✗").handIn("Kim"); h.At(5).Asked != 1 {
			t.Errorf("the hand-in is not marked: %s", h)
		}
		student.click("go-stop-5").shows("10 is J")
	}
}

func TestClearedWorkIsNotWrittenBack(t *testing.T) {
	memory := emptyBrowser(t)
	student := openTab(t, "classroom/#lesson="+pack(t, viewStop(bugTask))).click("lesson-start").write("bug-input", "23").click("bug-run")
	if len(memory) == 0 {
		t.Fatal("nothing was stored")
	}
	store.Root.Clear()
	student.Refresh()
	if student.click("lesson-next", "lesson-back"); len(memory) != 0 {
		t.Errorf("stored again: %v", memory)
	}
}

// Another tab hears of Clear everything a key at a time.
func TestWorkIsNotWrittenBackHalfwayThroughAClearing(t *testing.T) {
	memory := emptyBrowser(t)
	student := openTab(t, "classroom/#lesson="+pack(t, viewStop(bugTask))).click("lesson-start").write("bug-input", "23").click("bug-run")
	for _, key := range store.Root.Keys() {
		delete(memory, string(key))
		store.Follow(student.Refresh)
	}
	if student.Refresh(); len(memory) != 0 {
		t.Errorf("stored again: %v", memory)
	}
}

func TestAStudentsOwnLinkIsNoReceipt(t *testing.T) {
	memory := emptyBrowser(t)
	student := openTab(t, "classroom/#lesson=dp&view=hand-in")
	packed, _ := student.handIn("Kim").Pack()
	student.shows("Not sent yet")
	before := maps.Clone(memory)
	own := openTab(t, "classroom/#result="+packed).shows("Not sent yet").hides("results-row")
	if !maps.Equal(memory, before) {
		t.Errorf("opening it stored %v", memory)
	}
	own.click("add-own-result").shows("results-row")
	emptyBrowser(t)
	openTab(t, "classroom/#result="+packed).shows("results-row").hides("Not sent yet")
}

func TestWorkOfAnEarlierReleaseGoesOnInItsOwnEdition(t *testing.T) {
	useStorage(t, store.Memory{string(store.Work): "1.work dp-2 \"\" Kim 5\nat 1 1 1 done\ngave 5\ntyped 11 because"})
	h := openTab(t, "classroom/#lesson=dp").click("lesson-start").shows("2126", "Right.").toLastScreen().handIn("Kim")
	if h.Lesson != "dp-2" || h.Attempt == "" || h.At(1).Given != "5" || h.At(11).Given != "because" {
		t.Errorf("handed in %s", h)
	}
}

func TestWorkOfAnEarlierReleaseTakesNoPracticeAtAStopThatItLeftUntried(t *testing.T) {
	emptyBrowser(t)
	const otherTask = "repunit/#view=bugs&bug=1"
	openTab(t, bugTask).write("bug-input", "23").click("bug-run")
	openTab(t, otherTask).write("bug-input", "7").click("bug-run")
	l := lesson.Lesson{Stops: []lesson.Stop{viewStop(bugTask), viewStop(otherTask)}}
	store.Work.Save("1.work " + l.ID() + " a Kim 5\nat 1 0 1 begun")
	student := openTab(t, "classroom/#lesson="+pack(t, l.Stops...)).click("lesson-start", "lesson-next")
	if h := student.click("lesson-next").handIn("Kim"); h.At(1).Mark() != handin.Correct || h.At(2).Mark() != handin.Untried {
		t.Errorf("handed in %s", h)
	}
}

func TestResultsPresentAQuestionInTheEditionThatWasAnswered(t *testing.T) {
	emptyBrowser(t)
	packed, _ := handin.HandIn{Work: handin.Work{Lesson: "dp-2", Name: "Kim", Answers: []handin.Answer{{Stop: 1, Given: "4", Asked: 1, Done: true}}}}.Pack()
	openTab(t, "classroom/#result="+packed).click("results-present-1").shows("written 2126?")
}

func TestTheBombsFirstQuestionDoesNotPrintTheRule(t *testing.T) {
	emptyBrowser(t)
	const rule = "r × 10"
	openTab(t, "bomb/#step=1").shows(rule)
	openTab(t, "classroom/#lesson=bomb").click("lesson-start").hides(rule).click("choice-B").send("question-answer", "submit", "")
	openTab(t, "classroom/#lesson=bomb").click("lesson-start").shows("Right.").hides(rule)
}

func TestAnOutlineNamesEveryStopAsTheLessonDoes(t *testing.T) {
	eachPlan(func(plan *plans.Plan, l lesson.Lesson, _ say.Lang) {
		for i, stop := range l.Stops {
			if got, want := lookUp(l.Outline(lesson.LongestHeading)).Stops[i].Name(), lookUp(l).Stops[i].Name(); stop.IsView() && got != want {
				t.Errorf("%s %d is %q, want %q", plan.Name, i+1, got, want)
			}
		}
	})
}

func TestMovingOnAsksAboutAnUncheckedAnswerInAView(t *testing.T) {
	for address, field := range map[string]string{"repunit/#n=13&view=predict": "guess", "repunit/#view=challenges&level=1&seed=1": "try", bugTask: "bug-input"} {
		emptyBrowser(t)
		student := openTab(t, "classroom/#lesson="+pack(t, viewStop(address))).click("lesson-start")
		student.write(field, "3").click("lesson-next").shows("not checked yet").hides("lesson-end").click("lesson-next").shows("lesson-end")
	}
}

func TestTheListOfStopsAsksAboutAnUncheckedAnswerToo(t *testing.T) {
	emptyBrowser(t)
	student := openTab(t, "classroom/#lesson="+pack(t, viewStop(bugTask))).click("lesson-start").write("bug-input", "29")
	student.click("lesson-count", "go-hand-in").shows("not checked yet").hides("lesson-end").click("go-hand-in").shows("lesson-end")
}

func TestMovingOnAsksAboutARuleThatWasNotRun(t *testing.T) {
	emptyBrowser(t)
	student := openTab(t, "classroom/#lesson="+pack(t, viewStop("bomb/#view=rule&stage=3"))).click("lesson-start")
	for blank := range 5 {
		student.write(fmt.Sprint("rule-blank-", blank), "0")
	}
	student.click("lesson-next").shows("not checked yet").hides("lesson-end")
}

func TestAHintIsHandedIn(t *testing.T) {
	emptyBrowser(t)
	student := openTab(t, "classroom/#lesson="+pack(t, viewStop(bugTask))).click("lesson-start", "bug-ask-hint")
	if h := student.write("bug-input", "23").click("bug-run", "lesson-next").shows("solved (hint)").handIn("Kim"); !h.At(1).Hinted {
		t.Errorf("handed in %s", h)
	}
}

// The hint is taken on a page that is not the link's stop, where the lesson notes nothing.
func TestAHintOutlastsAReload(t *testing.T) {
	for address, hint := range map[string]string{bugTask: "bug-ask-hint", "repunit/#n=13&view=predict": "hint"} {
		emptyBrowser(t)
		inLesson := address + "&lesson=" + pack(t, viewStop("bomb/#view=bugs"), viewStop(address))
		openTab(t, inLesson+"&stop=1").click("lesson-return", "bug-ask-hint").goTo(inLesson + "&stop=1").click(hint)
		if h := openTab(t, inLesson+"&stop=2").click("lesson-start").toLastScreen().handIn("Kim"); !h.At(2).Hinted {
			t.Errorf("%s is handed in as %s", address, h)
		}
		if h := openTab(t, inLesson+"&stop=2").click("new-student").toLastScreen().handIn("Lee"); len(h.Answers) != 0 {
			t.Errorf("the next student hands in %s", h)
		}
	}
}

func TestMovingOnDoesNotAskAboutAnAnswerThatWasChecked(t *testing.T) {
	for address, field := range map[string]string{"repunit/#n=13&view=predict": "guess", "repunit/#view=challenges&level=1&seed=1": "try"} {
		for _, typed := range []string{"1,009", " 1009", "１００９"} {
			emptyBrowser(t)
			student := openTab(t, "classroom/#lesson="+pack(t, viewStop(address))).click("lesson-start")
			student.submit(field, typed).click("lesson-next").shows("lesson-end")
		}
	}
}

func TestALongProgramIsHandedInWholeWithAWarning(t *testing.T) {
	emptyBrowser(t)
	work, random := handin.Work{Lesson: "dp-3", Attempt: "a"}, rand.New(rand.NewPCG(1, 2))
	program := ""
	for len(program) < 18<<10 {
		program += "x = " + say.N(random.Uint32()) + "\n"
	}
	store.Work.Save("1." + work.With(handin.Answer{Stop: 12, Verdict: "wrong", Program: program}).String())
	student := openTab(t, "classroom/#lesson=dp&view=hand-in").click("lesson-start", "include-program")
	if student.handIn("Kim").At(12).Program != program {
		t.Error("the program is not in the hand-in")
	}
	student.shows("Send the file instead")
}

func TestResultsNameATeachersProblemByItsTitle(t *testing.T) {
	emptyBrowser(t)
	problem, err := os.ReadFile("../problems/files/stairs.py")
	if err != nil {
		t.Fatal(err)
	}
	own := "1." + record.Pack(strings.Replace(string(problem), "[title] ", "[title] Our ", 1))
	packed, _ := openTab(t, "classroom/#view=hand-in&lesson="+pack(t, viewStop("problems/#own="+own))).handIn("Kim").Pack()
	emptyBrowser(t)
	openTab(t, "classroom/#result="+packed).shows("results-row", " · Our ")
}
