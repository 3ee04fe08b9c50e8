// Package seeded reads and edits the link keys that name generated work: its level, its seed, and
// the version of the generator.
package seeded

import (
	"strconv"

	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/solvers/paste"
)

// Levels are numbered from 1.
const Levels = 3

// MaxSeed keeps a seed short enough to read aloud.
const MaxSeed = 999_999_999

// Pick names one piece of work. What a version deals never changes, so each view keeps its old ones.
type Pick struct{ Level, Seed, Version int }

// Of reads a page's link. One that names no version means the first.
func Of(settings *link.Reader) Pick {
	return Pick{settings.Number("level", 1, 1, Levels), settings.Number("seed", 1, 0, MaxSeed), settings.Number("ver", 1, 1, MaxSeed)}
}

// In writes the pick into a state.
func (pick Pick) In(state link.State) link.State {
	return state.Merge(link.Of("level", say.N(pick.Level), "seed", say.N(pick.Seed), "ver", say.N(pick.Version)))
}

// Unknown returns a card to show instead of the work if the link names a version other than 1 to
// newest, and else nil. Ask it before Of.
func Unknown(p lab.Navigator, newest int) *ui.Node {
	version := p.State().Get("ver")
	if n, err := strconv.Atoi(version); version == "" || err == nil && 1 <= n && n <= newest {
		return nil
	}
	words := say.Text{
		EN: "This link asks for version {0} of the problems, and the newest here is version {1}. Reload to update the site, or ask for a new link.",
		KO: "이 링크는 버전 {0}의 문제를 가리키지만, 지금 열린 사이트에는 버전 {1}까지만 있습니다. 새로 고침하거나 링크를 다시 받으세요.",
	}.With(say.Short(version, 12), say.N(newest))
	offer := say.Text{EN: "Open other problems, of version {0}", KO: "버전 {0}의 다른 문제 열기"}.With(say.N(newest))
	open := ui.Button("button", func() { p.Push(p.State().With("ver", say.N(newest))) }, ui.Say(offer)).Test("known-version")
	return ui.Div("card padded stack", ui.Error(words), ui.Div("row", open))
}

// LevelWords names a level.
func LevelWords(level int) say.Text {
	return say.Text{EN: "Level {0}", KO: "레벨 {0}"}.With(say.N(level))
}

// LevelChoice is the row of buttons that choose a level. Badge, if not nil, adds to a button's name.
func LevelChoice(current int, choose func(level int), badge func(level int) *ui.Node) *ui.Node {
	row := ui.Div("segmented").Group(say.Text{EN: "Level", KO: "레벨"})
	for level := 1; level <= Levels; level++ {
		button := ui.Button("button", func() { choose(level) }, ui.Say(LevelWords(level)))
		if badge != nil {
			button.Add(badge(level))
		}
		row.Add(button.Pressed(level == current).Test("level-" + say.N(level)))
	}
	return row
}

// Field edits a whole number in the link. While the text is no such number, it stays as typed.
type Field struct {
	ID          string
	Least, Most int

	typed string
	over  int // the number that the link held meanwhile
	bad   bool
}

// Sync shows the link's number, unless the text was typed over that same number.
func (f *Field) Sync(value int) {
	if value != f.over || f.typed == "" && !f.bad {
		f.typed, f.over, f.bad = say.N(value), value, false
	}
}

// Draw returns the labelled field, and the message for a bad text, if any.
func (f *Field) Draw(label say.Text, set func(int)) (field, fault *ui.Node) {
	edited := func(text string) {
		digits, _ := paste.WholeNumber(text)
		n, err := strconv.Atoi(digits)
		if f.typed, f.bad = text, err != nil || n < f.Least || n > f.Most; !f.bad {
			f.over = n
			set(n)
		}
	}
	input := ui.Input("field").Field(f.ID, f.typed, edited).Attr("inputmode", "numeric").Test(f.ID).
		AttrIf(f.bad, "aria-invalid", "true").AttrIf(f.bad, "aria-describedby", f.ID+"-fault")
	words := say.Text{EN: "Type a whole number from {0} to {1}.", KO: "{0}부터 {1}까지의 정수를 입력하세요."}.With(say.N(f.Least), say.Grouped(f.Most))
	return ui.El("label", "number-field", ui.Say(label), input),
		ui.If(f.bad, ui.P("error", words).Attr("id", f.ID+"-fault").Attr("role", "alert").Test(f.ID+"-fault"))
}
