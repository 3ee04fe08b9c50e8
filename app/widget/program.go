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
	return ui.Component(&program{Lang: lang, Listing: l, Beats: [][]string{lit}, OwnButton: true})
}

// ProgramInBeats lights the tags of each beat in turn while a step plays. At rest the last beat's
// lines are lit, and the earlier ones keep a mark in the margin. The caller has the button that unfolds it.
func ProgramInBeats(lang say.Lang, l *listing.Listing, beats [][]string, whole bool) *ui.Node {
	return ui.Component(&program{Lang: lang, Listing: l, Beats: beats, Whole: whole})
}

// CopyProgram is the button that copies a listing.
func (o *Overlay) CopyProgram(l *listing.Listing) *ui.Node {
	return ui.Button("text-button", func() { o.CopyListing(l) }, ui.Say(CopyWord)).Test("copy-code")
}

// CopyListing copies a whole listing, folded lines too.
func (o *Overlay) CopyListing(l *listing.Listing) {
	o.Copy(l.Text(), say.Text{EN: "Whole program copied.", KO: "전체 코드를 복사했습니다."})
}

type program struct {
	app.Compo
	renderer ui.Renderer
	unfolded bool

	Lang    say.Lang
	Listing *listing.Listing
	Beats   [][]string
	// Whole shows the folded lines. OwnButton leaves that to a button under the program.
	Whole, OwnButton bool
}

func (c *program) Render() app.UI { return c.renderer.Render(c.Draw(), c.Lang) }

func (c *program) Draw() *ui.Node {
	lines, folds := ui.El("code", "code-lines"), false
	for _, line := range c.Listing.Lines {
		folds = folds || line.Folded
		if c.Whole || c.unfolded || !line.Folded {
			lines.Add(c.line(line))
		}
	}
	return ui.Div("program", lines, ui.If(folds && c.OwnButton, c.foldButton())).
		Attr("tabindex", "0").Group(say.Text{EN: "Source code", KO: "소스 코드"}).Test("program")
}

func (c *program) foldButton() *ui.Node {
	return ui.Button("text-button fold", func() { c.unfolded = !c.unfolded }, ui.Say(FoldWords(c.unfolded))).Test("fold").Attr("data-unsaved", "1")
}

// FoldWords is the label of a button that shows or hides a program's folded lines.
func FoldWords(unfolded bool) say.Text {
	if unfolded {
		return say.Text{EN: "Show only the main part", KO: "핵심 부분만 보기"}
	}
	return say.Text{EN: "Show the whole program", KO: "전체 코드 보기"}
}

// line marks a lit line with <mark>, which screen readers can tell too.
func (c *program) line(line listing.Line) *ui.Node {
	drawn := ui.Span("line")
	beat := 1 + slices.IndexFunc(c.Beats, func(tags []string) bool { return slices.Contains(tags, line.Tag) })
	if beat > 0 && line.Tag != "" {
		drawn = ui.El("mark", "line lit switches").Attr("data-tag", line.Tag).ClassIf(beat < len(c.Beats), "earlier").Cue(beat)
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
