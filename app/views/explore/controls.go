package explore

import (
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

// The link keys that say where a part stands. A new input drops them.
const (
	FromKey = "from" // the first item on show, from 1
	AtKey   = "at"   // the first digit on show, from 1, or the step of a part with a player
)

// Option is one value of a link key.
type Option struct {
	Value string
	Name  say.Text
}

// Choose draws a row of options, of which the first is the default, and returns the index of the
// one that the link names.
func Choose(p *Context, key string, name say.Text, options ...Option) (chosen int, row *ui.Node) {
	current := link.Pick(p.Reader, key, options, func(option Option) string { return option.Value }).Value
	row = ui.Div("segmented").Group(name)
	for i, option := range options {
		if option.Value == current {
			chosen = i
		}
		row.Add(ui.Button("button", func() { p.Replace(p.State().WithChoice(key, option.Value, i == 0)) }, ui.Say(option.Name)).
			Pressed(option.Value == current).Test(key + "-" + option.Value))
	}
	return chosen, row
}

// Pager turns the pages of a list. Each field is the value of FromKey on that page.
type Pager struct {
	First, Previous, Next, Last string
	AtStart, AtEnd              bool
}

// Draw puts the buttons around something that says where the list is open, and binds their keys.
func (g Pager) Draw(p *Context, middle *ui.Node) *ui.Node {
	turn := func(id string, shape ui.Shape, words say.Text, from string, stuck bool, keys ...string) *ui.Node {
		run := func() {
			if !stuck {
				p.Replace(p.State().With(FromKey, from))
			}
		}
		p.Bind(words, run, keys...)
		return ui.Button("button icon-only", run, ui.Icon(shape)).Tip(words).Disabled(stuck).Test("page-" + id)
	}
	backward, forward := p.BrowseKeys(g.AtStart, g.AtEnd)
	return ui.Div("explore-pager",
		turn("first", ui.First, say.Text{EN: "First page", KO: "첫 페이지"}, g.First, g.AtStart, "Home"),
		turn("previous", ui.Previous, say.Text{EN: "Previous page", KO: "이전 페이지"}, g.Previous, g.AtStart, backward...),
		middle,
		turn("next", ui.Next, say.Text{EN: "Next page", KO: "다음 페이지"}, g.Next, g.AtEnd, forward...),
		turn("last", ui.Last, say.Text{EN: "Last page", KO: "마지막 페이지"}, g.Last, g.AtEnd, "End"),
	)
}
