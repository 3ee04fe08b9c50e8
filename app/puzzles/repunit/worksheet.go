package repunit

import (
	"strings"

	"github.com/digitlab/digitlab/app/classroom/worksheet"
	"github.com/digitlab/digitlab/app/dice"
	"github.com/digitlab/digitlab/app/puzzles/repunit/practice"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/solvers/repunit"
)

// sheetNumbers holds each level's n, and the most steps that they take. Of the few n with a short walk,
// most take 6 or 18 steps, so these are lists, with at most four n for one answer.
var sheetNumbers = [...]struct {
	steps int
	ns    []int
}{
	{9, []int{11, 3, 37, 101, 41, 7, 13, 21, 73, 9}},
	{18, []int{41, 271, 33, 39, 77, 91, 239, 73, 137, 333, 451, 303, 53, 79, 31, 93, 123, 17, 187, 19, 57, 63}},
	{24, []int{303, 707, 53, 79, 93, 123, 813, 187, 117, 133, 171, 43, 129, 717, 23, 121, 253, 219, 411, 511, 34, 62, 92, 106}},
}

// pickExercise draws an n. A warm-up is "n:k", and asks only what k ones leave.
func pickExercise(roll *dice.Dice, request worksheet.Request) string {
	if request.Version == 1 {
		return say.N(practice.Exercise(roll, request.Level))
	}
	for request.WarmUp {
		if n, k := uint64(roll.Between(6, 39)), uint64(roll.Between(4, 6)); k <= repunit.NewTrace(n).Last() {
			return say.N(n) + ":" + say.N(k)
		}
	}
	ns := sheetNumbers[request.Level-1].ns
	return say.N(ns[roll.Below(len(ns))])
}

func ownExercise(typed string) (input string, fault say.Text) {
	n, _, err := repunit.Parse(typed)
	if err != nil {
		return "", worksheet.Unreadable(err)
	}
	if n > repunit.JudgeMax {
		return "", say.Text{EN: "A sheet has room for an n up to 10,000.", KO: "학습지에는 10,000 이하의 n만 들어갑니다."}
	}
	if steps, most := int(repunit.NewTrace(n).Last()), sheetNumbers[2].steps; steps > most {
		return "", say.Text{EN: "It takes {0} steps, and a sheet has room for {1}.", KO: "{0}번을 계산해야 하는데, 학습지에는 {1}칸까지만 들어갑니다."}.With(say.Grouped(steps), say.N(most))
	}
	return say.N(n), fault
}

func makeExercise(input string, request worksheet.Request) worksheet.Exercise {
	number, asked, warmUp := strings.Cut(input, ":")
	trace := repunit.NewTrace(valueOf(number))
	steps, columns := int(trace.Last()), sheetColumns(trace, request)
	e := worksheet.Exercise{
		Input: inputOf(trace.N), Name: "n = " + number,
		Task:     say.Text{EN: "How many ones are in the shortest 11…1 that <b>{0}</> divides?", KO: "<b>{0}</>의 배수인 가장 짧은 11…1에는 1이 몇 개일까요?"}.With(number),
		Question: say.Text{EN: "Ones", KO: "1의 개수"}, Answer: trace.Answer(),
		Why: say.Text{
			EN: "Each remainder came from the one before, and never from the whole number. Why does that work?",
			KO: "수 전체가 아니라 바로 앞의 나머지만으로 다음 나머지를 구했습니다. 그래도 되는 이유는 무엇일까요?",
		},
		Because: say.Text{
			EN: "The number is a multiple of {0}, plus r. Ten times that multiple is still one, so only r × 10 + 1 can leave a remainder.",
			KO: "수는 {0}의 배수에 r을 더한 것입니다. 배수는 10배 해도 배수이므로 나머지는 r × 10 + 1에서만 생깁니다.",
		}.With(number),
	}
	stop := say.Text{EN: "Stop at 0.", KO: "0이 나오면 멈추세요."}
	if warmUp {
		steps = int(valueOf(asked))
		columns, stop = steps, say.Text{}
		e.Task = say.Text{EN: "What is the remainder when <b>{0}</> is divided by <b>{1}</>?", KO: "<b>{0}</>{을/를} <b>{1}</>{으로/로} 나눈 나머지는 얼마일까요?"}.With(onlyOnes(steps), number)
		e.Name, e.Question, e.Answer = onlyOnes(steps)+" mod "+number, say.Text{EN: "Remainder", KO: "나머지"}, say.N(trace.Remainder(uint64(steps)))
	} else if request.Level == 3 || request.Own {
		stop = say.Text{EN: "Stop at 0, or at a repeat: then the answer is −1.", KO: "0이 나오면 멈추고, 같은 나머지가 또 나오면 답은 −1입니다."}
	}
	e.Task = say.Join(e.Task, say.Text{
		EN: "Each new 1 turns the remainder r into (r × 10 + 1) mod {0}.", KO: "1을 붙일 때마다 나머지 r은 (r × 10 + 1) mod {0}{이/가} 됩니다.",
	}.With(number), stop)
	ones, remainders := make([]string, columns), make([]string, columns)
	for i := range ones {
		ones[i] = say.N(i + 1)
	}
	for i, r := range trace.Remainders(1, steps) {
		remainders[i] = say.N(r)
	}
	e.Rows = []worksheet.Row{
		{Label: say.Text{EN: "ones", KO: "1의 개수"}, Cells: ones, Given: columns, Index: true},
		{Label: say.Text{EN: "remainder", KO: "나머지"}, Cells: remainders, Given: 1},
	}
	return e
}

// sheetColumns makes all tables of a level equally long, so as not to give the answer away. A teacher's
// n that does not fit gets the table of a higher level.
func sheetColumns(trace *repunit.Trace, request worksheet.Request) int {
	if request.Version == 1 && !request.Own {
		return practice.ExerciseSteps(request.Level)
	}
	level := request.Level
	for request.Own && sheetNumbers[level-1].steps < int(trace.Last()) {
		level++
	}
	return sheetNumbers[level-1].steps
}
