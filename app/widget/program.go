package widget

import (
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/digitlab/digitlab/app/listing"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

// Program draws a listing, with the lines of these tags lit.
func Program(lang say.Lang, l *listing.Listing, lit ...string) *ui.Node {
	return ui.Component(&program{Lang: lang, Listing: l, Lit: lit})
}

// CopyProgram is the button that copies a whole listing, folded lines too.
func (o *Overlay) CopyProgram(l *listing.Listing) *ui.Node {
	copyAll := func() {
		o.Copy(l.Text(), say.Text{EN: "Whole program copied.", KO: "프로그램 전체를 복사했습니다."})
	}
	return ui.Button("text-button", copyAll, ui.Say(CopyWord)).Test("copy-code")
}

type program struct {
	app.Compo
	renderer ui.Renderer
	unfolded bool

	Lang    say.Lang
	Listing *listing.Listing
	Lit     []string
}

func (c *program) Render() app.UI { return c.renderer.Render(c.Draw(), c.Lang) }

func (c *program) Draw() *ui.Node {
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
