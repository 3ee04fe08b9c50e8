package rule

import (
	"slices"

	"github.com/digitlab/digitlab/app/say"
)

// Play is one stage in the learner's hands. It knows nothing of the page.
type Play struct {
	Record   Record
	Question Question
	// Reason says why the last move was wrong, if it was.
	Reason say.Text

	course *Course
	index  int
}

// Play opens the stage with this index on a stored record.
func (c *Course) Play(index int, record string) *Play {
	p := &Play{course: c, index: index, Record: c.readRecord(record)}
	p.replay()
	return p
}

// Work returns what has been done on this stage.
func (p *Play) Work() *Work { return &p.Record.Stages[p.index] }

func (p *Play) stage() Stage { return p.course.Stages[p.index] }

// replay finds the question that stands. It drops any stored move that is not right where it stands.
func (p *Play) replay() {
	work, stage := p.Work(), p.stage()
	if stage.use != unused {
		t := newTrial(&p.course.Rule, stage.use, p.Record.Written, *work)
		p.Question, p.Reason = t.question(), t.reason()
		return
	}
	p.Question, p.Reason = stage.Ask(nil), say.Text{}
	for i, move := range work.Moves {
		if !p.Question.allows(move) || !p.Question.fault(move).IsZero() {
			work.Moves = work.Moves[:i]
			break
		}
		p.Question = stage.Ask(work.Moves[:i+1])
	}
	if p.Question.allows(work.Wrong) {
		p.Reason = p.Question.fault(work.Wrong)
	}
	if p.Reason.IsZero() {
		work.Wrong = ""
	}
}

// Move answers the question. A move that it does not allow changes nothing.
func (p *Play) Move(move string) {
	work := p.Work()
	if !p.Question.allows(move) {
		return
	}
	if p.Question.rule != nil {
		p.Record.Written, work.Moves = move, nil
	}
	if p.Question.fault(move).IsZero() {
		work.Moves, work.Wrong = append(work.Moves, move), ""
	} else {
		work.Wrong = move
		if p.stage().use == onAllInputs {
			work.note(p.course.Rule.counterexample(move))
		}
	}
	p.replay()
	work.Solved = work.Solved || p.Question.Solved()
}

// Fill puts the option with this index in a blank of the rule, or empties it for "-".
func (p *Play) Fill(blank int, option string) {
	written := p.Record.Written
	p.Record.Written = p.course.Rule.tidy(written[:blank] + option + written[blank+1:])
	p.replay()
}

// Show answers the question for the learner, or all of a series.
func (p *Play) Show() {
	if p.Question.Solved() {
		return
	}
	for i, stage := range p.course.Stages {
		// A rule that was shown in Write is not the learner's own in Test either.
		sharesRule := stage.use != unused && p.stage().use != unused
		if work := &p.Record.Stages[i]; !work.Solved && (i == p.index || sharesRule) {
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
	ownsRule := p.stage().use != unused && p.Record.Written != p.course.Rule.tidy("")
	return len(p.Work().Moves) > 0 || ownsRule
}

// Restart goes back to the stage's first question.
func (p *Play) Restart() {
	p.Work().Moves, p.Work().Wrong = nil, ""
	if p.stage().use != unused {
		p.Record.Written = p.course.Rule.tidy("")
	}
	p.replay()
}

// Rewind puts the stage back as it was in an earlier record. What was shown since still counts as shown.
func (p *Play) Rewind(earlier string) {
	record := p.course.readRecord(earlier)
	p.Record.Written, p.Work().Moves, p.Work().Wrong = record.Written, slices.Clone(record.Stages[p.index].Moves), ""
	p.replay()
}
