package lab

import (
	"strings"
	"unicode/utf8"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/explain"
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
	count := utf8.RuneCountInString(in.Text)
	counted := count > longInput && !in.Invalid && !in.Covered && !strings.Contains(in.Text, "\n")
	length := ui.Span("input-length", ui.Say(say.Text{EN: "{0} digits", KO: "{0}자리"}.With(say.Grouped(count)))).Test("input-length")
	return ui.Div("entry", ui.Div("entry-field", in.field(about), ui.If(counted, length)), ui.If(in.Examples, in.examples(about)))
}

// field is a textarea because an <input> would drop the line breaks of a paste without a word.
func (in *entry) field(about *Puzzle) *ui.Node {
	if in.Covered && !in.peeking {
		return ui.Button("field main-field covered", in.peek, ui.Say(say.Text{EN: "Change the input", KO: "입력 바꾸기"})).Test("show-input")
	}
	rows := min(strings.Count(in.Text, "\n")+1, fieldRows)
	return ui.TextArea("field main-field", rows).Field("input", in.Text, in.typed).Test("input").Label(about.Field).
		Attr("wrap", "off").Attr("inputmode", "numeric").Attr("enterkeyhint", "done").
		AttrIf(in.Invalid, "aria-invalid", "true").AttrIf(in.Invalid, "aria-describedby", "input-error").
		On("paste", in.pasted).
		On("focus", func(browser.Event) { in.peeking = true }). // so that it is not covered while one types
		On("blur", func(browser.Event) { in.peeking = false }).
		OnEnter(func() { browser.Focus(".player .primary") })
}

func (in *entry) typed(text string) {
	input, repair := in.page.route.Puzzle.typist().Typed(text)
	SetInput(in.page, input)
	in.page.instance.repair = repair
}

func (in *entry) pasted(e browser.Event) {
	switch text := e.Pasted(); {
	case widget.TooHeavyForAField(text):
		e.PreventDefault()
		in.pastePlainForm(text)
	case in.page.route.Puzzle.typist().TakesWhole(text):
		e.PreventDefault()
		in.typed(text)
	}
}

// pastePlainForm puts only the plainest form of a text in the field, or else leaves the field as it was.
func (in *entry) pastePlainForm(text string) {
	instance := &in.page.instance
	input, repair := instance.Puzzle.typist().Typed(text)
	run, err := instance.Puzzle.Open(input)
	if err != nil {
		instance.repair = Repair{Words: say.Join(say.Text{EN: "That paste was left out.", KO: "붙여 넣은 내용을 받지 않았습니다."}, explain.Error(err))}
		return
	}
	SetInput(in.page, run.Input())
	instance.repair = Repair{say.Join(repair.Words, run.Notice()), repair.Other}
}

func (in *entry) peek() {
	in.peeking = true
	in.page.FocusSoon("#input")
}

func (in *entry) examples(about *Puzzle) *ui.Node {
	items := ui.Map(about.Examples, func(example Example) *ui.Node {
		pick := func() { in.page.Push(in.page.state.WithInput(example.Input())) }
		return widget.MenuItem(example.Name, pick).Add(ui.Span("soft", ui.Say(example.Lesson))).Test("example")
	})
	button := widget.MenuButton("button", ui.Say(say.Text{EN: "Examples", KO: "예시"}), ui.Icon(ui.Down)).Test("examples")
	return widget.Menu("examples", button, items...)
}
