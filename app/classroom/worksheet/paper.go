package worksheet

import (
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
func (s *stack) draw(shown int, withKey bool) *ui.Node {
	sheets := ui.Div("")
	key := ui.Div("handout key", ui.Div("handout-head",
		s.heading(keyWords),
		ui.P("handout-origin", say.Text{EN: "In order: input, the table's last row, answer", KO: "입력, 표의 마지막 줄, 정답 순"}),
	))
	once := func(part *ui.Node) *ui.Node { return ui.Memo(part, func() *ui.Node { return part }) }
	for i := range s.pages {
		sheets.Add(ui.Div("leaf", once(s.pages[i])).ClassIf(i == shown, "shown"))
		key.Add(once(s.answers[i]))
	}
	keyLeaf := ui.Div("leaf", key).ClassIf(shown == s.copies, "shown").Test("key")
	return ui.Div("paper", sheets, ui.If(withKey, keyLeaf)).Attr("tabindex", "0").Group(say.Text{EN: "Preview", KO: "미리 보기"})
}
