package decode

import (
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/solvers/decode"
)

// words shows what the cell being written counts: all its words, or the first few of each branch.
func (t *table) words() *ui.Node {
	row := ui.Div("dp-words").Test("words")
	if !t.at.Shown.HasResult() {
		return row
	}
	k := t.step.K
	if !t.run.trace.Readable(k) {
		return row.Add(t.at.From(sumLands, ui.Span("dp-word plain", ui.Say(say.Text{EN: "no word", KO: "만들 수 있는 단어 없음"}))))
	}
	room, letters := 6, 6
	if t.at.Narrow {
		letters = 5
		if k > uint64(letters) {
			room = 4
		}
	}
	one, two := t.run.trace.Words(k, room, letters)
	one = one[:min(len(one), max(room-len(two), room/2))]
	two = two[:min(len(two), room-len(one))]
	row.Add(t.at.After(oneTravels, wordChips("read", one)), t.at.After(twoTravels, wordChips("second", two)))
	if wrap := t.run.trace.FirstWrap; wrap > 0 && k >= wrap || t.run.trace.Cell(k) > len(one)+len(two) {
		row.Add(t.at.From(sumLands, ui.Span("dp-more", ui.Say(say.Text{EN: "and more", KO: "등"}))))
	}
	return row
}

func wordChips(role string, words []decode.Word) *ui.Node {
	chips := ui.Span("dp-chips " + role)
	for _, word := range words {
		last := len(word.Letters) - 1
		start := word.Letters[:last]
		if word.Cut {
			start = "…" + start
		}
		chips.Add(ui.Span("dp-word", ui.Text(start), ui.El("b", "", ui.Text(word.Letters[last:]))))
	}
	return ui.If(len(words) > 0, chips)
}
