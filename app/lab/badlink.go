package lab

import (
	"slices"

	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

// BadValue, called while drawing, reports a key whose value makes no sense. The page says so, and
// drops the key at its next change. The caller goes on with the default.
func (p *Page) BadValue(key string) {
	if !slices.Contains(p.badKeys, key) {
		p.badKeys = append(p.badKeys, key)
	}
}

// Pick returns the item that the key's value names, and otherwise the first.
func Pick[T any](p *Page, key string, items []T, valueOf func(T) string) T {
	value := p.state.Get(key)
	i := slices.IndexFunc(items, func(item T) bool { return valueOf(item) == value })
	if i < 0 && value != "" {
		p.BadValue(key)
	}
	return items[max(i, 0)]
}

// Choice returns the key's value if it is one of the choices, and otherwise the first of them.
func (p *Page) Choice(key string, choices ...string) string {
	return Pick(p, key, choices, func(choice string) string { return choice })
}

func (p *Page) checkCommonKeys() {
	p.Choice("lang", string(say.EN), string(say.KO))
	if p.route.puzzle == nil {
		return
	}
	if _, ok := parseStep(p.state.Get("step")); !ok {
		p.BadValue("step")
	}
	for _, flag := range slices.Concat([]string{"hide", "present", "embed", "program"}, p.route.puzzle.About().Options) {
		p.Choice(flag, "0", "1")
	}
	p.Language()
}

func (p *Page) withoutBadValues(state link.State) link.State {
	for _, key := range p.badKeys {
		if state.Get(key) == p.state.Get(key) {
			state = state.Without(key)
		}
	}
	return state
}

var badLinkWords = say.Text{
	EN: "This link's <code>{0}={1}</> is not a valid setting, so it was ignored.",
	KO: "링크의 <code>{0}={1}</> 부분은 쓸 수 없는 값이어서 빼고 열었습니다.",
}

func (p *Page) badLinkMessage() *ui.Node {
	if len(p.badKeys) == 0 {
		return nil
	}
	var all say.Text
	for _, key := range p.badKeys {
		all = say.Join(all, badLinkWords.With(key, say.Short(p.state.Get(key), 24)))
	}
	return ui.Div("bad-link",
		ui.P("", all).Attr("role", "alert").AttrIf(!p.showsInputError(), "data-testid", "error"),
		ui.Button("button icon-only quiet", func() { p.Replace(p.state) }, ui.Icon(ui.Close)).Tip(closeWord),
	)
}
