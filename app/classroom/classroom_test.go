package classroom_test

import (
	"html"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/classroom/handin"
	"github.com/digitlab/digitlab/app/classroom/lesson"
	"github.com/digitlab/digitlab/app/classroom/plans"
	"github.com/digitlab/digitlab/app/classroom/stops"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/pages"
	"github.com/digitlab/digitlab/app/qrcode"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/store"
)

func render(address string, lang say.Lang) string {
	path, fragment, _ := strings.Cut(address, "#")
	return pages.Render(path, link.ParseSent(fragment), lang)
}

func lookUp(l lesson.Lesson) stops.Lesson {
	return stops.Of(lab.NewPage(pages.Site(), stops.Path, link.State{}, say.EN), l)
}

func renderStop(name string, l lesson.Lesson, position int, lang say.Lang) string {
	path, state := lookUp(l).Address(name, position)
	return pages.Render(path, state, lang)
}

func pack(t *testing.T, all ...lesson.Stop) string {
	t.Helper()
	packed, err := lesson.Lesson{Stops: all}.Pack()
	if err != nil {
		t.Fatal(err)
	}
	return packed
}

func useStorage(t *testing.T, memory store.Memory) {
	store.Use(memory)
	t.Cleanup(func() { store.Use(store.Memory{}) })
}

func eachPlan(visit func(plan *plans.Plan, l lesson.Lesson, lang say.Lang)) {
	for _, plan := range plans.All {
		for _, lang := range []say.Lang{say.EN, say.KO} {
			visit(plan, plan.Lesson(lang), lang)
		}
	}
}

func TestReadyMadeLessonsOpenAtEveryStop(t *testing.T) {
	eachPlan(func(plan *plans.Plan, l lesson.Lesson, lang say.Lang) {
		notes := render("classroom/#view=notes&lesson="+plan.Name, lang)
		for i, stop := range l.Stops {
			page := renderStop(plan.Name, l, i+1, lang)
			if strings.Contains(page, `class="bad-link `) || !strings.Contains(page, html.EscapeString(stop.Prompt)) {
				t.Errorf("%s %d has an error, or no prompt", plan.Name, i+1)
			}
			if note := html.EscapeString(stop.Notes); strings.Contains(page, note) || !strings.Contains(notes, note) {
				t.Errorf("%s %d has its notes in the wrong place", plan.Name, i+1)
			}
		}
	})
}

var (
	markup     = regexp.MustCompile(`<[^>]*?(?:aria-label="([^"]*)"[^>]*)?>`)
	stopsCount = regexp.MustCompile(`\d+ / \d+`)
	word       = regexp.MustCompile(`[\w!]+`)
)

// wordsOf returns all that a page shows or says to a screen reader, but for which stop it is.
func wordsOf(page string) []string {
	return word.FindAllString(stopsCount.ReplaceAllString(html.UnescapeString(markup.ReplaceAllString(page, " $1 ")), ""), -1)
}

func TestNoQuestionsScreenHoldsItsAnswer(t *testing.T) {
	asked := 0
	eachPlan(func(plan *plans.Plan, l lesson.Lesson, lang say.Lang) {
		for i, stop := range l.Stops {
			if !stop.Asks() {
				continue
			}
			asked++
			right, page := lookUp(l).Stops[i].Right(), renderStop(plan.Name, l, i+1, lang)
			if (right == "") != (stop.Question.Type == lesson.Free) {
				t.Errorf("%s %d has the right answer %q", plan.Name, i+1, right)
			}
			if stop.Question.Type == lesson.Number && slices.Contains(wordsOf(page), right) {
				t.Errorf("%s %d shows its answer, %s", plan.Name, i+1, right)
			}
			if label := stop.Question.Label(right); stop.Question.Solver && label != "" && strings.Count(page, label) != strings.Count(stop.Prompt, label)+1 {
				t.Errorf("%s %d shows %s outside its prompt and choices", plan.Name, i+1, label)
			}
			// Whatever the right answer and its explanation are, the screen is the same.
			other := stop
			other.Question.Solver, other.Question.Right, other.Question.Why = false, "A", "Because."
			address := "classroom/#stop=1&view=stop&present=1&lesson="
			if render(address+pack(t, stop), lang) != render(address+pack(t, other), lang) {
				t.Errorf("%s %d is drawn differently for another answer", plan.Name, i+1)
			}
		}
	})
	useStorage(t, store.Memory{string(store.Work): "1.work dp-3 a b 1\nat 1 0 0 shown"})
	if asked != 40 || !slices.Contains(wordsOf(openTab(t, "classroom/#lesson=dp").click("lesson-start").markup()), "6") {
		t.Errorf("checked %d questions, or would not notice a revealed answer", asked)
	}
}

func TestTheLongestHandInOfAReadyMadeLessonFitsACode(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	hangul := func(length int) string { // random syllables, which no real sentence packs worse than
		var text strings.Builder
		for range length {
			text.WriteRune('가' + random.Int32N(11172))
		}
		return text.String()
	}
	eachPlan(func(plan *plans.Plan, l lesson.Lesson, _ say.Lang) {
		work := handin.Work{Lesson: plan.ID, Class: hangul(8), Name: hangul(handin.MaxName), Time: 1798200000}
		for i, stop := range lookUp(l).Stops {
			a := handin.Answer{Stop: i + 1, Done: true, Right: random.IntN(5), Asked: 5}
			switch {
			case stop.Question.Type == lesson.Free:
				a.Given = hangul(handin.MaxAnswer)
			case stop.Asks():
				a.Given = say.N(random.IntN(1000))
			case stop.HasResult():
				a.Verdict, a.Mistakes = "wrong", []string{"zero-first-pair", say.N(random.Uint64()), say.N(random.Uint32())}
			}
			work = work.With(a)
		}
		packed, err := handin.HandIn{Work: work}.Pack()
		if url := "https://a-teachers-name.github.io/digitlab/classroom/#result=" + packed; err != nil || len(url) > qrcode.MaxLength {
			t.Errorf("%s takes %d characters, %v", plan.Name, len(url), err)
		}
	})
}

func TestLinks(t *testing.T) {
	good := "lesson=" + pack(t, lesson.Stop{Path: "bomb/", Prompt: "<b>x</>"})
	handedIn, _ := handin.HandIn{Work: handin.Work{Lesson: "dp-1", Name: "<i>Kim", Answers: []handin.Answer{{Stop: 4, Given: "7"}}}}.Pack()
	cases := map[string]string{
		"classroom/#" + good:                             "Untitled lesson",
		"bomb/#stop=1&" + good:                           "<b>x</>",
		"classroom/#lesson=dp&stop=4":                    "Continue at stop 4",
		"classroom/#lesson=dp&stop=99999999999999999999": "still to do",
		"classroom/#lesson=dp&view=hand-in":              "still to do",
		"decode/#lesson=dp":                              "1 / 12",
		"decode/#lesson=dp&stop=99":                      "12 / 12",
		"decode/#lesson=dp&stop=-1":                      "stop=-1",
		// The first release's stop 2 was this page. The lesson opens there, with a way to today's stop 2.
		"decode/#code=25114&view=explore&part=readings&lesson=dp&stop=2": "Open stop 2",
		"decode/#code=11&view=predict&lesson=dp&stop=6":                  "Open stop 6",
		"classroom/#lesson=":                                     "ends before its lesson begins",
		"classroom/#lesson=greedy":                               "There is no lesson named",
		"classroom/#lesson=4.eJw":                                "newer Digitlab",
		"classroom/#" + good[:len(good)-9]:                       "cut short",
		"classroom/#lesson=" + pack(t):                           "cut short or damaged",
		"classroom/#lesson=" + pack(t, lesson.Stop{Path: "../"}): "cut short or damaged",
		"classroom/#result=" + handedIn:                          "Stop 4",
		"classroom/#result=" + handedIn[:20]:                     "cut short or damaged",
		"classroom/#result=":                                     "cut short or damaged",
		"classroom/#result=3.eJw":                                "newer Digitlab",
		"classroom/#view=editor&draft=7":                         "Your lessons",
	}
	for _, after := range []string{";", "…", "。", "”", "*", "~", "\u200b", "입니다", ").", "%EC%9E%85"} {
		cases["classroom/#"+good+after], cases["classroom/#result="+handedIn+after] = "Untitled lesson", "<i>Kim"
	}
	for address, want := range cases {
		if !strings.Contains(render(address, say.EN), html.EscapeString(want)) {
			t.Errorf("%s does not say %q", address, want)
		}
	}
}

func TestTheFirstReleasesDraftJoinsTheOthers(t *testing.T) {
	memory := store.Memory{string(store.Draft): "1.\"Old\"\ndecode/#code=10&step=2 \"Why?\""}
	useStorage(t, memory)
	openTab(t, "classroom/#view=editor").shows(`value="Old"`, "Why?").write("stop-notes", "Wait.")
	openTab(t, "classroom/#view=editor&draft=1").shows(`value="Old"`, "Why?", "Wait.")
	if memory[string(store.Draft)] != "" || len(memory) != 1 {
		t.Errorf("stored as %v", memory)
	}
}

func TestWhatCannotBeReadIsNotWrittenOver(t *testing.T) {
	handedIn, _ := handin.HandIn{Work: handin.Work{Lesson: "dp-2", Name: "Kim"}}.Pack()
	memory := store.Memory{string(store.Results): "9.later", string(store.Drafts): "9.later", string(store.Draft): `1."Old"`}
	useStorage(t, memory)
	page := render("classroom/#result="+handedIn, say.EN)
	if !strings.Contains(page, "Kim") || !strings.Contains(page, "left alone") || memory[string(store.Results)]+memory[string(store.Drafts)]+memory[string(store.Draft)] != `9.later9.later1."Old"` {
		t.Errorf("stored as %v", memory)
	}
}
