// Package guide leads a student, or a projector, through a lesson: the first screen, the bar above
// each stop, the questions, and the hand-in.
//
// A lesson lives in the link: lesson= is a ready-made one's name or a whole packed lesson, and
// stop= says where the reader is. Both follow the reader from page to page.
package guide

import (
	"strings"

	"github.com/digitlab/digitlab/app/classroom/lesson"
	"github.com/digitlab/digitlab/app/classroom/plans"
	"github.com/digitlab/digitlab/app/classroom/stops"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/record"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/share"
	"github.com/digitlab/digitlab/app/store"
	"github.com/digitlab/digitlab/app/ui"
)

// screen is what the guide shows.
type screen int

const (
	outside   screen = iota // of any lesson
	opening                 // the first screen, as a student has it
	teaching                // the first screen, with the teacher's tools
	choosing                // the question of whose work this is, in place of a later screen
	viewStop                // a stop that is a view's own page
	elsewhere               // a view that is not the stop's, as an older link may name
	wordsStop               // a question, or a text alone
	handingIn               // the last screen
)

// Teacher is what the guide needs of the teacher's page.
type Teacher struct {
	Tools      func() *ui.Node // the buttons that are not for students
	EndPreview func()
}

// Guide is the lesson that the link names, and the reader's way through it.
type Guide struct {
	shell   lab.Shell
	teacher Teacher

	named bool
	name  string // the value of lesson=
	lang  say.Lang
	err   error

	Lesson lesson.Lesson
	Plan   *plans.Plan // of a ready-made lesson
	id     string

	screen   screen
	position int
	attempts attempts
	sitting

	solved stops.Solved
	code   share.ScanCard
}

// sitting is what the guide remembers of the person at the screen, and forgets for the next one.
type sitting struct {
	left     [lesson.MaxStops + 1]link.State // each view's stop as it was left, for going back to it
	reported string                          // the view's score that was last written down
	warnedAt int                             // the stop at which the student was told of an unchecked answer
	problem  say.Text                        // with what was typed
	handIn   handIn
}

// New returns the guide of a site.
func New(shell lab.Shell, teacher Teacher) *Guide {
	return &Guide{shell: shell, teacher: teacher, attempts: openAttempts()}
}

// Open reports whether the link names a lesson that can be read.
func (g *Guide) Open() bool { return g.named && g.err == nil }

// Work is the site's Work: within a lesson, a view keeps its work with the attempt.
func (g *Guide) Work() (folder store.Key, withheld bool) {
	if g.follow(link.Read(g.shell.State())); g.screen == outside {
		return "", false
	}
	before := g.shell.State()
	if stop := g.stop(); g.attempts.leftPresent && g.hasResult(g.position) && stops.IsAt(g.shell.Site(), stop, g.shell.Path(), before) {
		_, state := g.addressOf(g.position) // The link may hold the class's answer, which is not the student's.
		g.shell.Replace(state)
	}
	return g.viewFolder(), g.screen == choosing || !before.Equal(g.shell.State())
}

// Sync follows the link, and writes down what the student has done in the open view.
func (g *Guide) Sync(settings *link.Reader) {
	g.follow(settings)
	switch g.attempts.leftPresent = false; g.screen {
	case viewStop:
		g.left[g.position] = g.shell.State().Outside(link.Language | link.Display | link.Lesson)
		g.recordView()
	case wordsStop:
		g.solved.Sync(g.shell.Site(), g.stop())
	}
}

func (g *Guide) follow(settings *link.Reader) {
	g.followLesson()
	g.followStudent()
	was := g.position
	if g.screen = outside; g.Open() {
		g.position = int(settings.Position("stop", uint64(len(g.Lesson.Stops)+1)))
		g.screen = g.screenOf(settings)
	}
	if g.Open() && g.mustChoose() && g.screen > choosing {
		g.screen = choosing
	}
	if g.position != was {
		g.problem = say.Text{}
	}
}

// followLesson unpacks nothing again while the link names the same lesson.
func (g *Guide) followLesson() {
	name, lang := g.shell.State().Get("lesson"), g.shell.Lang()
	if g.named = g.shell.State().Has("lesson"); !g.named || g.name == name && g.lang == lang {
		return
	}
	g.name, g.lang, g.Plan = name, lang, plans.Find(name)
	if g.Plan != nil {
		g.Lesson, g.id, g.err = g.Plan.Lesson(lang), g.Plan.ID, nil
		return
	}
	if g.Lesson, g.err = lesson.Unpack(name); g.err == nil {
		g.id, g.err = g.Lesson.ID(), stops.Check(g.shell.Site(), g.Lesson)
	}
	if g.err == nil && len(g.Lesson.Stops) == 0 {
		g.err = record.ErrDamaged
	}
}

// screenOf also moves the position to where that screen stands.
func (g *Guide) screenOf(settings *link.Reader) screen {
	last := len(g.Lesson.Stops)
	if g.shell.Path() != stops.Path {
		if g.position = min(max(g.position, 1), last); stops.IsAt(g.shell.Site(), g.stop(), g.shell.Path(), g.shell.State()) {
			return viewStop
		}
		return elsewhere
	}
	switch view := settings.Choice("view", "lessons", "teach", "notes", "stop", "hand-in"); {
	case view == "notes" && g.Plan != nil:
		return outside
	case view == "teach" && !g.presenting():
		return teaching
	case view == "hand-in" || g.position > last:
		g.position = last + 1
		return handingIn
	case view == "stop" && g.position > 0 && !g.stop().IsView():
		return wordsStop
	}
	return opening
}

func (g *Guide) stop() lesson.Stop { return stops.At(g.Lesson, g.position) }

func (g *Guide) hasResult(position int) bool {
	return stops.HasResult(g.shell.Site(), stops.At(g.Lesson, position))
}

// Fills reports whether the guide is all that the classroom's page shows.
func (g *Guide) Fills() bool { return g.screen != outside }

// Draw draws the classroom's page while the guide fills it.
func (g *Guide) Draw() *ui.Node {
	switch g.screen {
	case choosing: // The banner asks, on every page alike.
		return nil
	case wordsStop:
		return question{g}.draw()
	case handingIn:
		return lastScreen{g}.draw()
	}
	return g.drawOpening()
}

func (g *Guide) presenting() bool { return g.shell.Mode() == lab.Presenting }

// holding reports whether the student may not yet be told which answers are right.
func (g *Guide) holding() bool {
	return g.shell.State().Flag("hold") && !g.presenting() && !g.attempt().HandedIn
}

func (g *Guide) title() string { return stops.Title(g.Lesson, g.lang) }

func (g *Guide) trouble() say.Text {
	switch {
	case g.name == "":
		return say.Text{
			EN: "This link ends before its lesson begins. Ask for the whole link again.",
			KO: "링크에 수업 내용이 빠져 있습니다. 링크 전체를 다시 받아 여세요.",
		}
	case g.err == record.ErrTooBig:
		return say.Join(say.Text{EN: "This lesson is too big.", KO: "수업이 너무 큽니다."}, stops.TooBig())
	case g.err == record.ErrNewer:
		return say.Join(say.Text{EN: "This lesson cannot be opened yet.", KO: "이 수업은 아직 열 수 없습니다."}, stops.Newer)
	case !strings.Contains(g.name, "."):
		return say.Text{EN: "There is no lesson named <code>{0}</>.", KO: "이름이 <code>{0}</>인 수업은 없습니다."}.With(say.Short(g.name, 24))
	}
	return say.Text{
		EN: "This lesson's link is cut short or damaged. Ask for the whole link again.",
		KO: "수업 링크가 잘렸거나 손상되었습니다. 링크 전체를 다시 받아 여세요.",
	}
}
