package worksheet

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/digitlab/digitlab/app/job"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

// stack is the sheets of one order, made a few at a time. All are in the page, though the screen
// shows one, so that the browser's own Print command works too.
type stack struct {
	order
	name           string // changes whenever the sheets do
	pages, answers []*ui.Node
	job            *job.Job
}

func (s *stack) prepare(p lab.Host, o order, name string) {
	defer func() { s.job.Run() }()
	if name == s.name {
		return
	}
	s.job.Pause()
	*s = stack{order: o, name: name}
	tasks := o.deal()
	s.job = job.New(func() (share float64, done bool) {
		page, answers := o.sheet(p, len(s.pages)+1, tasks[len(s.pages)])
		s.pages, s.answers = append(s.pages, page), append(s.answers, answers)
		return float64(len(s.pages)) / float64(o.copies), len(s.pages) == o.copies
	}, p.Refresh)
}

// draw shows the sheet with this index, or the key for the one after the last.
func (s *stack) draw(lang say.Lang, shown int, withKey bool) *ui.Node {
	sheets := ui.Div("")
	key := ui.Div("handout key", ui.Div("handout-head",
		s.heading(keyWords),
		ui.P("handout-origin", say.Text{EN: "In order: input, the table's last row, answer", KO: "입력, 표의 마지막 줄, 정답 순"}),
	))
	for i := range s.pages {
		sheets.Add(ui.Div("leaf", ui.Component(&part{stack: s, Name: s.name, Lang: lang, Index: i})).ClassIf(i == shown, "shown"))
		key.Add(ui.Component(&part{stack: s, Name: s.name, Lang: lang, Index: i, InKey: true}))
	}
	keyLeaf := ui.Div("leaf", key).ClassIf(shown == s.copies, "shown").Test("key")
	return ui.Div("paper", sheets, ui.If(withKey, keyLeaf)).Attr("tabindex", "0").Group(say.Text{EN: "Preview", KO: "미리 보기"})
}

// part is a component so that turning a page draws no sheet again.
type part struct {
	app.Compo
	renderer ui.Renderer
	stack    *stack

	Name  string
	Lang  say.Lang
	Index int
	InKey bool
}

func (pt *part) Render() app.UI { return pt.renderer.Render(pt.Draw(), pt.Lang) }

func (pt *part) Draw() *ui.Node {
	switch {
	case pt.Index >= len(pt.stack.pages): // a new order has begun, and this part is about to go
		return ui.Div("")
	case pt.InKey:
		return pt.stack.answers[pt.Index]
	}
	return pt.stack.pages[pt.Index]
}
