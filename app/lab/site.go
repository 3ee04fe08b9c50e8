package lab

import (
	"cmp"
	"slices"
	"strings"

	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/store"
)

// Site lists all that the pages are made of.
type Site struct {
	Routes     []Route  // the home page first
	Path       []string // the IDs of the views that lead one to the next
	Companions []func(Shell) Companion
	// Work, if it is set, is asked before a view opens. It returns the folder in which that view keeps
	// its work, or "" for the usual one. Where it withholds the view, none opens and a companion says why.
	Work func() (folder store.Key, withheld bool)
}

// Route is one page of the site.
type Route struct {
	Path               string // "" or a folder, such as "classroom/"
	Name               say.Text
	Title, Description say.Text

	// Views make a page one that can be shared, presented, embedded and set in a lesson. The first is
	// the default. A page with none has Open instead.
	Views  []View
	Open   func(Shell) Session
	Puzzle *Puzzle // gives the page a field, an answer and tabs; it may be nil
}

// Route returns the page of a puzzle that has these views.
func (p *Puzzle) Route(views []View) Route {
	title := say.Join(p.Name, say.Same(strings.TrimSpace(strings.TrimSuffix("· "+p.SearchName, "· ")+" · Digitlab")))
	return Route{Path: p.Path, Name: p.Name, Title: title, Description: p.Question, Views: views, Puzzle: p}
}

// View is one screen of a page: on a puzzle's page, a tab.
type View struct {
	Key  string // the value of view= in a link
	Name say.Text
	Door *Door
	// Unlisted marks a view that has no tab, since another view behind its door links to it.
	Unlisted bool
	// Mark is a key and its default value, for a view that shares its Key and is told apart by having that key.
	Mark [2]string
	// Open returns the view's Session. On a puzzle's page that may count on the Instance's Run, unless the view has a Lead.
	Open func(Host) Session
	// SessionID, if it is set, stands in for the ID in saying which links share a Session.
	SessionID func(link.State) string

	// Lead marks a view that brings inputs of its own. It stands beside the tabs, and there is no field or answer.
	Lead say.Text
	// HasProgram marks the view that runs the program: Present offers its code, and shows its answer.
	HasProgram bool
	// Asks marks the view that keeps the answer from the learner, to which a teacher sends an input.
	Asks bool

	// Task holds the view's link keys that set its task, each with the value that it has when left out.
	// Its other keys are a learner's work on that task.
	Task link.State
	// Scored marks a view whose Session has a Score for a lesson to hand in.
	Scored bool
	// Outcome puts a finished Score into words. If it is nil, or says nothing, the score is given as a count.
	Outcome func(Score) say.Text
	// Mistake names one of a Score's mistakes, and returns the link of an input that shows it. It may be nil.
	Mistake func(id string) (name say.Text, shownBy link.State, known bool)
	// Progress says how much of the view's practice is stored as done, and of how much. It may be nil.
	Progress func() (done, all int)
	// Detail names what a link shows within the view, such as which part. Nil means that there is no choice.
	Detail func(link.State) say.Text
}

// ID tells the view from every other.
func (v View) ID() string { return cmp.Or(v.Mark[0], v.Key) }

// RouteAt returns the page in a folder, or else one with nothing in it.
func (s *Site) RouteAt(path string) Route {
	if i := slices.IndexFunc(s.Routes, func(r Route) bool { return r.Path == path }); i >= 0 {
		return s.Routes[i]
	}
	return Route{}
}

// PuzzleAt returns the puzzle of a page, or nil.
func (s *Site) PuzzleAt(path string) *Puzzle { return s.RouteAt(path).Puzzle }

// Puzzles lists the pages that have a puzzle.
func (s *Site) Puzzles() []Route {
	return slices.DeleteFunc(slices.Clone(s.Routes), func(r Route) bool { return r.Puzzle == nil })
}

// ViewIn returns the view that a link names, and otherwise the first, if there is one.
func (r Route) ViewIn(state link.State) View { return r.pickView(link.Read(state), state) }

func (r Route) pickView(settings *link.Reader, state link.State) View {
	var unmarked []View
	for _, view := range r.Views {
		if view.Mark[0] == "" {
			unmarked = append(unmarked, view)
		} else if view.Key == state.Get("view") && state.Has(view.Mark[0]) {
			return view
		}
	}
	if unmarked == nil {
		return View{}
	}
	return link.Pick(settings, "view", unmarked, func(v View) string { return v.Key })
}

// TaskIn returns the task that a link sets, with none of the work on it. Two links set the same task
// if and only if these are equal.
func (r Route) TaskIn(state link.State) (task link.State) {
	view := r.ViewIn(state)
	if r.Puzzle != nil && view.Lead.IsZero() {
		task = r.Puzzle.InputIn(state)
	}
	task = task.With("view", view.Key)
	for _, key := range view.Task.Names() {
		task = task.With(key, cmp.Or(state.Get(key), view.Task.Get(key)))
	}
	return task
}
