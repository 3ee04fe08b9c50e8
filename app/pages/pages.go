// Package pages puts the site together: the one list of puzzles, views and other pages.
package pages

import (
	"github.com/digitlab/digitlab/app/classroom"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/puzzles/bomb"
	"github.com/digitlab/digitlab/app/puzzles/decode"
	"github.com/digitlab/digitlab/app/puzzles/repunit"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/share"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/bugs"
	"github.com/digitlab/digitlab/app/views/challenges"
	"github.com/digitlab/digitlab/app/views/diagnosis"
	"github.com/digitlab/digitlab/app/views/explore"
	"github.com/digitlab/digitlab/app/views/judge"
	"github.com/digitlab/digitlab/app/views/predict"
	"github.com/digitlab/digitlab/app/views/watch"
)

// Site returns a new site, for one page.
func Site() *lab.Site {
	puzzles := []lab.Puzzle{bomb.New(), repunit.New(), decode.New()}
	return classroom.Join(&lab.Site{
		Puzzles: puzzles,
		Views: []lab.View{
			watch.View(),
			predict.View(),
			explore.View(),
			bugs.View(),
			challenges.View(),
			diagnosis.View(puzzles),
			judge.View(),
		},
		Companions: []func(lab.Shell) lab.Companion{share.Companion},
	})
}

// Page is what the build needs to know of one page.
type Page = lab.Route

// All lists the pages, home first.
func All() []Page { return Site().Routes() }

// Prerender returns a page's markup as it opens with no fragment.
func Prerender(path string, lang say.Lang) string { return Render(path, link.State{}, lang) }

// Render returns the markup that a link opens.
func Render(path string, state link.State, lang say.Lang) string {
	page := lab.NewPage(Site(), path, state, lang)
	return ui.HTML(ui.Component(page), page.Lang())
}

// Run shows the site in the browser, and never returns.
func Run() { lab.Start(Site()) }
