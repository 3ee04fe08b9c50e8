package lab

import (
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/digitlab/digitlab/app/listing"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

// Language returns the programming language that the link asks for.
func (p *Page) Language() listing.Language {
	return Pick(p, "src", listing.Languages, func(l listing.Language) string { return string(l) })
}

// solution is the listing last shown, kept so that a step does not scan it again.
type solution struct {
	path    string
	listing *listing.Listing
}

func (p *Page) currentSolution() *listing.Listing {
	if language := p.Language(); p.solution.path != p.route.Path || p.solution.listing.Language != language {
		loaded := listing.Load(p.route.puzzle.About().Listings, language)
		p.solution = solution{p.route.Path, &loaded}
	}
	return p.solution.listing
}

func (p *Page) codePane(frame Frame) *ui.Node {
	shown := p.currentSolution()
	variables := ui.El("dl", "variables").Test("variables")
	for _, variable := range frame.Variables {
		variables.Add(ui.Div("", ui.El("dt", "", ui.Text(variable.Name)), ui.El("dd", "", ui.Text(variable.Value))))
	}
	return ui.El("section", "card code-pane",
		ui.Div("code-head", p.Languages(say.Text{EN: "Programming language", KO: "프로그래밍 언어"}), p.CopyProgram(shown)),
		p.Program(shown, frame.Lit...),
		ui.Div("code-foot", variables, ui.If(!frame.Note.IsZero(), ui.P("code-note", frame.Note).Test("note"))),
	).Label(say.Text{EN: "Program", KO: "프로그램"})
}

// CopyProgram is the button that copies a whole listing, folded lines too.
func (p *Page) CopyProgram(l *listing.Listing) *ui.Node {
	copyAll := func() {
		p.Copy(l.Text(), say.Text{EN: "Whole program copied.", KO: "프로그램 전체를 복사했습니다."})
	}
	return ui.Button("text-button", copyAll, ui.Say(CopyWord)).Test("copy-code")
}

// Program draws a listing, with the lines of these tags lit.
func (p *Page) Program(l *listing.Listing, lit ...string) *ui.Node {
	return ui.Component(&program{Lang: p.Lang(), Listing: l, Lit: lit})
}

type program struct {
	app.Compo
	renderer ui.Renderer
	unfolded bool

	Lang    say.Lang
	Listing *listing.Listing
	Lit     []string
}

func (c *program) Render() app.UI { return c.renderer.Render(c.View(), c.Lang) }

func (c *program) View() *ui.Node {
	lines, folded := ui.El("code", "code-lines"), 0
	for _, line := range c.Listing.Lines {
		if line.Folded {
			folded++
		}
		if c.unfolded || !line.Folded {
			lines.Add(codeLine(line, line.Tag != "" && slices.Contains(c.Lit, line.Tag)))
		}
	}
	return ui.Div("program", lines, ui.If(folded > 0, c.foldButton(folded))).
		Attr("tabindex", "0").Group(say.Text{EN: "Source code", KO: "소스 코드"}).Test("program")
}

func (c *program) foldButton(folded int) *ui.Node {
	words := say.Text{EN: "Show {0} more {0|line|lines}", KO: "{0}줄 더 보기"}.With(say.N(folded))
	if c.unfolded {
		words = say.Text{EN: "Show less", KO: "접기"}
	}
	return ui.Button("text-button fold", func() { c.unfolded = !c.unfolded }, ui.Say(words)).Test("fold")
}

// codeLine marks a lit line with <mark>, which screen readers can tell too.
func codeLine(line listing.Line, lit bool) *ui.Node {
	drawn := ui.Span("line")
	if lit {
		drawn = ui.El("mark", "line lit").Attr("data-tag", line.Tag)
	}
	for _, token := range line.Tokens {
		if token.Kind == listing.Plain {
			drawn.Add(ui.Text(token.Text))
		} else {
			drawn.Add(ui.Span("token-"+string(token.Kind), ui.Text(token.Text)))
		}
	}
	return drawn
}
