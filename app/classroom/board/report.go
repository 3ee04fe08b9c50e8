package board

import (
	"github.com/digitlab/digitlab/app/classroom/stops"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

func (b *Board) drawTally() *ui.Node {
	tally := b.inbox.report.tally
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
	count(tally.NoRoom, say.Text{
		EN: "<bad>No room for {0}.</> Save an old table's CSV, delete it, and try again.",
		KO: "<bad>공간이 모자라 {0}건을 넣지 못했습니다.</> 지난 표를 CSV로 저장하고 삭제한 뒤 다시 해 보세요.",
	})
	return ui.If(!words.IsZero(), ui.P("notice", words).Test("results-report"))
}

func (b *Board) drawFaults() *ui.Node {
	const mostShown = 20
	faults := b.inbox.report.faults
	if len(faults) == 0 {
		return nil
	}
	list := ui.Div("error stack board-faults").Attr("tabindex", "0").Test("error")
	for _, f := range faults[:min(len(faults), mostShown)] {
		var where say.Text
		if f.line > 0 {
			where = say.Text{EN: "Line {0}", KO: "{0}번째 줄"}.With(say.N(f.line))
		}
		if f.source != "" && !b.sheet.nameless {
			where = say.Join(where, say.Same("({0})").With(f.source))
		}
		list.Add(ui.El("p", "", ui.If(!where.IsZero(), ui.El("b", "", ui.Say(where), ui.Text(": "))), ui.Say(f.words)))
	}
	return list.Add(ui.If(len(faults) > mostShown, ui.P("", say.Text{EN: "And {0} more.", KO: "이 밖에 {0}건이 더 있습니다."}.With(say.N(len(faults)-mostShown)))))
}

func (b *Board) drawUndo() *ui.Node {
	if len(b.deleted) == 0 {
		return nil
	}
	return ui.Div("notice row",
		ui.Say(say.Text{EN: "Deleted {0} {0|hand-in|hand-ins}.", KO: "{0}건을 삭제했습니다."}.With(say.N(len(b.deleted[len(b.deleted)-1])))),
		ui.Button("button", b.undo, ui.Say(stops.UndoWord)).Test("results-undo"),
	)
}
