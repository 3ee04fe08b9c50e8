package decode

import (
	"github.com/digitlab/digitlab/app/classroom/worksheet"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/solvers/decode"
	"github.com/digitlab/digitlab/solvers/decode/practice"
	"github.com/digitlab/digitlab/solvers/dice"
)

// PickExercise implements worksheet.Puzzle.
func (*Puzzle) PickExercise(roll *dice.Dice, level int) string { return practice.Exercise(roll, level) }

// Exercise implements worksheet.Puzzle.
func (*Puzzle) Exercise(code string, _ int) worksheet.Exercise {
	trace := decode.NewTrace(code)
	indexes, digits, cells := []string{"0"}, []string{""}, []string{"1"}
	for k := uint64(1); k <= trace.Last(); k++ {
		indexes, digits, cells = append(indexes, say.N(k)), append(digits, code[k-1:k]), append(cells, say.N(trace.Cell(k)))
	}
	return worksheet.Exercise{
		Input: link.Of("code", code), Name: code,
		Task: say.Text{
			EN: "With A = 1 … Z = 26, in how many ways can <b>{0}</> be read? Fill in dp[i], the number of readings of the first i digits.",
			KO: "A = 1 … Z = 26일 때 <b>{0}</>의 해석은 몇 가지일까요? 앞 i자리의 해석의 수 dp[i]를 채우세요.",
		}.With(code),
		Rows: []worksheet.Row{
			{Label: say.Same("i"), Cells: indexes, Given: len(indexes), Index: true},
			{Label: say.Text{EN: "digit", KO: "숫자"}, Cells: digits, Given: len(digits)},
			{Label: say.Same("dp[i]"), Cells: cells, Given: 1},
		},
		Question: say.Text{EN: "Readings", KO: "해석의 수"}, Answer: cells[len(code)],
	}
}
