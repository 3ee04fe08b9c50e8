package decode

import (
	"github.com/digitlab/digitlab/app/classroom/worksheet"
	"github.com/digitlab/digitlab/app/dice"
	"github.com/digitlab/digitlab/app/puzzles/decode/practice"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/solvers/decode"
)

// sheetCodes says for the warm-up and each level how many digits a code has, how many of those are 0,
// and what its count may be.
var sheetCodes = [...]struct {
	digits, zeros int
	counts        []int
}{
	{4, 0, []int{2, 3, 4, 5}},
	{6, 0, []int{4, 5, 6, 8, 9, 10}},
	{9, 1, []int{4, 5, 6, 8, 9, 10, 12, 15}},
	{12, 2, []int{0, 8, 10, 12, 13, 15, 16, 18, 20, 24}},
}

// pickExercise draws the answer first, so that none is a good guess.
func pickExercise(roll *dice.Dice, request worksheet.Request) string {
	if request.Version == 1 {
		return practice.Exercise(roll, request.Level)
	}
	wanted := sheetCodes[request.Level]
	if request.WarmUp {
		wanted = sheetCodes[0]
	}
	count := wanted.counts[roll.Below(len(wanted.counts))]
	for {
		code := practice.Digits(roll, wanted.digits, wanted.zeros)
		// A dead end comes late, so that there is still a table to fill.
		if decode.Count(code) == count && decode.Count(code[:len(code)*3/4]) > 0 {
			return code
		}
	}
}

func ownExercise(typed string) (code string, fault say.Text) {
	code, _, err := decode.Parse(typed)
	if err != nil {
		return "", worksheet.Unreadable(err)
	}
	if len(code) >= worksheet.Widest {
		return "", worksheet.TooLong(worksheet.Widest - 1)
	}
	return code, fault
}

func makeExercise(code string, request worksheet.Request) worksheet.Exercise {
	trace := decode.NewTrace(code)
	indexes, digits, cells := []string{"0"}, []string{""}, []string{"1"}
	for k := uint64(1); k <= trace.Last(); k++ {
		indexes, digits, cells = append(indexes, say.N(k)), append(digits, code[k-1:k]), append(cells, say.N(trace.Cell(k)))
	}
	task, question := say.Text{
		EN: "With A = 1 … Z = 26, how many words could <b>{0}</> be? Fill in dp[i], the number of words for the first i digits.",
		KO: "A = 1 … Z = 26일 때 <b>{0}</>{은/는} 몇 가지 단어가 될 수 있을까요? 앞 i자리의 경우의 수 dp[i]를 채우세요.",
	}, say.Text{EN: "Words", KO: "경우의 수"}
	if request.Version == 1 { // a reprint has to match the sheets that a class already holds
		task, question = say.Text{
			EN: "With A = 1 … Z = 26, in how many ways can <b>{0}</> be read? Fill in dp[i], the number of readings of the first i digits.",
			KO: "A = 1 … Z = 26일 때 <b>{0}</>의 해석은 몇 가지일까요? 앞 i자리의 해석의 수 dp[i]를 채우세요.",
		}, say.Text{EN: "Readings", KO: "해석의 수"}
	}
	why, because := whyTheseCells(trace)
	return worksheet.Exercise{
		Input: inputOf(code), Name: code, Task: task.With(code), Why: why, Because: because,
		Rows: []worksheet.Row{
			{Label: say.Same("i"), Cells: indexes, Given: len(indexes), Index: true},
			{Label: say.Text{EN: "digit", KO: "숫자"}, Cells: digits, Given: len(digits)},
			{Label: say.Same("dp[i]"), Cells: cells, Given: 1},
		},
		Question: question, Answer: cells[len(code)],
	}
}

// whyTheseCells asks about the dead end, or else the last cell of the most telling kind: one at a 0,
// then one that adds two cells.
func whyTheseCells(trace *decode.Trace) (why, because say.Text) {
	k, best := trace.DeadEnd, -1
	for i := uint64(1); i <= trace.Last() && trace.DeadEnd == 0; i++ {
		step, interest := trace.Step(i), 0
		if step.One.Refusal != decode.Allowed {
			interest = 2
		} else if step.Two.Refusal == decode.Allowed {
			interest = 1
		}
		if interest >= best {
			k, best = i, interest
		}
	}
	step := trace.Step(k)
	for width, branch := range []decode.Branch{step.One, step.Two} {
		if branch.Refusal == decode.Allowed {
			because = say.Join(because, say.Text{
				EN: "{0} is {1}, which can follow each word that dp[{2}] counts.", KO: "{0}{은/는} {1}이므로 dp[{2}]의 단어마다 이어 붙일 수 있습니다.",
			}.With(branch.Digits, branch.Letter, say.N(int(k)-width-1)))
		} else if branch.Digits != "" {
			because = say.Join(because, say.Text{EN: "{0} is no letter, so it adds nothing.", KO: "{0}{은/는} 글자가 아니므로 더하지 않습니다."}.With(branch.Digits))
		}
	}
	return say.Text{
		EN: "Which earlier cells, if any, make up dp[{0}]? Say why, by the letters that a word can end in.",
		KO: "dp[{0}]에는 앞의 어느 칸을 더해야 할까요? 단어의 마지막 글자를 근거로 이유를 쓰세요.",
	}.With(say.N(k)), because
}
