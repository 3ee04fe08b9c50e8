// Package pages puts the site together: the one list of puzzles, views and other pages.
package pages

import (
	"github.com/digitlab/digitlab/app/classroom"
	"github.com/digitlab/digitlab/app/classroom/worksheet"
	"github.com/digitlab/digitlab/app/home"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/problems"
	"github.com/digitlab/digitlab/app/puzzles"
	"github.com/digitlab/digitlab/app/puzzles/bomb"
	"github.com/digitlab/digitlab/app/puzzles/decode"
	"github.com/digitlab/digitlab/app/puzzles/repunit"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/share"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/bugs"
	"github.com/digitlab/digitlab/app/views/challenges"
	"github.com/digitlab/digitlab/app/views/code"
	"github.com/digitlab/digitlab/app/views/diagnosis"
	"github.com/digitlab/digitlab/app/views/explore"
	"github.com/digitlab/digitlab/app/views/judge"
	"github.com/digitlab/digitlab/app/views/predict"
	"github.com/digitlab/digitlab/app/views/rule"
	"github.com/digitlab/digitlab/app/views/table"
	"github.com/digitlab/digitlab/app/views/watch"
)

// Puzzles lists the puzzles.
var Puzzles = []*puzzles.Puzzle{bomb.Puzzle, repunit.Puzzle, decode.Puzzle}

// Site returns a new site, for one page.
func Site() *lab.Site {
	site := &lab.Site{
		Path:       []string{"watch", "rule", "predict", "bugs", "challenges", "code"},
		Companions: []func(lab.Shell) lab.Companion{share.Companion, home.Stored},
	}
	var exercises []*worksheet.Exercises
	var cards []*home.Card
	for _, p := range Puzzles {
		site.Routes = append(site.Routes, p.Route(viewsOf(p)))
		if p.Exercises != nil {
			exercises = append(exercises, p.Exercises)
		}
		if p.Card != nil {
			cards = append(cards, p.Card)
		}
	}
	site.Routes = append([]lab.Route{home.Route(cards, "code")}, site.Routes...)
	site.Routes = append(site.Routes, problems.Route(site.Puzzles()), table.Route())
	return classroom.Join(site, exercises)
}

// viewsOf gives a puzzle a view for each part that it has.
func viewsOf(p *puzzles.Puzzle) []lab.View {
	views := []lab.View{watch.View()}
	if p.Course != nil {
		views = append(views, rule.View(p.Puzzle, p.Course))
	}
	if p.Parts != nil {
		views = append(views, explore.View(p.Parts))
	}
	if p.Quiz != nil {
		views = append(views, predict.View(p.Puzzle, p.Quiz, p.Mistakes))
	}
	if p.Mistakes != nil {
		views = append(views, bugs.View(p.Puzzle, p.Mistakes, p.Bench, p.Judges))
	}
	if p.Games != nil {
		views = append(views, challenges.View(p.Puzzle, p.Games(), p.Mistakes, problems.After))
	}
	if p.Judges != nil {
		all := diagnosis.Puzzles{}
		for _, other := range Puzzles {
			if other.Judges != nil {
				all[other.Puzzle] = other.Judges
			}
		}
		views = append(views, code.Views(p.Judges, all, problems.After)...)
	}
	if p.Output != nil {
		views = append(views, judge.View(p.Output))
	}
	return views
}

// Page is what the build needs to know of one page.
type Page = lab.Route

// All lists the pages, home first.
func All() []Page { return Site().Routes }

// Prerender returns a page's markup as it opens with no fragment.
func Prerender(path string, lang say.Lang) string { return Render(path, link.State{}, lang) }

// Render returns the markup that a link opens.
func Render(path string, state link.State, lang say.Lang) string {
	page := lab.NewPage(Site(), path, state, lang)
	return ui.HTML(ui.Component(page), page.Lang())
}

// Run shows the site in the browser, and never returns.
func Run() {
	problems.Await()
	lab.Start(Site())
}
