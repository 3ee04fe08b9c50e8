// Package stage leads a student, or a projector, through a lesson: the first screen, the bar above
// each stop, the questions, and the hand-in.
//
// A lesson lives in the link: lesson= is a ready-made one's name or a whole packed lesson, and
// stop= says where the reader is. Both follow the reader from page to page.
package stage

import (
	"cmp"
	"strings"

	"github.com/digitlab/digitlab/app/classroom/handin"
	"github.com/digitlab/digitlab/app/classroom/lesson"
	"github.com/digitlab/digitlab/app/classroom/plans"
	"github.com/digitlab/digitlab/app/classroom/stops"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/record"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/share"
	"github.com/digitlab/digitlab/app/ui"
)

// screen is what the stage shows.
type screen int

const (
	outside   screen = iota // of any lesson
	opening                 // the first screen
	viewStop                // a stop that is a puzzle's own page
	elsewhere               // a puzzle's page that is not the stop's, as an older link may name
	wordsStop               // a question, or a text alone
	handingIn               // the last screen
)

// Stage is the lesson that the link names, and the reader's way through it.
type Stage struct {
	shell lab.Shell
	// teachersMenu opens what a teacher may do with the lesson, from its first screen.
	teachersMenu func()

	named bool
	name  string // the value of lesson=
	lang  say.Lang
	err   error

	Lesson lesson.Lesson
	Plan   *plans.Plan // of a ready-made lesson
	id     string

	screen   screen
	position int
	left     [lesson.MaxStops + 1]link.State // each view's stop as it was left, for going back to it
	// presented is the questions as a class has seen them in Present, where each starts out covered.
	presented handin.Page

	notebook notebook
	solved   stops.Solved
	problem  say.Text // with what was typed
	handIn   handIn
	code     share.ScanCard
}

// New returns the stage of a site.
func New(shell lab.Shell, teachersMenu func()) *Stage {
	s := &Stage{shell: shell, teachersMenu: teachersMenu}
	s.notebook.open()
	return s
}

// Open reports whether the link names a lesson that can be read.
func (s *Stage) Open() bool { return s.named && s.err == nil }

// Sync follows the link.
func (s *Stage) Sync(settings *link.Reader) {
	s.syncLesson()
	if s.screen = outside; !s.Open() {
		return
	}
	s.notebook.text.Sync()
	was := s.position
	s.position = int(settings.Position("stop", uint64(len(s.Lesson.Stops)+1)))
	s.screen = s.screenOf(settings)
	switch s.screen {
	case viewStop:
		s.left[s.position] = s.shell.State().Outside(link.Language | link.Display | link.Lesson)
		s.recordView()
	case wordsStop:
		s.solved.Sync(s.shell.Site(), s.stop())
	}
	if s.position != was {
		s.problem = say.Text{}
	}
}

// syncLesson unpacks nothing again while the link names the same lesson.
func (s *Stage) syncLesson() {
	name, lang := s.shell.State().Get("lesson"), s.shell.Lang()
	if s.named = s.shell.State().Has("lesson"); !s.named || s.name == name && s.lang == lang {
		return
	}
	if s.name != name {
		s.startOver()
	}
	s.name, s.lang, s.Plan = name, lang, plans.Find(name)
	if s.Plan != nil {
		s.Lesson, s.id, s.err = s.Plan.Lesson(lang), s.Plan.ID, nil
		return
	}
	if s.Lesson, s.err = lesson.Unpack(name); s.err == nil {
		s.id, s.err = s.Lesson.ID(), stops.Check(s.shell.Site(), s.Lesson)
	}
	if s.err == nil && len(s.Lesson.Stops) == 0 {
		s.err = record.ErrDamaged
	}
}

func (s *Stage) startOver() {
	clear(s.left[:])
	s.presented, s.handIn = handin.Page{}, handIn{}
}

// screenOf also moves the position to where that screen stands.
func (s *Stage) screenOf(settings *link.Reader) screen {
	last := len(s.Lesson.Stops)
	if s.shell.Path() != stops.Path {
		if s.position = min(max(s.position, 1), last); s.atOwnPage() {
			return viewStop
		}
		return elsewhere
	}
	switch view := settings.Choice("view", "lessons", "notes", "stop", "hand-in"); {
	case view == "notes" && s.Plan != nil:
		return outside
	case view == "hand-in" || s.position > last:
		s.position = last + 1
		return handingIn
	case view == "stop" && s.position > 0 && !s.stop().IsView():
		return wordsStop
	}
	return opening
}

func (s *Stage) stop() lesson.Stop { return stops.At(s.Lesson, s.position) }

// atOwnPage reports whether the page is the stop's. Where a result is handed in, it must be for the very task that was set.
func (s *Stage) atOwnPage() bool {
	stop, state := s.stop(), s.shell.State()
	view, _ := s.shell.Current()
	if !stop.IsView() || stop.Path != s.shell.Path() || stops.ViewOf(s.shell.Site(), stop).ID() != view.ID() {
		return false
	}
	if !stops.HasResult(s.shell.Site(), stop) {
		return true
	}
	for _, key := range []string{"stage", "bug", "game", "level", "seed"} {
		if stop.State.Has(key) && cmp.Or(state.Get(key), "1") != stop.State.Get(key) {
			return false
		}
	}
	return !view.Lead.IsZero() || s.shell.Problem().Puzzle.InputIn(stop.State).Equal(s.shell.Problem().Input)
}

// Fills reports whether the stage is all that the classroom's page shows.
func (s *Stage) Fills() bool { return s.screen != outside }

// Draw draws the classroom's page while the stage fills it.
func (s *Stage) Draw() *ui.Node {
	switch s.screen {
	case wordsStop:
		return question{s}.draw()
	case handingIn:
		return lastScreen{s}.draw()
	}
	return s.drawOpening()
}

func (s *Stage) presenting() bool { return s.shell.Mode() == lab.Presenting }

func (s *Stage) title() string { return stops.Title(s.Lesson, s.lang) }

func (s *Stage) trouble() say.Text {
	switch {
	case s.name == "":
		return say.Text{
			EN: "This link ends before its lesson begins. Ask for the whole link again.",
			KO: "링크에 수업 내용이 빠져 있습니다. 링크 전체를 다시 받아 여세요.",
		}
	case s.err == record.ErrTooBig:
		return say.Join(say.Text{EN: "This lesson is too big.", KO: "수업이 너무 큽니다."}, stops.TooBig())
	case s.err == record.ErrNewer:
		return say.Join(say.Text{EN: "This lesson cannot be opened yet.", KO: "이 수업은 아직 열 수 없습니다."}, stops.Newer)
	case !strings.Contains(s.name, "."):
		return say.Text{EN: "There is no lesson named <code>{0}</>.", KO: "이름이 <code>{0}</>인 수업은 없습니다."}.With(say.Short(s.name, 24))
	}
	return say.Text{
		EN: "This lesson's link is cut short or damaged. Ask for the whole link again.",
		KO: "수업 링크가 잘렸거나 손상되었습니다. 링크 전체를 다시 받아 여세요.",
	}
}
