package decode

import (
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/solvers/decode"
)

// words shows what the cell being written counts: all its words, or the first few of each branch.
func (t *table) words() *ui.Node {
	row := ui.Div("dp-words").Test("words")
	if !t.At.Shown.HasResult() {
		return row
	}
	k := t.Step.K
	row.Add(ui.Span("dp-words-label", ui.Say(say.Text{EN: "{0} counts", KO: "{0}{이/가} 세는 단어"}.With(cellName(k)))))
	switch {
	case k == 0:
		return row.Add(ui.Span("dp-word plain", ui.Say(say.Text{EN: "the empty word", KO: "빈 단어"})))
	case !t.Run.trace.Readable(k):
		return row.Add(ui.Span("dp-word plain", ui.Say(say.Text{EN: "no word", KO: "없음"})))
	}
	room, letters := 6, 6
	if t.At.Narrow {
		letters = 5
		if k > uint64(letters) {
			room = 4
		}
	}
	one, two := t.Run.trace.Words(k, room, letters)
	one = one[:min(len(one), max(room-len(two), room/2))]
	two = two[:min(len(two), room-len(one))]
	row.ClassIf(k <= 5, "short")
	addWords(row, "read", one)
	addWords(row, "second", two)
	if wrap := t.Run.trace.FirstWrap; wrap > 0 && k >= wrap || t.Run.trace.Cell(k) > len(one)+len(two) {
		row.Add(ui.Span("dp-more", ui.Say(say.Text{EN: "and more", KO: "등"})))
	}
	return row
}

func addWords(row *ui.Node, role string, words []decode.Word) {
	for _, word := range words {
		last := len(word.Letters) - 1
		start := word.Letters[:last]
		if word.Cut {
			start = "…" + start
		}
		row.Add(ui.Span("dp-word "+role, ui.Text(start), ui.El("b", "", ui.Text(word.Letters[last:]))))
	}
}
