package rule

import (
	"slices"
	"sync"

	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/store"
)

// View returns a puzzle's Find the rule tab.
func View(puzzle *lab.Puzzle, newCourse func() *Course) lab.View {
	course := sync.OnceValue(newCourse)
	recordIn := func(work store.Key) *store.Doc[Record] {
		return course().Format().At(work.Of(store.Rule, puzzle.Key()))
	}
	return lab.View{
		Key: "rule", Name: say.Text{EN: "Find the rule", KO: "규칙 찾기"}, Door: lab.Learn,
		Lead: say.Text{EN: "Work out the algorithm yourself, in about ten minutes.", KO: "10분 동안 풀이 방법을 직접 찾아봅니다."},
		Task: link.Of("stage", "1"), Scored: true, Outcome: lab.SolvedOrShown,
		Open: func(host lab.Host) lab.Session {
			return &session{host: host, doc: recordIn(host.Work()), course: course()}
		},
		Progress: func() (found, all int) {
			record, _ := recordIn(store.Root).Get()
			return record.found(), len(course().Stages)
		},
		// A mistake is a counterexample to a learner's rule, and links to Watch on that input.
		Mistake: func(input string) (name say.Text, shownBy link.State, known bool) {
			name = say.Text{EN: "A rule that fails on {0}", KO: "{0}에서 틀리는 규칙"}.With(course().Rule.InputPrefix + input)
			return name, link.Of(puzzle.InputKeys[0], input), slices.Contains(course().Rule.Inputs, input)
		},
		Detail: func(state link.State) say.Text { return course().Stages[course().stageIn(link.Read(state))].Name },
	}
}

func (c *Course) stageIn(settings *link.Reader) int {
	return settings.Number("stage", 1, 1, len(c.Stages)) - 1
}
