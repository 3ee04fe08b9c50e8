package lab

import (
	"cmp"
	"slices"
	"strings"

	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
)

// Site lists all that the pages are made of.
type Site struct {
	Home       Route
	Puzzles    []Puzzle
	Doors      []Door   // the first view of the first is the default
	Path       []string // the IDs of the views that lead one to the next
	Others     []Route  // pages that are no puzzle
	Companions []func(Shell) Companion
}

// Route is one page of the site.
type Route struct {
	Path               string // "" or a folder, such as "classroom/"
	Name               say.Text
	Title, Description say.Text
	Open               func(Shell) Session // of a page that is no puzzle

	puzzle Puzzle
	views  []View
}

// View is one tab of a puzzle's page.
type View struct {
	Key  string // the value of view= in a link
	Name say.Text
	// Mark is a key and its default value, for a view that shares its Key and is told apart by having that key.
	Mark [2]string
	// Open returns the view's Session for a puzzle. That may count on the Problem's Run, unless the view has a Lead.
	Open func(Host, Puzzle) Session
	// Offers reports whether a puzzle has this view.
	Offers func(Puzzle) bool
	// Lead marks a view that brings inputs of its own. It stands beside the tabs, and there is no field or answer.
	Lead say.Text
	// HasProgram marks the view that runs the program: Present offers its code, and shows its answer.
	HasProgram bool
	// Asks marks the view that keeps the answer from the learner, to which a teacher sends an input.
	Asks bool
	// Mistake names one of a Score's mistakes, and returns the link of an input that shows it. It may be nil.
	Mistake func(puzzle Puzzle, id string) (name say.Text, shownBy link.State, known bool)
	// Progress says how much of the view's work on a puzzle is stored as done, and of how much. It may be nil.
	Progress func(Puzzle) (done, all int)
	// Detail names what a link shows within the view, such as which part. Nil means that there is no choice.
	Detail func(Puzzle, link.State) say.Text
}

// ID tells the view from every other.
func (v View) ID() string { return cmp.Or(v.Mark[0], v.Key) }

// ViewIn returns the view of a puzzle that a link names, and otherwise the first.
func (s *Site) ViewIn(puzzle Puzzle, state link.State) View {
	return pickView(link.Read(state), state, s.ViewsOf(puzzle))
}

func pickView(settings *link.Reader, state link.State, views []View) View {
	for _, view := range views {
		if view.Mark[0] != "" && view.Key == state.Get("view") && state.Has(view.Mark[0]) {
			return view
		}
	}
	unmarked := slices.DeleteFunc(slices.Clone(views), func(v View) bool { return v.Mark[0] != "" })
	return link.Pick(settings, "view", unmarked, func(v View) string { return v.Key })
}

// Implements is the Offers of a view whose puzzles fill the interface T.
func Implements[T any](puzzle Puzzle) bool {
	_, ok := puzzle.(T)
	return ok
}

// Routes lists the home page, the puzzles and the other pages.
func (s *Site) Routes() []Route {
	routes := []Route{s.Home}
	for _, puzzle := range s.Puzzles {
		about := puzzle.About()
		searchName := strings.TrimSuffix("· "+about.SearchName, "· ")
		routes = append(routes, Route{
			Path:        about.Path,
			Name:        about.Name,
			Title:       say.Join(about.Name, say.Same(strings.TrimSpace(searchName+" · Digitlab"))),
			Description: about.Question,
			puzzle:      puzzle,
			views:       s.ViewsOf(puzzle),
		})
	}
	return append(routes, s.Others...)
}

// ViewsOf lists the views that a puzzle has.
func (s *Site) ViewsOf(puzzle Puzzle) (views []View) {
	for _, door := range s.Doors {
		views = append(views, offered(door.Views, puzzle)...)
	}
	return views
}

func offered(views []View, puzzle Puzzle) []View {
	return slices.DeleteFunc(slices.Clone(views), func(view View) bool { return !view.Offers(puzzle) })
}

// PuzzleAt returns the puzzle of a page, or nil.
func (s *Site) PuzzleAt(path string) Puzzle {
	for _, puzzle := range s.Puzzles {
		if puzzle.About().Path == path {
			return puzzle
		}
	}
	return nil
}
