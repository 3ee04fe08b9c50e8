// Package home is the first page, and the dialog that shows what the browser has stored.
package home

import (
	"strings"

	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

var (
	headline = say.Text{EN: "See the algorithm. Then fix your own.", KO: "눈으로 배우고, 내 코드를 고치세요"}
	promise  = say.Text{
		EN: "Three coding-test puzzles, step by step. Find the rule yourself, and the input that breaks your Python.",
		KO: "코딩 테스트 문제 세 개를 한 단계씩 따라갑니다. 규칙을 직접 찾고, 내 파이썬 코드의 반례도 찾아보세요.",
	}
)

// Route returns the home page. It leads to a view for checking code, and to the teacher's page.
func Route(codeView, classroom string) lab.Route {
	return lab.Route{
		Name: say.Text{EN: "Home", KO: "첫 화면"}, Title: say.Text{EN: "Digitlab · Digit puzzles, one step at a time", KO: "Digitlab · 한 단계씩 배우는 숫자 퍼즐"}, Description: promise,
		Open: func(shell lab.Shell) lab.Session {
			return &page{shell: shell, codeView: codeView, classroom: classroom}
		},
	}
}

type page struct {
	lab.Component
	shell               lab.Shell
	codeView, classroom string
	progress            [][]progress // for each puzzle
}

// progress is how far the learner has come in one view.
type progress struct {
	view      say.Text
	done, all int
}

func (p *page) Sync(*link.Reader) {
	site := p.shell.Site()
	p.progress = make([][]progress, len(site.Puzzles()))
	for i, route := range site.Puzzles() {
		for _, view := range route.Views {
			if view.Progress == nil {
				continue
			}
			if done, all := view.Progress(); done > 0 {
				p.progress[i] = append(p.progress[i], progress{view.Name, done, all})
			}
		}
	}
}

func (p *page) Draw() *ui.Node {
	cards := ui.Div("home-cards")
	for i, route := range p.shell.Site().Puzzles() {
		cards.Add(p.puzzleCard(route.Puzzle, p.progress[i]))
	}
	licences := ui.El("a", "", ui.Say(say.Text{EN: "Licences", KO: "라이선스"})).Attr("href", p.shell.Href("licenses.txt", link.State{}))
	return ui.Div("home",
		ui.El("h1", "", ui.Say(headline)),
		ui.El("section", "home-learn", ui.El("h2", "", ui.Say(say.Text{EN: "Learn a puzzle", KO: "문제 배우기"})), cards),
		p.codeCard(),
		p.classCard(),
		ui.El("p", "home-foot", ui.Say(say.Text{EN: "No account. Nothing leaves your device. ", KO: "가입이 필요 없고, 어떤 내용도 기기 밖으로 보내지 않습니다. "}), licences),
	)
}

func (p *page) puzzleCard(puzzle *lab.Puzzle, views []progress) *ui.Node {
	foot := ui.Div("home-progress soft small", ui.If(len(views) == 0 && puzzle.AlsoKnown != "", ui.Say(say.Text{EN: "Also on {0}", KO: "{1}"}.With(strings.Split(puzzle.AlsoKnown, ",")[0], puzzle.SearchName))))
	for _, v := range views {
		foot.Add(ui.Span("", ui.If(v.done >= v.all, ui.Icon(ui.Check)), ui.Say(v.view), ui.Text(" "+say.N(v.done)+"/"+say.N(v.all))).ClassIf(v.done >= v.all, "good"))
	}
	return lab.Link(p.shell, "card home-card", puzzle.Path, link.State{},
		ui.Div("home-picture", puzzle.Thumbnail()).Decorative(),
		ui.Div("home-words", ui.El("h3", "", ui.Say(puzzle.Name)), ui.P("", puzzle.Question), foot.Test("progress-"+puzzle.Key())),
	)
}

func (p *page) codeCard() *ui.Node {
	name := say.Text{EN: "Check my code", KO: "내 코드 채점하기"}
	links := ui.Div("row").Group(name)
	for _, route := range p.shell.Site().Puzzles() {
		puzzle := route.Puzzle
		links.Add(lab.Link(p.shell, "button", puzzle.Path, link.Of("view", p.codeView), ui.Say(puzzle.Name)).Test("code-of-" + puzzle.Key()))
	}
	picture := ui.Div("home-verdict",
		ui.El("code", "", ui.Text("if 10 <= two "), ui.El("mark", "", ui.Text("< 26")), ui.Text(":")),
		ui.P("", say.Text{EN: "<bad>✗ Wrong answer</> on <code>26</>", KO: "<bad>✗ 틀렸습니다</> 반례 <code>26</>"}),
	)
	return offer(picture, name, say.Text{EN: "Paste your Python. Get the input that breaks it, and why.", KO: "파이썬 코드를 붙여 넣으면 반례와 틀린 이유를 찾아 줍니다."}, links)
}

func (p *page) classCard() *ui.Node {
	marks := ui.Div("home-marks")
	for _, mark := range "✓✓✓✓✓✓✗✓✓✗✓✓✗✓✓" {
		marks.Add(ui.Span("", ui.Text(string(mark))).ClassIf(mark == '✗', "missed"))
	}
	open := lab.Link(p.shell, "button", p.classroom, link.State{}, ui.Say(say.Text{EN: "Open a lesson", KO: "수업 고르기"})).Test("teach")
	return offer(marks, say.Text{EN: "Teach a class", KO: "수업하기"},
		say.Text{EN: "Send a lesson as one link, and see everyone's answers.", KO: "수업을 링크 하나로 나눠 주고, 학생들의 답을 모아 봅니다."}, ui.Div("row", open))
}

func offer(picture *ui.Node, name, words say.Text, links *ui.Node) *ui.Node {
	return ui.El("section", "card home-offer",
		ui.Div("home-picture", picture).Decorative(),
		ui.Div("home-words", ui.El("h2", "", ui.Say(name)), ui.P("", words), links),
	)
}
