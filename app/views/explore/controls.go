package explore

import (
	"math/big"

	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/widget"
)

// The link keys that say where a part stands. A new input drops them.
const (
	FromKey = "from" // the first item on show, from 1
	AtKey   = "at"   // the first digit on show, from 1, or the step of a part with a player
)

// Context is what a part may use while it works out its scene.
type Context struct {
	lab.Host
	*link.Reader
	keys []widget.Key
}

// Fit picks how much there is room for on the reader's screen.
func (c *Context) Fit(laptop, projector, phone int) int {
	switch {
	case c.Narrow():
		return phone
	case c.Mode() == lab.Presenting:
		return projector
	}
	return laptop
}

// Bind gives keys a meaning while the scene is on show.
func (c *Context) Bind(help say.Text, run func(), names ...string) {
	c.keys = append(c.keys, widget.Bind(help, run, names...))
}

// BrowseKeys returns the keys that move through a list or a chart. Those may have no end in sight,
// so in a lesson the clicker is left to go on to the next stop.
func (c *Context) BrowseKeys(atStart, atEnd bool) (backward, forward []string) {
	return widget.StepKeys(atStart || c.State().InLesson(), atEnd || c.State().InLesson())
}

// IconButton is a button that has keys too. Neither does anything while it is stuck.
func (c *Context) IconButton(shape ui.Shape, words say.Text, run func(), stuck bool, keys ...string) *ui.Node {
	if stuck {
		run = func() {}
	}
	c.Bind(words, run, keys...)
	return ui.Button("button icon-only", run, ui.Icon(shape)).Tip(words).Disabled(stuck)
}

// Option is one value of a link key.
type Option struct {
	Value string
	Name  say.Text
}

// Choose draws a row of options, of which the first is the default, and returns the value of the
// one that the link names.
func (c *Context) Choose(key string, name say.Text, options ...Option) (chosen string, row *ui.Node) {
	chosen = link.Pick(c.Reader, key, options, func(option Option) string { return option.Value }).Value
	row = ui.Div("segmented").Group(name)
	for i, option := range options {
		row.Add(ui.Button("button", func() { c.Replace(c.State().WithChoice(key, option.Value, i == 0)) }, ui.Say(option.Name)).
			Pressed(option.Value == chosen).Test(key + "-" + option.Value))
	}
	return chosen, row
}

// Plus returns a sum, and changes neither number. A list of words can be far longer than an int counts.
func Plus(n *big.Int, more int) *big.Int { return new(big.Int).Add(n, big.NewInt(int64(more))) }

// PageOf returns how many items come before the page that holds the item with this index.
func PageOf(index *big.Int, size int) *big.Int {
	return new(big.Int).Sub(index, new(big.Int).Mod(index, big.NewInt(int64(size))))
}

// Pager turns the pages of a list of count items, which is open at the index first. Its buttons go
// around something that says where that is.
func (c *Context) Pager(first, count *big.Int, size int, middle *ui.Node) *ui.Node {
	turnTo := func(index *big.Int) func() {
		if index.Sign() < 0 {
			index = new(big.Int)
		}
		return func() { c.Replace(c.State().With(FromKey, Plus(index, 1).String())) }
	}
	atStart, atEnd := first.Sign() == 0, Plus(first, size).Cmp(count) >= 0
	backward, forward := c.BrowseKeys(atStart, atEnd)
	return ui.Div("explore-pager",
		c.IconButton(ui.First, say.Text{EN: "First page", KO: "첫 페이지"}, turnTo(new(big.Int)), atStart, "Home").Test("page-first"),
		c.IconButton(ui.Previous, say.Text{EN: "Previous page", KO: "이전 페이지"}, turnTo(Plus(first, -size)), atStart, backward...).Test("page-previous"),
		middle,
		c.IconButton(ui.Next, say.Text{EN: "Next page", KO: "다음 페이지"}, turnTo(Plus(first, size)), atEnd, forward...).Test("page-next"),
		c.IconButton(ui.Last, say.Text{EN: "Last page", KO: "마지막 페이지"}, turnTo(PageOf(Plus(count, -1), size)), atEnd, "End").Test("page-last"),
	)
}
