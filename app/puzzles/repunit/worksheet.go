package repunit

import (
	"strconv"

	"github.com/digitlab/digitlab/app/classroom/worksheet"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/solvers/dice"
	"github.com/digitlab/digitlab/solvers/repunit"
	"github.com/digitlab/digitlab/solvers/repunit/practice"
)

// PickExercise implements worksheet.Puzzle.
func (*Puzzle) PickExercise(roll *dice.Dice, level int) string {
	return say.N(practice.Exercise(roll, level))
}

// Exercise implements worksheet.Puzzle. All tables of a level are equally long, so as not to give the answer away.
func (*Puzzle) Exercise(input string, level int) worksheet.Exercise {
	n, _ := strconv.ParseUint(input, 10, 64)
	trace, columns := repunit.NewTrace(n), practice.ExerciseSteps(level)
	ones, remainders := make([]string, columns), make([]string, columns)
	for i := range ones {
		ones[i] = say.N(i + 1)
	}
	for i, r := range trace.Remainders(1, int(trace.Last())) {
		remainders[i] = say.N(r)
	}
	stop := say.Text{EN: "Stop at 0.", KO: "0이 나오면 멈추세요."}
	if level == 3 {
		stop = say.Text{EN: "Stop at 0, or at a repeat: then the answer is −1.", KO: "0이 나오면 멈추고, 같은 나머지가 또 나오면 답은 −1입니다."}
	}
	return worksheet.Exercise{
		Input: link.Of("n", input), Name: "n = " + input,
		Task: say.Join(say.Text{
			EN: "How many ones are in the shortest 11…1 that <b>{0}</> divides? Each new 1 turns the remainder r into (r × 10 + 1) mod {0}.",
			KO: "<b>{0}</>의 배수인 가장 짧은 11…1에는 1이 몇 개일까요? 1을 붙일 때마다 나머지 r은 (r × 10 + 1) mod {0}{이/가} 됩니다.",
		}.With(input), stop),
		Rows: []worksheet.Row{
			{Label: say.Text{EN: "ones", KO: "1의 개수"}, Cells: ones, Given: columns, Index: true},
			{Label: say.Text{EN: "remainder", KO: "나머지"}, Cells: remainders, Given: 1},
		},
		Question: say.Text{EN: "Ones", KO: "1의 개수"}, Answer: trace.Answer(),
	}
}
