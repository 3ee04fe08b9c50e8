package rule

import (
	"cmp"
	"slices"

	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

// Play is one stage in the learner's hands. It knows nothing of the page.
type Play struct {
	Record   Record
	Question Question
	// Reason says why the last move was wrong, if it was.
	Reason say.Text

	course *Course
	index  int
	stage  Stage
}

// Play opens the stage with this index on a copy of a record. The zero Record is work not yet begun.
func (c *Course) Play(index int, record Record) *Play {
	p := &Play{course: c, index: index, stage: c.Stages[index]}
	p.Record = Record{cmp.Or(record.Written, c.Rule.unfilled()), make([]Work, len(c.Stages))}
	copy(p.Record.Stages, record.Stages)
	p.replay()
	return p
}

// Work returns what has been done on this stage.
func (p *Play) Work() *Work { return &p.Record.Stages[p.index] }

// Hand returns what the picture needs to know. A page adds the controls.
func (p *Play) Hand() Hand {
	return Hand{Moves: p.Work().Moves, Wrong: p.Work().Wrong, Draft: new(string), question: p.Question}
}

// Picture draws the stage as it stands.
func (p *Play) Picture(h Hand) *ui.Node {
	if p.Question.trial != nil {
		return p.Question.trial.picture(h)
	}
	return p.stage.Picture(h)
}

// replay finds the question that stands. It drops any stored move that is not right where it stands.
func (p *Play) replay() {
	work := p.Work()
	if p.stage.usesRule() {
		t := newTrial(&p.course.Rule, p.stage.onAllInputs, p.Record.Written, *work)
		p.Question, p.Reason = t.question(), t.fault(t.filling, t.input)
		return
	}
	p.Question = p.stage.Ask(nil)
	for i, move := range work.Moves {
		if !p.Question.allows(move) || !p.Question.fault(move).IsZero() {
			work.Moves = work.Moves[:i]
			break
		}
		p.Question = p.stage.Ask(work.Moves[:i+1])
	}
	if p.Reason = p.Question.fault(work.Wrong); p.Reason.IsZero() {
		work.Wrong = ""
	}
}

// maxCounterexamples keeps a hand-in small.
const maxCounterexamples = 3

// Move answers the question. A move that it does not allow changes nothing.
func (p *Play) Move(move string) {
	work := p.Work()
	if !p.Question.allows(move) {
		return
	}
	if p.stage.usesRule() {
		p.Record.Written, work.Moves = move, nil
	}
	if p.Question.fault(move).IsZero() {
		work.Moves, work.Wrong = append(work.Moves, move), ""
	} else {
		work.Wrong = move
	}
	p.replay()
	work.Solved = work.Solved || p.Question.Solved()
	noted := work.Counterexamples
	if p.stage.onAllInputs && !work.Solved && len(noted) < maxCounterexamples && !slices.Contains(noted, p.Question.trial.input) {
		work.Counterexamples = append(noted, p.Question.trial.input)
	}
}

// Fill puts the option with this index in a blank of the rule, or empties it for "-".
func (p *Play) Fill(blank int, option string) {
	if written := p.Record.Written[:blank] + option + p.Record.Written[blank+1:]; p.course.Rule.fits(written) {
		p.Record.Written = written
		p.replay()
	}
}

// Show answers the question for the learner, or all of a series.
func (p *Play) Show() {
	for i, stage := range p.course.Stages {
		// A rule that was shown in Write is not the learner's own in Test either.
		if work := &p.Record.Stages[i]; !work.Solved && (i == p.index || stage.usesRule() && p.stage.usesRule()) {
			work.Shown = true
		}
	}
	for more := true; more; {
		series := p.Question.Series
		p.Move(p.Question.Answer)
		more = series && p.Question.Series
	}
}

// Begun reports whether the stage shows any of the learner's work.
func (p *Play) Begun() bool {
	return len(p.Work().Moves) > 0 || p.stage.usesRule() && p.Record.Written != p.course.Rule.unfilled()
}

// Restart goes back to the stage's first question.
func (p *Play) Restart() { p.Rewind(p.course.Rule.unfilled(), nil) }

// Rewind puts the stage back to an earlier rule and moves. What was shown since still counts as shown.
func (p *Play) Rewind(written string, moves []string) {
	p.Work().Moves, p.Work().Wrong = moves, ""
	if p.stage.usesRule() {
		p.Record.Written = written
	}
	p.replay()
}
