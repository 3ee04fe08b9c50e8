package rule

import (
	"cmp"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/store"
	"github.com/digitlab/digitlab/app/views/drill"
	"github.com/digitlab/digitlab/app/widget"
)

type session struct {
	lab.Component
	host   lab.Host
	doc    *store.Doc[Record]
	course *Course

	play *Play
	// stored is the text of the record as it last was in storage.
	stored string
	// rewinds take back each Show me since the learner's last move, for a clicker's PageUp.
	rewinds []rewind

	draft, typed string
	typingFault  say.Text
}

type rewind struct {
	stage   int
	written string
	moves   []string
}

func (s *session) Sync(settings *link.Reader) {
	record, _ := s.doc.Get()
	stage := s.course.stageIn(settings)
	otherStage, otherRecord := s.play == nil || stage != s.play.index, record.String() != s.stored
	if otherStage {
		s.draft, s.typed, s.typingFault = "", "", say.Text{}
	}
	if otherRecord {
		s.stored, s.rewinds = record.String(), nil
	}
	if otherStage || otherRecord {
		s.play = s.course.Play(stage, record)
	}
}

// change does something to the stage, and saves it. If another tab has just changed the record, the
// press was meant for a screen that is out of date, so it is dropped.
func (s *session) change(do func()) {
	s.doc.Update(func(record *Record) {
		if record.String() != s.stored {
			return
		}
		moves := len(s.play.Work().Moves)
		do()
		*record, s.stored, s.typingFault = s.play.Record, s.play.Record.String(), say.Text{}
		if len(s.play.Work().Moves) != moves {
			s.typed = ""
		}
	})
}

func (s *session) move(move string) {
	s.rewinds = nil
	s.change(func() { s.play.Move(move) })
	s.keepFocus()
}

func (s *session) fill(blank int, option string) {
	s.rewinds = nil
	s.change(func() { s.play.Fill(blank, option) })
}

func (s *session) show() {
	if !s.play.Question.Solved() {
		s.rewinds = append(s.rewinds, rewind{s.play.index, s.play.Record.Written, s.play.Work().Moves})
		s.change(s.play.Show)
	}
}

func (s *session) restart() {
	s.rewinds, s.draft, s.typed = nil, "", ""
	s.change(s.play.Restart)
	s.host.FocusSoon(".rule-prompt")
}

// keepFocus puts the focus where the next move is made, if the control that had it is gone or rests.
func (s *session) keepFocus() {
	switch q := s.play.Question; {
	case q.Solved():
		s.host.FocusSoon(".rule-reply")
	case !s.play.Reason.IsZero() && q.wantsNumber():
		browser.SelectRange("#rule-number", 0, len(s.typed))
	case !s.play.Reason.IsZero() || q.Series:
	case q.wantsNumber():
		s.host.FocusSoon("#rule-number")
	default:
		s.host.FocusSoon(".rule-prompt")
	}
}

// submit answers with the typed number. An empty field is let be, as after Enter was pressed twice.
func (s *session) submit() {
	if number, fault := drill.ReadNumber(s.typed, maxDigits); fault.IsZero() {
		s.move(number)
	} else if s.typed != "" {
		s.typingFault = fault
	}
}

// Score is that of the open stage. Wrong tries are the way to a rule, so only Show me costs the point.
func (s *session) Score() lab.Score {
	work := s.play.Work()
	score := lab.Score{Done: work.Solved, Mistakes: work.Counterexamples}
	number, _ := drill.ReadNumber(s.typed, maxDigits)
	score.Unsent = !work.Solved && s.typed != "" && cmp.Or(number, s.typed) != work.Wrong
	if t := s.play.Question.trial; t != nil {
		score.Unsent = !work.Solved && t.filling != nil && t.written != work.Wrong
	}
	if work.Solved || work.Shown || work.Wrong != "" || len(work.Moves) > 0 {
		score.Asked = 1
	}
	if work.Found() {
		score.Right = 1
	}
	return score
}

func (s *session) goTo(stage int) {
	if stage >= 0 && stage < len(s.course.Stages) && stage != s.play.index {
		s.host.Push(s.host.State().With("stage", say.N(stage+1)))
	}
}

// Keys leaves the clicker to a lesson, so that it can pass a stage without giving it away.
func (s *session) Keys() []widget.Key {
	keys := []widget.Key{widget.Bind(drill.ShowWord, s.show, "KeyS")}
	if s.host.State().InLesson() {
		return keys
	}
	return append(keys,
		widget.Bind(say.Text{EN: "Previous stage", KO: "이전 단계"}, func() { s.goTo(s.play.index - 1) }, "ArrowLeft"),
		widget.Bind(say.Text{EN: "Next stage", KO: "다음 단계"}, func() { s.goTo(s.play.index + 1) }, "ArrowRight"),
		widget.Bind(say.Text{}, s.clickerBack, "PageUp"),
		widget.Bind(say.Text{}, s.clickerForward, "PageDown"),
	)
}

func (s *session) clickerForward() {
	if s.play.Question.Solved() {
		s.goTo(s.play.index + 1)
	} else {
		s.show()
	}
}

func (s *session) clickerBack() {
	last := len(s.rewinds) - 1
	if last < 0 || s.rewinds[last].stage != s.play.index {
		s.goTo(s.play.index - 1)
		return
	}
	s.change(func() { s.play.Rewind(s.rewinds[last].written, s.rewinds[last].moves) })
	s.rewinds = s.rewinds[:last]
}
