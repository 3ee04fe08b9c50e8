package table

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/trace"
	"github.com/digitlab/digitlab/app/trace/tracetest"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/drill"
	"github.com/digitlab/digitlab/app/widget"
)

type host struct {
	lab.Host
	narrow bool
}

func (h host) Narrow() bool           { return h.narrow }
func (host) State() link.State        { return link.State{} }
func (host) FocusSoon(string)         {}
func (host) Overlay() *widget.Overlay { return widget.NewOverlay(func() {}) }

func showing(t *testing.T, source, input string, narrow bool) *Widget {
	w := New(host{narrow: narrow})
	tr := tracetest.All(t, tracetest.Case{Source: source, Input: input + "\n"})[0].Trace()
	w.show(tr, opening(tr, 1))
	return w
}

func markup(w *Widget) string { return ui.HTML(ui.Div("", w.Draw(), w.DrawPlayer()), say.EN) }

var (
	tag      = regexp.MustCompile(`<[^>]*>`)
	cellName = regexp.MustCompile(`data-cell="([^"]*)"`)
)

func hooked(w *Widget, id string) (names []string) {
	for _, element := range tag.FindAllString(markup(w), -1) {
		if strings.Contains(element, `data-testid="`+id+`"`) {
			names = append(names, cellName.FindStringSubmatch(element)[1])
		}
	}
	slices.Sort(names)
	return names
}

func TestEveryStepOfEveryExampleHasItsHooksEvenOutOfSight(t *testing.T) {
	far := Example{Source: "dp = [1] * 99\nfor i in range(50, 99):\n    dp[i] = dp[i - 1] + dp[i - 50]"}
	for _, example := range append(Examples(), far) {
		for _, narrow := range []bool{false, true} {
			w, arrows := showing(t, example.Source, example.Input, narrow), 0
			for step := 1; step <= w.moment.Last(); step++ {
				w.goTo(step)
				var origins []string
				for _, o := range w.reason.Origins {
					origins, arrows = append(origins, o.Name), arrows+1
				}
				slices.Sort(origins)
				if write, read := hooked(w, "trace-write"), hooked(w, "trace-read"); !slices.Equal(write, []string{w.moment.Write.Name}) || !slices.Equal(read, origins) {
					t.Fatalf("%s, step %d: %v from %v", example.Name.EN, step, write, read)
				}
			}
			if arrows < 10 || w.trace.Result.Output == "" && example != far {
				t.Errorf("%s has %d arrows, and ends %+v", example.Name.EN, arrows, w.trace.Result)
			}
		}
	}
}

func TestAListOfTenIsDrawnWhole(t *testing.T) {
	w := showing(t, "dp = [1] * 10\ndp[1] = dp[0]", "", false)
	if cells := len(cellName.FindAllString(markup(w), -1)); cells != 10 {
		t.Errorf("%d cells are drawn", cells)
	}
}

func TestALongRowIsWholeAndReadableOnAPhone(t *testing.T) {
	row := strings.Repeat("* *", 13)
	w := showing(t, "rows = []\nfor _ in range(5):\n    rows.append(input())", strings.Repeat(row+"\n", 5), true)
	w.goTo(5)
	// A phone's picture is 356 px wide, and a value is 20 units high.
	if pixels := 20 * 356 / w.window.width; strings.Count(ui.HTML(w.drawGrid(), say.EN), row) != 5 || pixels < 12 {
		t.Errorf("the rows are cut, or are %.1f px high", pixels)
	}
}

func TestTheVariableThatChangedLastComesFirst(t *testing.T) {
	w := showing(t, "a = b = c = d = e = f = g = h = z = 0\ndp = [0]\ndp[0] = 1\nz = 5", "", true)
	if _, rest, _ := strings.Cut(markup(w), `data-testid="trace-variable">`); !strings.HasPrefix(rest, "z = 5") {
		t.Errorf("the first variable is %.20s", rest)
	}
}

func TestACrashAnEmptyRunAndMarkupInAValue(t *testing.T) {
	w := showing(t, "dp = ['<b>{0}</b>', '']\ndp[1] = dp[0]\ndp[2] = 1", "", false)
	if red := w.Lit()[len(w.Lit())-1].Number; red != 3 || !strings.Contains(markup(w), "dp[2]") || strings.Contains(markup(w), "<b>") {
		t.Errorf("line %d is red in %s", red, markup(w))
	}
	if page := markup(showing(t, "print(sum([1, 2]))", "", false)); !strings.Contains(page, "filled no table") || !strings.Contains(page, "Line 1 printed it") {
		t.Error(page)
	}
}

func TestTheQuizAsksForNoValueThatIsShortened(t *testing.T) {
	w := showing(t, "dp = [10 ** 60] * 99\nfor i in range(50, 99):\n    dp[i] = 2 * dp[i - 50]", "", false)
	if w.startQuiz(); !w.quiz.over || w.moment.Step != 1 {
		t.Errorf("at step %d it asks for %s", w.moment.Step, w.reason.Text)
	}
}

func TestTheQuizHidesItsAnswerAndCountsTruly(t *testing.T) {
	w := showing(t, "dp = [1000, 2000] + [0] * 8\nfor i in range(2, 10):\n    dp[i] = dp[i - 1] + dp[i - 2]\nprint(dp[9])", "", false)
	w.startQuiz()
	for n := 0; !w.quiz.over; n++ {
		q, right := w.quiz, n != 2 && n != 3
		if page := markup(w); strings.Contains(page, ">"+w.reason.Text+"<") || strings.Contains(page, "trace-read") || (q.sources != nil) != (n%2 == 1) {
			t.Fatalf("question %d is %s", n, page)
		}
		if w.checkAnswer(); !w.asking() {
			t.Fatal("a blank was taken for an answer")
		}
		w.pick(trace.Place{Column: w.reason.Place.Column - 1})
		if q.typed = "0"; right {
			q.typed = " " + w.reason.Text
			w.pick(trace.Place{Column: w.reason.Place.Column - 2})
		}
		w.checkAnswer()
		if w.checkAnswer(); (q.feedback == drill.RightWord) != right {
			t.Errorf("answer %d is taken as %s", n, q.feedback.EN)
		}
		w.nextQuestion()
	}
	if score := w.quiz.score; !score.Done || score.Right != 4 || score.Asked != 6 {
		t.Errorf("the score is %+v", score)
	}
}
