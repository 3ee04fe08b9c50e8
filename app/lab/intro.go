package lab

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

// intro is a puzzle's title, field and examples.
type intro struct {
	app.Compo
	renderer ui.Renderer
	page     *Page
	peeking  bool

	Lang    say.Lang
	Path    string
	Lead    say.Text
	Text    string
	Invalid bool
	Covered bool
}

const fieldRows = 5

func drawIntro(p *Page) *ui.Node {
	return ui.Component(&intro{
		page: p, Lang: p.Lang(), Path: p.route.Path, Lead: p.view.Lead, Text: FieldText(p.route.puzzle, p.problem.Input),
		Invalid: p.showsInputError(), Covered: p.viewHides(Hider.HidesInput),
	})
}

func (in *intro) Render() app.UI { return in.renderer.Render(in.Draw(), in.Lang) }

func (in *intro) Draw() *ui.Node {
	about := in.page.route.puzzle.About()
	title := ui.Div("title", ui.El("h1", "", ui.Say(about.Name)), ui.P("soft", about.Question))
	if !in.Lead.IsZero() {
		return ui.Div("intro", title, ui.P("lead", in.Lead))
	}
	return ui.Div("intro", title, ui.Div("entry", in.field(about), in.examples(about)))
}

// field is a textarea because an <input> would drop the line breaks of a paste without a word.
func (in *intro) field(about *About) *ui.Node {
	p := in.page
	if in.Covered && !in.peeking {
		return ui.Button("field main-field covered", in.peek, ui.Say(say.Text{EN: "Show or change the input", KO: "입력 보기, 바꾸기"})).Test("show-input")
	}
	rows := min(strings.Count(in.Text, "\n")+1, fieldRows)
	return ui.TextArea("field main-field", rows).Field("input", in.Text, func(text string) { typed(p, text) }).Test("input").Label(about.Field).
		Attr("wrap", "off").Attr("inputmode", "numeric").Attr("enterkeyhint", "done").
		AttrIf(in.Invalid, "aria-invalid", "true").AttrIf(in.Invalid, "aria-describedby", "input-error").
		On("paste", func(e browser.Event) { pasted(p, e) }).
		On("focus", func(browser.Event) { in.peeking = true }). // so that it is not covered while one types
		On("blur", func(browser.Event) { in.peeking = false }).
		On("keydown", func(e browser.Event) {
			if e.Key() == "Enter" && !e.Composing() {
				e.PreventDefault()
				browser.Focus(".player .play")
			}
		})
}

func (in *intro) peek() {
	in.peeking = true
	in.page.FocusSoon("#input")
}

func (in *intro) examples(about *About) *ui.Node {
	chips := ui.Div("chips").Group(say.Text{EN: "Examples", KO: "예시"})
	for _, example := range about.Examples {
		pick := func() { in.page.Push(in.page.state.WithInput(example.Input())) }
		chips.Add(ui.Button("chip", pick, ui.Say(example.Name)).AttrSay("title", example.Lesson).Test("example"))
	}
	return chips
}
