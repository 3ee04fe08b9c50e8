package lab

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/store"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/widget"
)

// Session is one view of one puzzle, or a page that is no puzzle. It owns that view's memory, and
// lasts for the visit. It is a go-app component, by embedding Component.
type Session interface {
	ui.Drawer
	// Sync comes before every drawing: after a change of State, an event or a Refresh. It reads the
	// link, and is where jobs start and storage is read. It must be quick when nothing has changed.
	Sync(settings *link.Reader)
	// Keys lists the shortcuts of the moment.
	Keys() []widget.Key
	// Leave stops jobs and timers when another view opens. A later Sync takes them up again.
	Leave()

	// HidesAnswer and HidesInput report whether the page's answer, or the text in its field, would spoil the view now.
	HidesAnswer() bool
	HidesInput() bool
	// Resume has a say in the state with which the view's tab opens.
	Resume(state link.State) link.State
	// Attachment returns the keys that hold work which is in no link until it is shared, and the words that offer it.
	Attachment() (keys link.State, offer say.Text)
	// Score is that of the task which the link names.
	Score() Score

	embedsComponent
}

type embedsComponent interface{ component() *Component }

// Component makes a Session a go-app component, and gives it all but Sync and Draw as doing nothing.
type Component struct {
	app.Compo
	renderer ui.Renderer
	session  Session
	host     Host
}

// Render implements app.Composer.
func (c *Component) Render() app.UI { return c.renderer.Render(c.session.Draw(), c.host.Lang()) }

func (*Component) Keys() []widget.Key                            { return nil }
func (*Component) Leave()                                        {}
func (*Component) HidesAnswer() bool                             { return false }
func (*Component) HidesInput() bool                              { return false }
func (*Component) Resume(state link.State) link.State            { return state }
func (*Component) Attachment() (keys link.State, offer say.Text) { return keys, offer }
func (*Component) Score() Score                                  { return Score{} }
func (c *Component) component() *Component                       { return c }

// Score is what a learner has done in a view.
type Score struct {
	Done         bool     // there is nothing left to do
	Right, Asked int      // first tries, or 1 of 1 for a single task done unaided; 0 of 0 before any try
	Hinted       bool     // a hint was taken
	Unsent       bool     // an answer is typed, and has not been checked
	Verdict      string   // of a program, as in the page hook code-verdict
	Mistakes     []string // IDs that the view's Mistake can name
	Program      string   // the learner's own, if the view has one
}

// Navigator reads and changes the page's link.
type Navigator interface {
	Path() string // the page's folder, such as "bomb/"
	State() link.State
	// Replace changes the state in the current history entry, as stepping and typing do.
	Replace(state link.State)
	// Push changes the state in a new history entry, as picking a view or an example does.
	Push(state link.State)
	// Go opens any page at exactly that state, in a new history entry.
	Go(path string, state link.State)
	// Href returns the URL of a page or file: absolute in a browser, and relative while prerendering.
	Href(path string, state link.State) string
}

// Host is what a view's Session gets of the page: its link, the device, and the puzzle.
type Host interface {
	Navigator
	Lang() say.Lang
	// Narrow reports whether the screen is a phone's. It is false while prerendering, so a page's
	// first picture must not depend on it.
	Narrow() bool
	Mode() Mode
	// Refresh syncs and draws again. Only a timer or a callback needs it: an event's handler does not.
	Refresh()
	// FocusSoon moves the focus to the first element that matches, once the page has been drawn again.
	FocusSoon(selector string)
	Overlay() *widget.Overlay

	Instance() *Instance
	// Work is the folder in which the view keeps all its work. It stays the same for a Session.
	Work() store.Key
	// Next returns the view that follows on the learner's path, and the way to it, which is nil if there is none.
	Next() (next View, open func())
}

// Shell is what the site's own parts get: the pages that are no puzzle, and the companions.
type Shell interface {
	Host
	Site() *Site
	// Arrivals counts the links opened from outside the site since the page loaded. A reload and Back are none.
	Arrivals() int
	// Sign names the person at the screen, whose the links are that go into the tab's history from now on.
	Sign(name string)
	// IsAnothersLink reports whether Back or Forward has brought up a link that was signed by someone else.
	IsAnothersLink() bool
	// Current returns the open view. Its Session is nil while the input is bad.
	Current() (View, Session)
	// Shared returns the state for a link to this very page: its input in the plainest form, its
	// step within the run, and no bad value.
	Shared() link.State
}

// Companion stays open on every page, and adds to the shell at its slots.
type Companion interface {
	// Sync follows that of the open Session.
	Sync(settings *link.Reader)
	// Keys yield to those of the open Session.
	Keys() []widget.Key
	Draw(slot Slot) *ui.Node
}

// Slot is a place in the shell.
type Slot int

const (
	Banner         Slot = iota // above every page
	PresenterTools             // beside the banner while presenting
	// The header is drawn only when the page or the language changes, or on a click in it.
	HeaderTools // on a puzzle's page
	Actions     // in the menu of a puzzle's page, as widget.MenuItem
	Settings    // at the end of every page's menu
)

// Mode is how the page is laid out.
type Mode string

const (
	Ordinary   Mode = "ordinary"
	Presenting Mode = "present" // for a projector
	Embedded   Mode = "embed"   // for another site's frame
)

// OwnVisit reports whether the reader is free to go anywhere: not in a lesson, in Present or in a frame.
func OwnVisit(h Host) bool { return h.Mode() == Ordinary && !h.State().InLesson() }

// SolvedOrShown is the Outcome of a view whose task ends only in one of those ways.
func SolvedOrShown(score Score) say.Text {
	if score.Right < score.Asked {
		return say.Text{EN: "shown", KO: "답을 봄"}
	}
	return say.Text{EN: "solved", KO: "해결"}
}
