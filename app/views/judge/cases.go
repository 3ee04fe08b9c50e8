package judge

import (
	"strings"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/explain"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

const (
	visibleRows = 10
	rowPixels   = 36
	// Browsers cap an element's height at some millions of pixels.
	tallestList = 4_000_000
)

// casesColumn draws only the rows in sight. They stay put while an empty drawing scrolls behind them.
func (s *session) casesColumn() *ui.Node {
	count := len(s.report.rows)
	hidden := max(count-visibleRows, 0)
	first := int(s.scroll*float64(hidden) + 0.5)
	rows := ui.El("ol", "case-rows")
	for i := first; i < min(first+visibleRows, count); i++ {
		rows.Add(s.caseRow(i).Attr("aria-posinset", say.N(i+1)).Attr("aria-setsize", say.N(count)))
	}
	spacer := ui.El("svg", "case-spacer").Attr("width", "1").Attr("height", say.N(min(hidden*rowPixels, tallestList))).Decorative()
	heading := say.Text{EN: "{0} {0|case|cases}", KO: "테스트 케이스 {0}개"}.With(say.Grouped(count))
	return column(heading, nil,
		ui.Div("case-list", rows, spacer).Attr("tabindex", "0").Group(heading).Test("cases").
			On("scroll", func(e browser.Event) { s.scroll = e.ScrollShare() }),
	)
}

func (s *session) caseRow(i int) *ui.Node {
	r := s.report
	text, answer := r.caseAt(i)
	input := s.rules.CaseInput(text, r.judge)
	name := text
	if strings.Contains(text, "\n") {
		name = lab.FieldText(s.puzzle, input)
	}
	parts := []*ui.Node{
		ui.Span("case-line", ui.Say(say.Text{EN: "line {0}", KO: "{0}행"}.With(say.N(int(r.rows[i].line))))),
		ui.Span("case-text", ui.Text(say.Short(name, 24))),
	}
	if err := r.faults[i]; err != nil {
		blame := func() {
			s.blamed = err
			s.pointAt(err)
		}
		return ui.El("li", "", ui.Button("case", blame, parts...).
			Add(ui.Span("case-answer bad", ui.Say(say.Text{EN: "error: why?", KO: "error: 이유 보기"}))).
			AttrSay("title", explain.Error(err)).Test("bad-case"))
	}
	parts = append(parts, ui.Span("case-answer", ui.Text(say.Short(answer, 13))), ui.Icon(ui.Next))
	return ui.El("li", "", lab.Link(s.host, "case", s.host.Path(), input, parts...).
		AttrSay("title", say.Text{EN: "Watch this case", KO: "이 케이스의 풀이 과정 보기"}).Test("case"))
}
