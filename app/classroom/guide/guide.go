// Package guide leads a student, or a projector, through a lesson: the first screen, the bar above
// each stop, the questions, and the hand-in.
//
// A lesson lives in the link: lesson= is a ready-made one's name or a whole packed lesson, and
// stop= says where the reader is. Both follow the reader from page to page.
package guide

import (
	"strings"

	"github.com/digitlab/digitlab/app/classroom/editor"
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
	choosing                // the question of whose work this is, in place of any screen below
	viewStop                // a stop that is a view's own page
	elsewhere               // a view that is not the stop's, as an older link may name
	wordsStop               // a question, or a text alone
	handingIn               // the last screen
)

// Guide is the lesson that the link names, and the reader's way through it.
type Guide struct {
	shell  lab.Shell
	editor *editor.Editor

	named
	screen screen
	stop   stops.Stop // where the reader is; the first and last screens have a blank one

	*student          // at the screen
	own      *student // who is at the screen outside Present and a preview
	arrivals int      // the shell's count, as last seen
	earlier  []string // the names of the attempts that are offered for continuing

	code share.ScanCard
}

// named is the lesson that a value of lesson= names.
type named struct {
	value   string
	lang    say.Lang
	trouble say.Text // says why it cannot be opened

	stops.Lesson
	written lesson.Lesson
	plan    *plans.Plan // of a ready-made lesson
	id      string
}

func New(shell lab.Shell, editor *editor.Editor) *Guide {
	g := &Guide{shell: shell, editor: editor}
	g.seat(learner, store.Tab.Load(studentKey))
	g.chosen = g.attemptName != ""
	return g
}

func openLesson(shell lab.Shell, value string) named {
	n, err := named{value: value, lang: shell.Lang(), plan: plans.Find(value)}, error(nil)
	if n.plan != nil {
		n.written, n.id = n.plan.Lesson(n.lang), n.plan.ID
	} else {
		n.written, err = lesson.Unpack(value)
		n.id = n.written.ID()
	}
	switch n.Lesson = stops.Of(shell, n.written); {
	case value == "":
		n.trouble = say.Text{
			EN: "This link ends before its lesson begins. Ask for the whole link again.",
			KO: "링크에 수업 내용이 빠져 있습니다. 링크 전체를 다시 받아 여세요.",
		}
	case err == record.ErrTooBig:
		n.trouble = say.Join(say.Text{EN: "This lesson is too big.", KO: "수업이 너무 큽니다."}, stops.TooBig)
	case err == record.ErrNewer:
		n.trouble = say.Join(say.Text{EN: "This lesson cannot be opened yet.", KO: "이 수업은 아직 열 수 없습니다."}, stops.Newer)
	case err != nil && !strings.Contains(value, "."):
		n.trouble = say.Text{EN: "There is no lesson named <code>{0}</>.", KO: "이름이 <code>{0}</>인 수업은 없습니다."}.With(say.Short(value, 24))
	case len(n.Stops) == 0 || n.Check() != nil:
		n.trouble = say.Text{
			EN: "This lesson's link is cut short or damaged. Ask for the whole link again.",
			KO: "수업 링크가 잘렸거나 손상되었습니다. 링크 전체를 다시 받아 여세요.",
		}
	}
	return n
}

// Work is the site's Work: within a lesson, a view keeps its work with the attempt.
func (g *Guide) Work() (folder store.Key, withheld bool) {
	before, presented, arrivals := g.shell.State(), g.role == presenter, g.arrivals
	if g.follow(link.Read(before)); g.screen == outside {
		return "", false
	}
	// The link may hold the class's answer, or after Back that of the student before this one.
	leftPresent := presented && g.role != presenter && arrivals == g.arrivals
	anothers := g.chosen && g.role == learner && g.shell.IsAnothersLink()
	if (leftPresent || anothers) && g.stop.HasResult() && g.stop.IsAt(g.shell.Path(), before) {
		_, state := g.addressOf(g.stop.Position)
		g.shell.Replace(state)
	}
	return g.viewFolder(), g.screen == choosing || !before.Equal(g.shell.State())
}

// Sync follows the link, and writes down what the student has done in the open view.
func (g *Guide) Sync(settings *link.Reader) {
	if g.follow(settings); g.screen == viewStop {
		g.left[g.stop.Position] = g.shell.State().Outside(stops.VisitKeys)
		g.recordView()
	}
}

func (g *Guide) follow(settings *link.Reader) {
	state, was := g.shell.State(), g.stop.Position
	if value := state.Get("lesson"); state.Has("lesson") && (value != g.value || g.shell.Lang() != g.lang) {
		g.named = openLesson(g.shell, value)
	}
	open := state.Has("lesson") && g.trouble.IsZero()
	if g.followStudent(open); !open {
		g.screen = outside
		return
	}
	screen, position := g.place(settings)
	if g.earlier = g.findEarlier(); screen > choosing && !g.chosen && len(g.earlier) > 0 {
		screen = choosing
	}
	if g.screen, g.stop = screen, g.At(position); position != was {
		g.problem = say.Text{}
	}
}

// place returns the screen that the link names, and its position in the lesson.
func (g *Guide) place(settings *link.Reader) (screen, int) {
	last := len(g.Stops)
	position := int(settings.Position("stop", uint64(last+1)))
	if g.shell.Path() != stops.Path {
		if position = min(max(position, 1), last); g.At(position).IsAt(g.shell.Path(), g.shell.State()) {
			return viewStop, position
		}
		return elsewhere, position
	}
	switch view := settings.Choice("view", "lessons", "teach", "notes", "stop", "hand-in"); {
	case view == "notes" && g.plan != nil:
		return outside, position
	case view == "teach" && g.role != presenter:
		return teaching, position
	case view == "hand-in" || position > last:
		return handingIn, last + 1
	case view == "stop" && position > 0 && !g.At(position).IsView():
		return wordsStop, position
	}
	return opening, position
}

// Fills reports whether the guide is all that the classroom's page shows.
func (g *Guide) Fills() bool { return g.screen != outside }

// Draw draws the classroom's page while the guide fills it.
func (g *Guide) Draw() *ui.Node {
	switch {
	case g.screen == choosing: // The banner asks, on every page alike.
		return nil
	case g.screen == wordsStop:
		return question{g}.draw()
	case g.screen == handingIn && g.role == presenter:
		return lastScreen{g}.drawCallToHandIn()
	case g.screen == handingIn:
		return lastScreen{g}.drawHandIn()
	}
	return g.drawOpening()
}
