// Package pages puts the site together: the one list of puzzles, views and other pages.
package pages

import (
	"github.com/digitlab/digitlab/app/classroom"
	"github.com/digitlab/digitlab/app/home"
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
	"github.com/digitlab/digitlab/app/views/code"
	"github.com/digitlab/digitlab/app/views/diagnosis"
	"github.com/digitlab/digitlab/app/views/explore"
	"github.com/digitlab/digitlab/app/views/judge"
	"github.com/digitlab/digitlab/app/views/predict"
	"github.com/digitlab/digitlab/app/views/rule"
	"github.com/digitlab/digitlab/app/views/watch"
)

// Site returns a new site, for one page.
func Site() *lab.Site {
	puzzles := []lab.Puzzle{bomb.New(), repunit.New(), decode.New()}
	site := &lab.Site{
		Home:    home.Route("code", "classroom/"),
		Puzzles: puzzles,
		Doors: []lab.Door{
			{Key: "learn", Name: say.Text{EN: "Learn", KO: "배우기"}, Views: []lab.View{watch.View(), rule.View(), explore.View()}},
			{Key: "practice", Name: say.Text{EN: "Practice", KO: "연습하기"}, Views: []lab.View{predict.View(), bugs.View(), challenges.View()}},
			{Key: "code", Name: say.Text{EN: "My code", KO: "내 코드"}, Views: []lab.View{code.View(), diagnosis.View(puzzles), judge.View(inEditor)}},
		},
		Path:       []string{"watch", "rule", "predict", "bugs", "challenges", "code"},
		Companions: []func(lab.Shell) lab.Companion{share.Companion, home.Stored},
	}
	return classroom.Join(site)
}

func inEditor(program string) link.State {
	return link.Of("view", "code", "source", code.Pack(program))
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
