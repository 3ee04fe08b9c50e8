package stops

import (
	"cmp"

	"github.com/digitlab/digitlab/app/classroom/handin"
	"github.com/digitlab/digitlab/app/classroom/lesson"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

// Given returns a question's first answer as a teacher reads it: a choice with its words.
func Given(stop lesson.Stop, a handin.Answer) string {
	if label := stop.Question.Label(a.Given); stop.Question.Type == lesson.Choice && label != "" {
		return a.Given + ". " + label
	}
	return a.Given
}

// Outcome says in a few words what a student did at a stop.
func Outcome(shell lab.Shell, stop lesson.Stop, a handin.Answer) string {
	words := say.Same("{0}/{1}").With(say.N(a.Right), say.N(a.Asked))
	switch mark, view := a.Mark(), ViewOf(shell.Site(), stop); {
	case mark == handin.Untried:
		words = say.Text{EN: "not tried", KO: "풀지 않음"}
	case a.Shown:
		words = say.Text{EN: "shown", KO: "답을 봄"}
	case a.Verdict != "":
		words = verdictWords(a.Verdict)
	case a.Given != "":
		return Given(stop, a)
	case mark == handin.Unfinished && a.Asked > 1:
		words = say.Text{EN: "{0}/{1}, unfinished", KO: "{0}/{1}, 미완료"}.With(say.N(a.Right), say.N(a.Asked))
	case mark == handin.Unfinished:
		words = say.Text{EN: "unfinished", KO: "미완료"}
	case a.Asked == 0:
		words = say.Text{EN: "done", KO: "완료"}
	case view.Outcome != nil:
		words = cmp.Or(view.Outcome(lab.Score{Done: true, Right: a.Right, Asked: a.Asked}), words)
	}
	if a.Hinted {
		words = say.Join(words, say.Text{EN: "(hint)", KO: "(힌트 사용)"})
	}
	return words.In(shell.Lang())
}

func verdictWords(verdict string) say.Text {
	switch verdict {
	case handin.Passed:
		return say.Text{EN: "passed", KO: "맞았습니다"}
	case "crash":
		return say.Text{EN: "crashes", KO: "런타임 에러"}
	case "slow":
		return say.Text{EN: "too slow", KO: "시간 초과"}
	case "syntax":
		return say.Text{EN: "syntax error", KO: "문법 오류"}
	case "language", "unknown":
		return say.Text{EN: "not judged", KO: "채점 불가"}
	}
	return say.Text{EN: "wrong answer", KO: "틀렸습니다"}
}

// Marked draws an outcome with its tick or cross.
func Marked(a handin.Answer, outcome string) *ui.Node {
	switch a.Mark() {
	case handin.Correct:
		return ui.Span("mark correct", ui.Text("✓ "+outcome))
	case handin.Incorrect:
		return ui.Span("mark incorrect", ui.Text("✗ "+outcome))
	case handin.Unmarked:
		return ui.Span("mark", ui.Text(outcome))
	}
	return ui.Span("mark soft", ui.Text(outcome))
}

// Mistake returns the name of a mistake that a stop's view reported, and a link on that puzzle's
// page that shows it. A mistake that the view does not know goes by its ID, and has no link.
func Mistake(shell lab.Shell, stop lesson.Stop, id string) (name string, shows link.State) {
	if view := ViewOf(shell.Site(), stop); view.Mistake != nil {
		if words, shows, known := view.Mistake(id); known {
			return words.In(shell.Lang()), shows
		}
	}
	return id, link.State{}
}

// WithResults lists the positions of the stops that are handed in, and of any others that have an answer.
func WithResults(site *lab.Site, l lesson.Lesson, answered func(position int) bool) (positions []int) {
	for position := 1; position <= lesson.MaxStops; position++ {
		if HasResult(site, At(l, position)) || answered(position) {
			positions = append(positions, position)
		}
	}
	return positions
}

// Summary lists all that a work holds. If there is a visit function, each stop's name is a button for it.
func Summary(shell lab.Shell, l lesson.Lesson, work handin.Work, visit func(position int)) *ui.Node {
	list := ui.El("ol", "summary").Test("summary")
	for _, position := range WithResults(shell.Site(), l, func(position int) bool { return work.At(position).Stop != 0 }) {
		stop, a := At(l, position), work.At(position)
		name := ui.Span("summary-name", ui.Text(Name(shell, l, position)))
		if visit != nil {
			name = ui.Button("summary-name", func() { visit(position) }, ui.Text(Name(shell, l, position))).Test("go-stop-" + say.N(position))
		}
		outcome := Outcome(shell, stop, a)
		if stop.Optional && a.Mark() == handin.Untried {
			outcome = OptionalWord.In(shell.Lang())
		}
		row := ui.El("li", "", Number(position), name, Marked(a, outcome).ClassIf(a.Mark() == handin.Unmarked && a.Given != "", "written"))
		for _, id := range a.Mistakes {
			mistake, _ := Mistake(shell, stop, id)
			row.Add(ui.El("p", "summary-mistake", ui.Text(mistake)))
		}
		list.Add(row.Add(ui.If(a.Program != "", ui.El("pre", "summary-program", ui.Text(a.Program)))).Test("summary-" + say.N(position)))
	}
	return list
}
