package lab

import (
	"strings"
	"unicode/utf8"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/widget"
)

// entry is a puzzle's field and examples. It is a component so that a step does not copy a long input again.
type entry struct {
	app.Compo
	renderer ui.Renderer
	page     *Page
	peeking  bool

	Lang                       say.Lang
	Path                       string
	Text                       string
	Invalid, Covered, Examples bool
}

const (
	fieldRows = 5
	// longInput is the most characters that a phone's field shows whole. A longer one gets its length beside it.
	longInput = 12
)

func (in *entry) Render() app.UI { return in.renderer.Render(in.Draw(), in.Lang) }

func (in *entry) Draw() *ui.Node {
	about := in.page.route.Puzzle
	var length *ui.Node
	if count := utf8.RuneCountInString(in.Text); count > longInput && !in.Invalid && !in.Covered && !strings.Contains(in.Text, "\n") {
		length = ui.Span("input-length", ui.Say(say.Text{EN: "{0} digits", KO: "{0}자리"}.With(say.Grouped(count)))).Test("input-length")
	}
	return ui.Div("entry", ui.Div("entry-field", in.field(about), length), ui.If(in.Examples, in.examples(about)))
}

// field is a textarea because an <input> would drop the line breaks of a paste without a word.
func (in *entry) field(about *Puzzle) *ui.Node {
	p := in.page
	if in.Covered && !in.peeking {
		return ui.Button("field main-field covered", in.peek, ui.Say(say.Text{EN: "Change the input", KO: "입력 바꾸기"})).Test("show-input")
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
				browser.Focus(".player .primary")
			}
		})
}

func (in *entry) peek() {
	in.peeking = true
	in.page.FocusSoon("#input")
}

func (in *entry) examples(about *Puzzle) *ui.Node {
	var items []*ui.Node
	for _, example := range about.Examples {
		pick := func() { in.page.Push(in.page.state.WithInput(example.Input())) }
		items = append(items, widget.MenuItem(example.Name, pick).Add(ui.Span("soft", ui.Say(example.Lesson))).Test("example"))
	}
	button := widget.MenuButton("button", ui.Say(say.Text{EN: "Examples", KO: "예시"}), ui.Icon(ui.Down)).Test("examples")
	return widget.Menu("examples", button, items...)
}
