package decode

import (
	"slices"

	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/rule"
	"github.com/digitlab/digitlab/solvers/decode"
)

// repeatsCode has a choice at every digit, so its tree is as full as one can be.
const repeatsCode = "11111"

// plainCalls are those of the plain recursion. A move crosses out the call with its index.
var plainCalls = decode.Calls(repeatsCode)

// isSaved reports whether a call is no longer worked out, since it or a call above it is crossed out.
func isSaved(call int, moves []string) bool {
	return call >= 0 && (slices.Contains(moves, say.N(call)) || isSaved(plainCalls[call].Caller, moves))
}

// workingCalls lists the calls that are still worked out, and the repeats among them.
func workingCalls(moves []string) (all, repeats []string) {
	for i, call := range plainCalls {
		if !isSaved(i, moves) {
			all = append(all, say.N(i))
			if call.Repeat {
				repeats = append(repeats, say.N(i))
			}
		}
	}
	return all, repeats
}

func askForRepeats(moves []string) rule.Question {
	working, repeats := workingCalls(moves)
	if len(repeats) > 0 {
		return askForRepeat(moves, working, repeats)
	}
	switch moves[len(moves)-1] {
	case "5001":
		return rule.CostQuestion(
			say.Text{EN: "One for each cell of a table, from dp[0] to dp[5000].", KO: "dp[0]부터 dp[5000]까지, 표의 한 칸에 한 번씩입니다."},
			say.Text{EN: "So how does the time grow with n digits?", KO: "그렇다면 n자리일 때 시간 복잡도는 무엇일까요?"},
			say.Text{EN: "Here 5 digits take 6 counts, and 5,000 take 5,001.", KO: "실제로는 5자리에 6번, 5,000자리에 5,001번입니다."},
		)
	case "O(n)":
		return rule.Question{Said: say.Text{EN: "Fill the table from dp[0] upwards, and no recursion is needed. The counts get huge, so the judge wants each mod 1,000,000.", KO: "dp[0]부터 차례로 표를 채우면 재귀 호출도 필요 없습니다. 값이 매우 커지므로 칸마다 1,000,000으로 나눈 나머지만 저장합니다."}}
	}
	return rule.Question{
		Said: say.Text{
			EN: "{0} calls became {1}. Keeping each answer to look it up later is called <b>memoization</>.",
			KO: "계산이 {0}번에서 {1}번으로 줄었습니다. 구한 답을 저장해 두고 다시 쓰는 것을 <b>메모이제이션</>이라고 합니다.",
		}.With(say.N(len(plainCalls)), say.N(len(working))),
		Prompt: say.Text{EN: "How many counts are worked out for a code of 5,000 ones?", KO: "1이 5,000개인 암호라면 몇 번 계산하게 될까요?"},
		Answer: "5001",
		Fault: func(move string) say.Text {
			if move == "0" {
				return say.Text{EN: "With 0 there would be nothing to look up. Each count is still worked out once.", KO: "0번이면 찾아 쓸 값도 없습니다. 값마다 한 번은 계산해야 합니다."}
			}
			return say.Text{
				EN: "{0} would be dp[0] to dp[{1}], once each. The answer is in dp[5000].",
				KO: "{0}번이면 dp[0]부터 dp[{1}]까지 한 번씩입니다. 답이 들어 있는 칸은 dp[5000]입니다.",
			}.With(move, say.N(rule.Number(move)-1))
		},
	}
}

func askForRepeat(moves, working, repeats []string) rule.Question {
	cell := func(move string) string { return say.N(plainCalls[rule.Number(move)].K) }
	q := rule.Question{
		Prompt: say.Text{
			EN: "The rule runs on {0} as a recursion, left branch first. Press each call that repeats earlier work.",
			KO: "{0}{을/를} 왼쪽 가지부터 재귀로 풉니다. 이미 한 계산을 되풀이하는 호출을 모두 누르세요.",
		}.With(repeatsCode),
		Moves: working, Answer: repeats[0], Series: true,
		Fault: func(move string) say.Text {
			if slices.Contains(repeats, move) {
				return say.Text{}
			}
			return say.Text{
				EN: "This is the first call for dp[{0}], so there is no earlier answer to look up.",
				KO: "dp[{0}]{을/를} 처음 구하는 호출이라서 가져다 쓸 답이 아직 없습니다.",
			}.With(cell(move))
		},
	}
	if len(moves) > 0 {
		q.Said = say.Text{EN: "dp[{0}] was known already, so it is just looked up.", KO: "dp[{0}]{은/는} 이미 구했으니 가져다 쓰기만 하면 됩니다."}.
			With(cell(moves[len(moves)-1]))
	}
	return q
}

func prunedTree(h rule.Hand) *ui.Node {
	working, repeats := workingCalls(h.Moves)
	return ui.Div("memo",
		prunedBranch(h, 0),
		ui.Div("memo-count", rule.Span("", say.N(len(working))), ui.P("rule-note", say.Text{EN: "counts worked out", KO: "계산 횟수"})),
	).ClassIf(len(repeats) == 0, "pruned")
}

func prunedBranch(h rule.Hand, index int) *ui.Node {
	name := "dp[" + say.N(plainCalls[index].K) + "]"
	label := say.Text{EN: "{0}, call {1}", KO: "{0}, {1}번째 호출"}.With(name, say.N(index+1))
	children := ui.Div("memo-calls").AttrIf(isSaved(index, h.Moves), "aria-hidden", "true")
	for i, call := range plainCalls {
		if call.Caller == index {
			children.Add(prunedBranch(h, i))
		}
	}
	return ui.Div("memo-branch", h.Button("memo-call", say.N(index), ui.Text(name)).Label(label), children).
		ClassIf(slices.Contains(h.Moves, say.N(index)), "crossed")
}
