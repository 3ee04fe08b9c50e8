package stops

import (
	"cmp"
	"slices"

	"github.com/digitlab/digitlab/app/classroom/handin"
	"github.com/digitlab/digitlab/app/classroom/lesson"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

// Given returns a question's first answer as a teacher reads it: a choice with its words.
func (s Stop) Given(a handin.Answer) string {
	if label := s.Question.Label(a.Given); s.Question.Type == lesson.Choice && label != "" {
		return a.Given + ". " + label
	}
	return a.Given
}

// Outcome says in a few words what a student did at a stop.
func (s Stop) Outcome(a handin.Answer) string {
	words := say.Same("{0}/{1}").With(say.N(a.Right), say.N(a.Asked))
	switch mark := a.Mark(); {
	case mark == handin.Untried:
		words = say.Text{EN: "not tried", KO: "풀지 않음"}
	case a.Shown:
		words = say.Text{EN: "shown", KO: "답을 봄"}
	case a.Verdict != "":
		words = cmp.Or(verdictWords[a.Verdict], verdictWords["wrong"])
	case a.Given != "":
		return s.Given(a)
	case mark == handin.Unfinished && a.Asked > 1:
		words = say.Text{EN: "{0}/{1}, unfinished", KO: "{0}/{1}, 미완료"}.With(say.N(a.Right), say.N(a.Asked))
	case mark == handin.Unfinished:
		words = say.Text{EN: "unfinished", KO: "미완료"}
	case a.Asked == 0:
		words = say.Text{EN: "done", KO: "완료"}
	case s.View.Outcome != nil:
		words = cmp.Or(s.View.Outcome(lab.Score{Done: true, Right: a.Right, Asked: a.Asked}), words)
	}
	if a.Hinted {
		words = say.Join(words, say.Text{EN: "(hint)", KO: "(힌트 사용)"})
	}
	return words.In(s.lang)
}

var verdictWords = map[string]say.Text{
	handin.Passed: {EN: "passed", KO: "맞았습니다"},
	"wrong":       {EN: "wrong answer", KO: "틀렸습니다"},
	"crash":       {EN: "crashes", KO: "런타임 에러"},
	"slow":        {EN: "too slow", KO: "시간 초과"},
	"syntax":      {EN: "syntax error", KO: "문법 오류"},
	"language":    {EN: "not judged", KO: "채점 불가"},
	"unknown":     {EN: "not judged", KO: "채점 불가"},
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

// Mistake is a known way to go wrong, with a link on the stop's page that shows it.
type Mistake struct {
	Name    string
	ShownBy link.State
}

// Mistake returns one that the stop's view reported. If the view does not know it, it goes by its ID and has no link.
func (s Stop) Mistake(id string) Mistake {
	if _, asked := s.mistakes[id]; !asked && s.View.Mistake != nil {
		if name, shownBy, known := s.View.Mistake(id); known {
			s.mistakes[id] = Mistake{name.In(s.lang), shownBy}
		}
	}
	return Mistake{cmp.Or(s.mistakes[id].Name, id), s.mistakes[id].ShownBy}
}

// WithResults lists the stops that are handed in, and any others at which one of the works has an answer.
func (l Lesson) WithResults(works ...handin.Work) (found []Stop) {
	for position := 1; position <= lesson.MaxStops; position++ {
		if l.At(position).HasResult() || slices.ContainsFunc(works, func(w handin.Work) bool { return w.At(position).Mark() != handin.Untried }) {
			found = append(found, l.At(position))
		}
	}
	return found
}

// Summary lists all that a work holds. If there is a visit function, each stop's name is a button for it.
func (l Lesson) Summary(work handin.Work, visit func(position int)) *ui.Node {
	list := ui.El("ol", "summary").Test("summary")
	for _, stop := range l.WithResults(work) {
		a, name := work.At(stop.Position), ui.Span("summary-name", ui.Text(stop.Name()))
		if visit != nil {
			name = ui.Button("summary-name", func() { visit(stop.Position) }, ui.Text(stop.Name())).Test("go-stop-" + say.N(stop.Position))
		}
		outcome := stop.Outcome(a)
		if stop.Optional && a.Mark() == handin.Untried {
			outcome = OptionalWord.In(l.lang)
		}
		row := ui.El("li", "", Number(stop.Position), name, Marked(a, outcome).ClassIf(a.Mark() == handin.Unmarked && a.Given != "", "written"))
		if a.Mark() == handin.Correct && a.Mistakes != nil {
			row.Add(ui.P("summary-mistake", say.Text{EN: "<b>Found on the way:</>", KO: "<b>푸는 동안 나온 것:</>"}))
		}
		for _, id := range a.Mistakes {
			row.Add(ui.El("p", "summary-mistake", ui.Text(stop.Mistake(id).Name)))
		}
		list.Add(row.Add(ui.If(a.Program != "", ui.El("pre", "summary-program", ui.Text(a.Program)))).Test("summary-" + say.N(stop.Position)))
	}
	return list
}
