package lab

import (
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

var (
	headline = say.Text{EN: "Digit puzzles, one step at a time", KO: "숫자 퍼즐을 한 단계씩"}
	promise  = say.Text{
		EN: "Watch an algorithm run on your own input, predict its next step, and find the case that breaks your code.",
		KO: "내가 넣은 입력으로 알고리즘을 따라가고, 다음 단계를 예측하고, 내 코드의 반례까지 찾아보세요.",
	}
)

func homeRoute() Route {
	open := func(shell Shell) Session { return &home{shell: shell} }
	return Route{Title: say.Join(say.Same("Digitlab ·"), headline), Description: promise, Open: open}
}

type home struct {
	Component
	shell Shell
}

func (*home) Sync(*link.Reader) {}

func (h *home) Draw() *ui.Node {
	cards := ui.Div("home-cards")
	for _, puzzle := range h.shell.Site().Puzzles {
		about := puzzle.About()
		cards.Add(Link(h.shell, "card home-card", about.Path, link.State{},
			ui.Div("home-picture", puzzle.Thumbnail()).Decorative(),
			ui.El("h2", "", ui.Say(about.Name)),
			ui.P("", about.Question),
			ui.El("p", "soft small", ui.Text(about.SearchName)).Attr("lang", "ko"),
		))
	}
	return ui.Div("home", ui.El("h1", "", ui.Say(headline)), ui.P("home-promise", promise), h.invitations(), cards,
		ui.El("p", "home-foot", ui.El("a", "", ui.Say(say.Text{EN: "Licences", KO: "라이선스"})).Attr("href", h.shell.Href("licenses.txt", link.State{}))),
	)
}

func (h *home) invitations() *ui.Node {
	rows := ui.Div("stack home-invitations")
	for _, view := range h.shell.Site().Views {
		if view.Invitation.IsZero() {
			continue
		}
		links := ui.Div("chips")
		for _, puzzle := range h.shell.Site().Puzzles {
			if about := puzzle.About(); view.Offers(puzzle) {
				links.Add(Link(h.shell, "chip", about.Path, link.Of("view", view.Key, view.Mark[0], view.Mark[1]), ui.Say(about.Name)).Test(view.Key + "-of-" + about.Key()))
			}
		}
		rows.Add(ui.Div("row", ui.P("", view.Invitation), links).Group(view.Invitation))
	}
	return rows
}
