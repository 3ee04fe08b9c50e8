package repunit

import (
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/rule"
	"github.com/digitlab/digitlab/solvers/repunit"
)

// loopingN has no repunit. Its remainders are 1, 5, 3, and at step loopingSteps 1 again.
const loopingN, loopingSteps = 6, 4

// askWhyItEnds meets a repeat, bounds the steps until one, and rules it out for the judge's n.
func askWhyItEnds(moves []string) rule.Question {
	if len(moves) < loopingSteps {
		return askForHole(len(moves) + 1)
	}
	return []rule.Question{
		{
			Said:   say.Text{EN: "Hole 1 again. The same remainder has the same future, so for n = 6 it is 1, 5, 3 for ever, and never 0.", KO: "다시 1번 칸입니다. 나머지가 같으면 그 뒤도 같으니, n = 6에서는 1, 5, 3만 되풀이되고 0은 나오지 않습니다."},
			Prompt: say.Text{EN: "With 1,000 holes, by which step must a remainder hit 0 or a used hole?", KO: "칸이 1,000개라면 늦어도 몇 번째에는 0번 칸이나 이미 찬 칸에 들어갈까요?"},
			Answer: "1000",
			Fault: func(move string) say.Text {
				if rule.Number(move) < 1000 {
					return say.Text{EN: "There are 999 holes besides 0. That is room for {0} {0|remainder|remainders} with no two together.", KO: "0번을 빼도 칸이 999개라서, {0}개는 겹치지 않고 들어갈 수 있습니다."}.With(move)
				}
				return say.Text{EN: "It comes sooner. To last until step {0}, {1} remainders would each need one of the 999 holes besides 0.", KO: "그보다 빠릅니다. {0}번째까지 가려면 앞의 {1}개가 0번을 뺀 999칸에 하나씩 들어가야 합니다."}.With(move, say.N(rule.Number(move)-1))
			},
		}, {
			Said:    say.Text{EN: "n holes last at most n steps: the <b>pigeonhole principle</>. But could a repeat come before 0?", KO: "칸이 n개면 n번 안에 결판이 납니다. <b>비둘기집 원리</>입니다. 그런데 0보다 반복이 먼저 올 수도 있을까요?"},
			Prompt:  say.Text{EN: "Say n has no factor 2 or 5, and these two share a hole. What must n divide?", KO: "2나 5의 배수가 아닌 n에서 두 수가 같은 칸에 들어갔다면, 반드시 n의 배수인 것은?"},
			Choices: []string{"11", "100", "111", "11111"}, Answer: "111",
			Fault: func(move string) say.Text {
				if move == "100" {
					return say.Text{EN: "100 is 2 × 2 × 5 × 5, and n has none of those factors. So all of n must be in the other part.", KO: "100 = 2 × 2 × 5 × 5인데 n에는 2도 5도 없습니다. 그러니 n은 다른 쪽 수를 나누어야 합니다."}
				}
				return say.Text{EN: "Not for n = 3: both leave 2, so 3 does not divide {0}. It does divide their difference.", KO: "n = 3이면 둘 다 나머지가 2라서 {0}{은/는} 3의 배수가 아닙니다. n의 배수인 것은 두 수의 차입니다."}.With(move)
			},
		},
		rule.CostQuestion(
			say.Text{EN: "111 is a shorter repunit, so 0 had come already. Without a factor 2 or 5, 0 always comes before a repeat.", KO: "111은 더 짧은 레퓨닛이니 0이 이미 나왔던 것입니다. 2나 5의 배수가 아니면 언제나 반복보다 0이 먼저 옵니다."},
			say.Text{EN: "So how does the time grow with n, at worst?", KO: "그렇다면 최악의 경우 시간 복잡도는 무엇일까요?"},
			say.Text{EN: "Here n = 7 takes 6 steps, and n = 7,019 takes 7,018.", KO: "실제로는 n = 7일 때 6번, n = 7,019일 때 7,018번입니다."},
		),
		{Said: say.Text{EN: "Each step fills a new hole, and there are only n. That is why the loop must end.", KO: "매번 새 칸이 하나씩 차는데 칸은 n개뿐입니다. 그래서 반복은 반드시 끝납니다."}},
	}[len(moves)-loopingSteps]
}

func askForHole(k int) rule.Question {
	before := int(repunit.NewTrace(loopingN).Remainder(uint64(k - 1)))
	dividend := before*10 + 1
	return rule.Question{
		Prompt: say.Text{EN: "For n = 6 there is a hole for each remainder. Press the one for <b>{0}</>.", KO: "n = 6의 나머지마다 칸이 하나씩 있습니다. <b>{0}</>{이/가} 들어갈 칸을 누르세요."}.With(onlyOnes(k)),
		Moves:  rule.Numbers(loopingN), Answer: say.N(dividend % loopingN), Series: true,
		Fault: func(move string) say.Text {
			return say.Join(
				say.Text{EN: "The rule makes <read>{0}</> × 10 + 1 = {1}.", KO: "규칙대로 하면 <read>{0}</> × 10 + 1 = {1}입니다."}.With(say.N(before), say.N(dividend)),
				remainderFault(dividend, loopingN, rule.Number(move)),
			)
		},
	}
}

func holesPicture(h rule.Hand) *ui.Node {
	switch dropped := len(h.Moves); {
	case dropped <= loopingSteps:
		return pigeonholes(h, loopingN, dropped, ui.If(dropped < loopingSteps, rule.Span("hole-token", onlyOnes(dropped+1))))
	case dropped == loopingSteps+1:
		return sharedHole()
	}
	return pigeonholes(h, easyN, int(repunit.NewTrace(easyN).Last()), nil).Class("in-turn")
}

// pigeonholes draws a hole for each remainder of n, with the first repunits in theirs.
func pigeonholes(h rule.Hand, n, dropped int, waiting *ui.Node) *ui.Node {
	row, remainders := ui.Div("hole-row"), repunit.NewTrace(uint64(n)).Remainders(1, dropped)
	for hole := range n {
		tokens, count := ui.Span("hole-tokens"), 0
		for i, r := range remainders {
			if int(r) == hole {
				tokens.Add(rule.Span("hole-token", onlyOnes(i+1)).Number(i))
				count++
			}
		}
		row.Add(h.Button("hole", say.N(hole), tokens, rule.Span("hole-name", say.N(hole))).ClassIf(hole == 0, "goal").ClassIf(count > 1, "shared"))
	}
	return ui.Div("rule-column holes", ui.Div("hole-waiting", waiting), row, ui.P("rule-note", say.Text{EN: "The remainders of n = {0}", KO: "n = {0}{으로/로} 나눈 나머지"}.With(say.N(n))))
}

// sharedHole subtracts two repunits that have the same remainder.
func sharedHole() *ui.Node {
	same := say.Text{EN: "leaves <read>r</>", KO: "나머지 <read>r</>"}
	return ui.Div("ones-sums ones-difference",
		rule.Span("", "11111"), ui.P("", same),
		rule.Span("", "− 11"), ui.P("", same),
		rule.Span("total", "11100"), ui.P("", say.Text{EN: "leaves <good>0</>", KO: "나머지 <good>0</>"}),
		rule.Span("", "= 111 × 100"),
	)
}
