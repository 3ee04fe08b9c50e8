package lab

import (
	"strings"

	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

// Site lists all that the pages are made of.
type Site struct {
	Puzzles []Puzzle
	Views   []View  // in the order of their tabs; the first is the default
	Others  []Route // pages that are no puzzle

	Banner  func(*Page) *ui.Node // drawn under the header of every page
	Action  func(*Page) *ui.Node // drawn beside a puzzle's tabs
	Carried []string             // link keys that follow the reader from page to page
}

// Route is one page of the site.
type Route struct {
	Path               string // "" or a folder, such as "classroom/"
	Name               say.Text
	Title, Description say.Text
	Draw               func(*Page) *ui.Node

	puzzle Puzzle
}

// View is one tab of a puzzle's page.
type View struct {
	Key  string // the value of view= in a link
	Name say.Text
	// Draw may count on the page's Run, unless the view has a Lead.
	Draw func(*Page) *ui.Node
	// Offered reports whether a puzzle has this view. Nil means that all have.
	Offered func(Puzzle) bool
	// Lead marks a view that brings inputs of its own. It stands in place of the field and the answer.
	Lead say.Text
	// HidesAnswer reports whether the answer would spoil the view just now. Nil means never.
	HidesAnswer func(*Page) bool
	// HidesInput reports whether the field's text would, and covers it until it is clicked.
	HidesInput func(*Page) bool
	// StartsOver reports whether the view's tab should open at the first step. Nil means never.
	StartsOver func(*Page) bool
	// Invitation, if any, stands on the home page before a link to this view of each puzzle.
	Invitation say.Text
	// Detail names what a link shows within the view, such as which part. Nil means that there is no choice.
	Detail func(Puzzle, link.State) say.Text
	// InputBound lists the view's link keys that lose their meaning when the input changes.
	InputBound []string
}

// Routes lists the home page, the puzzles and the other pages.
func (s *Site) Routes() []Route {
	routes := []Route{homeRoute()}
	for _, puzzle := range s.Puzzles {
		about := puzzle.About()
		searchName := strings.TrimSuffix("· "+about.SearchName, "· ")
		routes = append(routes, Route{
			Path:        about.Path,
			Name:        about.Name,
			Title:       say.Join(about.Name, say.Same(strings.TrimSpace(searchName+" · Digitlab"))),
			Description: about.Question,
			Draw:        (*Page).puzzlePage,
			puzzle:      puzzle,
		})
	}
	return append(routes, s.Others...)
}

// Offers reports whether a puzzle has this view.
func (v View) Offers(puzzle Puzzle) bool { return v.Offered == nil || v.Offered(puzzle) }

func (s *Site) viewsOf(puzzle Puzzle) []View {
	var offered []View
	for _, view := range s.Views {
		if view.Offers(puzzle) {
			offered = append(offered, view)
		}
	}
	return offered
}
