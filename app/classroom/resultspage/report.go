package resultspage

import (
	"github.com/digitlab/digitlab/app/classroom/results"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

// report says what became of the last paste, files or edit.
type report struct {
	tally    results.Tally
	faults   []fault
	restored *results.Restored
	roster   string // a text that had no hand-in, and may be a roster
	edited   say.Text
}

type fault struct {
	source string // a file's name, or the words before a link
	line   int
	words  say.Text
}

func (p *Page) drawReport() *ui.Node {
	asRoster := ui.Button("button", func() { p.askRoster(p.report.roster) }, ui.Say(say.Text{EN: "Use it as the roster", KO: "명단으로 쓰기"}))
	return ui.Div("stack results-report",
		p.drawTally(), p.drawFaults(), ui.If(p.report.roster != "" && len(p.shown.Students) > 0, asRoster.Test("results-as-roster")), p.drawUndo(),
	).Attr("role", "status")
}

func (p *Page) drawTally() *ui.Node {
	tally := p.report.tally
	var words say.Text
	count := func(n int, sentence say.Text) {
		if n > 0 {
			words = say.Join(words, sentence.With(say.N(n)))
		}
	}
	count(tally.New, say.Text{EN: "Added {0} {0|hand-in|hand-ins}.", KO: "{0}건을 추가했습니다."})
	count(tally.Known, say.Text{EN: "{0} {0|was|were} here already.", KO: "{0}건은 이미 있습니다."})
	if tally.Groups > 1 {
		count(tally.Groups, say.Text{EN: "They are in {0} tables, by lesson and class.", KO: "수업과 반에 따라 표 {0}개에 나뉘어 있습니다."})
	}
	if restored := p.report.restored; restored != nil {
		words = say.Join(words, say.Text{EN: "Restored the backup, with {0} new {0|hand-in|hand-ins}.", KO: "백업을 불러왔습니다. 새로 들어온 제출은 {0}건입니다."}.With(say.N(restored.HandIns)))
		count(restored.Left, say.Text{
			EN: "{0} {0|item differs|items differ} in this browser, which keeps its own. The file still has the backup's.",
			KO: "이 브라우저와 내용이 다른 {0}개 항목은 덮어쓰지 않았습니다. 백업 쪽 내용은 파일에 남아 있습니다.",
		})
	}
	return ui.If(!words.IsZero(), ui.P("notice", words).Test("results-report"))
}

func (p *Page) drawFaults() *ui.Node {
	const mostShown = 20
	faults := p.report.faults
	if len(faults) == 0 {
		return nil
	}
	list := ui.Div("error stack results-faults").Attr("tabindex", "0").Test("error")
	for _, f := range faults[:min(len(faults), mostShown)] {
		var where say.Text
		if f.line > 0 {
			where = say.Text{EN: "Line {0}", KO: "{0}번째 줄"}.With(say.N(f.line))
		}
		if f.source != "" && !p.shown.nameless {
			where = say.Join(where, say.Same("({0})").With(f.source))
		}
		list.Add(ui.El("p", "", ui.If(!where.IsZero(), ui.El("b", "", ui.Say(where), ui.Text(": "))), ui.Say(f.words)))
	}
	return list.Add(ui.If(len(faults) > mostShown, ui.P("", say.Text{EN: "And {0} more.", KO: "이 밖에 {0}건이 더 있습니다."}.With(say.N(len(faults)-mostShown)))))
}
