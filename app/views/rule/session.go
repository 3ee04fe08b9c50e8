package rule

import (
	"sync"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/store"
	"github.com/digitlab/digitlab/app/widget"
	"github.com/digitlab/digitlab/solvers/paste"
)

// View returns a puzzle's Find the rule tab.
func View(puzzle *lab.Puzzle, newCourse func() *Course) lab.View {
	course := sync.OnceValue(newCourse)
	return lab.View{
		Key: "rule", Name: say.Text{EN: "Find the rule", KO: "규칙 찾기"}, Door: lab.Learn,
		Lead: say.Text{EN: "Work out the algorithm yourself, in about ten minutes.", KO: "10분 동안 풀이 방법을 직접 찾아봅니다."},
		Task: link.Of("stage", "1"), Scored: true, Outcome: lab.SolvedOrShown,
		Open: func(host lab.Host) lab.Session {
			return &session{host: host, doc: openRecord(host.Work(), puzzle), course: course()}
		},
		Progress: func() (int, int) { return course().progress(openRecord(store.Root, puzzle)) },
		Mistake:  func(id string) (say.Text, link.State, bool) { return course().Rule.mistake(puzzle, id) },
		Detail:   func(state link.State) say.Text { return course().Stages[course().stageIn(link.Read(state))].Name },
	}
}

func (c *Course) stageIn(settings *link.Reader) int {
	return settings.Number("stage", 1, 1, len(c.Stages)) - 1
}

type session struct {
	lab.Component
	host   lab.Host
	doc    *store.Doc[string]
	course *Course

	play *Play
	// stored is the record as it last was in storage.
	stored string
	// clicked holds the records from before each Show me of a clicker, for PageUp to go back to.
	clicked []clickedShow

	draft, typed string
	notANumber   bool
}

type clickedShow struct {
	stage  int
	before string
}

func (s *session) Sync(settings *link.Reader) {
	stage := s.course.stageIn(settings)
	switch stored, _ := s.doc.Get(); {
	case s.play == nil || stored != s.stored:
		s.stored, s.clicked = stored, nil
		s.open(stage, stored)
	case stage != s.play.index:
		s.open(stage, s.play.Record.String())
	}
}

func (s *session) open(stage int, record string) {
	if s.play != nil && stage != s.play.index {
		s.draft, s.typed, s.notANumber = "", "", false
	}
	s.play = s.course.Play(stage, record)
}

// change does something to the stage, and saves it. If another tab has just changed the record, the
// press was meant for a screen that is out of date, so it is dropped.
func (s *session) change(do func()) {
	s.doc.Update(func(stored *string) {
		if *stored != s.stored {
			return
		}
		moves := len(s.play.Work().Moves)
		do()
		s.stored, s.notANumber = s.play.Record.String(), false
		if *stored = s.stored; len(s.play.Work().Moves) != moves {
			s.typed = ""
		}
	})
}

func (s *session) move(move string) {
	s.clicked = nil
	s.change(func() { s.play.Move(move) })
	s.keepFocus()
}

func (s *session) fill(blank int, option string) {
	s.clicked = nil
	s.change(func() { s.play.Fill(blank, option) })
}

func (s *session) show() {
	if s.play.Question.Solved() {
		return
	}
	s.clicked = append(s.clicked, clickedShow{s.play.index, s.play.Record.String()})
	s.change(s.play.Show)
}

func (s *session) restart() {
	s.clicked, s.draft, s.typed = nil, "", ""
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
	switch number, _ := paste.WholeNumber(s.typed); {
	case s.play.Question.allows(number):
		s.move(number)
	case s.typed != "":
		s.notANumber = true
	}
}

func (s *session) goTo(stage int) {
	if stage >= 0 && stage < len(s.course.Stages) && stage != s.play.index {
		s.host.Push(s.host.State().With("stage", say.N(stage+1)))
	}
}

var showWords = say.Text{EN: "Show me", KO: "답 보기"}

// Keys leaves the clicker to a lesson, so that it can pass a stage without giving it away.
func (s *session) Keys() []widget.Key {
	keys := []widget.Key{widget.Bind(showWords, s.show, "KeyS")}
	if s.host.State().InLesson() {
		return keys
	}
	return append(keys,
		widget.Bind(say.Text{EN: "Previous stage", KO: "이전 단계"}, func() { s.goTo(s.play.index - 1) }, "ArrowLeft"),
		widget.Bind(nextWords, func() { s.goTo(s.play.index + 1) }, "ArrowRight"),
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
	last := len(s.clicked) - 1
	if last < 0 || s.clicked[last].stage != s.play.index {
		s.goTo(s.play.index - 1)
		return
	}
	before := s.clicked[last].before
	s.clicked = s.clicked[:last]
	s.change(func() { s.play.Rewind(before) })
}
