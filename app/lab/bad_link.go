package lab

import (
	"slices"
	"strings"

	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/widget"
)

// withoutBadValues drops the keys that still hold the values that the page rejected.
func (p *Page) withoutBadValues(state link.State) link.State {
	for _, key := range p.settings.Rejected() {
		if state.Get(key) == p.state.Get(key) {
			state = state.Without(key).WithFlag("hide", p.instance.cover || state.Flag("hide"))
		}
	}
	return state
}

// meantToCover reports whether the link covers the answer, or was damaged where it would have.
func (p *Page) meantToCover() bool {
	view := p.state.Get("view")
	nearlyAsks := func(v View) bool {
		return v.Asks && view != v.Key && view != "" && (strings.HasPrefix(view, v.Key) || strings.HasPrefix(v.Key, view))
	}
	return p.state.Has("hide") && p.state.Get("hide") != "0" || slices.ContainsFunc(p.route.Views, nearlyAsks)
}

var badLinkWords = say.Text{
	EN: "This link's <code>{0}={1}</> is not a valid setting.",
	KO: "링크의 <code>{0}={1}</> 부분은 쓸 수 없는 값입니다.",
}

func badLinkMessage(p *Page) *ui.Node {
	var all say.Text
	for _, key := range p.settings.Rejected() {
		all = say.Join(all, badLinkWords.With(key, say.Short(p.state.Get(key), 24)))
	}
	if all.IsZero() {
		return nil
	}
	return ui.Div("bad-link error row",
		ui.P("", all).Attr("role", "alert").AttrIf(!p.showsInputError(), "data-testid", "error"),
		ui.Button("button icon-only quiet", func() { p.Replace(p.state) }, ui.Icon(ui.Close)).Tip(widget.CloseWord),
	)
}

func (p *Page) showsInputError() bool { return p.instance.err != nil && p.view.Lead.IsZero() }
