package rule

import (
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/store"
)

// Score is that of the open stage. Wrong tries are the way to a rule, so only Show me costs the point.
func (s *session) Score() lab.Score {
	work := s.play.Work()
	score := lab.Score{Done: work.Solved, Mistakes: work.Counterexamples}
	score.Unsent = !work.Solved && s.typed != "" && s.typed != work.Wrong
	if work.Solved || work.Shown || work.Wrong != "" || len(work.Moves) > 0 {
		score.Asked = 1
	}
	if work.Found() {
		score.Right = 1
	}
	return score
}

// mistake names a counterexample to a learner's rule, and links to Watch on it.
func (r *Rule) mistake(puzzle *lab.Puzzle, id string) (name say.Text, shownBy link.State, known bool) {
	for input := range r.Inputs {
		if input == id {
			name = say.Text{EN: "A rule that fails on {0}", KO: "{0}에서 틀리는 규칙"}.With(r.name(id))
			return name, link.Of(puzzle.InputKeys[0], id), true
		}
	}
	return name, shownBy, false
}

// progress counts the stages that the learner finished without Show me.
func (c *Course) progress(doc *store.Doc[string]) (found, all int) {
	stored, _ := doc.Get()
	stages := c.readRecord(stored).Stages
	for _, work := range stages {
		if work.Found() {
			found++
		}
	}
	return found, len(stages)
}
