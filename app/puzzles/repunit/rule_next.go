package repunit

import (
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/rule"
)

// The dots show the step from 11 to 111. 11 is one full seven and looseBefore more.
const (
	looseBefore = 11 - easyN
	looseAfter  = looseBefore*10 + 1
)

// hardBefore is what 21 ones leave when divided by hardN, and hardAfter is that with one more 1.
const (
	hardBefore = 111_111_111_111_111_111_111 % hardN
	hardAfter  = hardBefore*10 + 1
)

// askForNextRemainder follows one step in dots, and then asks for a step that no 64-bit integer could take.
func askForNextRemainder(moves []string) rule.Question {
	return []rule.Question{{
		Prompt:  say.Text{EN: "Writing one more 1 turns 11 into 111. What does that do to the number?", KO: "11 뒤에 1을 붙이면 111입니다. 어떤 계산을 한 것일까요?"},
		Choices: []string{"+ 1", "× 10", "× 10 + 1", "× 11"}, Answer: "× 10 + 1",
		Fault: func(move string) say.Text {
			result := 11 + 1
			if move != "+ 1" {
				result = 11 * rule.Number(move[len("× "):])
			}
			return say.Text{EN: "11 {0} is {1}, not 111.", KO: "11 {0} = {1}이므로 111이 되지 않습니다."}.With(move, say.N(result))
		},
	}, {
		Said:   say.Text{EN: "Ten copies, and one more dot. A full seven stays full, so it can never add to the remainder.", KO: "열 배 하고 점 하나를 더했습니다. 꽉 찬 7개 묶음은 몇 배를 해도 나머지를 남기지 않습니다."},
		Prompt: say.Text{EN: "How many dots are outside the full sevens?", KO: "7개 묶음 밖에 있는 점은 몇 개일까요?"},
		Answer: say.N(looseAfter),
		Fault: func(move string) say.Text {
			return say.Text{
				EN: "Ten sevens hold 70 dots. With your {0}, that makes {1}, not 111.",
				KO: "묶음 열 개에 든 점은 70개입니다. 여기에 {0}개를 더하면 111이 아니라 {1}입니다.",
			}.With(move, say.N(10*easyN+rule.Number(move)))
		},
	}, {
		Said:   say.Text{EN: "<read>4</> × 10 + 1 = 41. That needed only the old remainder, 4.", KO: "<read>4</> × 10 + 1 = 41입니다. 앞의 나머지 4만으로 구했습니다."},
		Prompt: say.Text{EN: "Pack those 41 into sevens too. How many are left?", KO: "이 41개도 7개씩 묶으면 몇 개가 남을까요?"},
		Answer: say.N(looseAfter % easyN),
		Fault:  func(move string) say.Text { return remainderFault(looseAfter, easyN, rule.Number(move)) },
	}, {
		Said:   say.Text{EN: "So 111 leaves 6, and you never divided 111.", KO: "111을 직접 나누지 않고도 나머지 6을 구했습니다."},
		Prompt: say.Text{EN: "Divided by 23, 21 ones leave <read>{0}</>. What do 22 ones leave?", KO: "1이 21개인 수를 23으로 나눈 나머지는 <read>{0}</>입니다. 22개일 때는 얼마일까요?"}.With(say.N(hardBefore)),
		Answer: say.N(hardAfter % hardN),
		Fault: func(move string) say.Text {
			return say.Join(
				say.Text{EN: "The loose {0} become {1}.", KO: "남아 있던 {0}{은/는} {1}{이/가} 됩니다."}.With(say.N(hardBefore), say.N(hardAfter)),
				remainderFault(hardAfter, hardN, rule.Number(move)),
			)
		},
	}, {
		Said: say.Text{
			EN: "<read>{0}</> × 10 + 1 = {1}, a multiple of 23. So 23 divides 22 ones, and no number here had more than three digits.",
			KO: "<read>{0}</> × 10 + 1 = {1}{은/는} 23의 배수입니다. 세 자리 계산만으로 22자리 수가 나누어떨어짐을 알아냈습니다.",
		}.With(say.N(hardBefore), say.N(hardAfter)),
	}}[len(moves)]
}

// stepFormulas go under the dots while the first three questions stand.
var stepFormulas = []string{"11 = 7 + <read>4</>", "111 = (7 + <read>4</>) × 10 + 1", "111 = 7 × 10 + <read>41</>"}

func stepPicture(h rule.Hand) *ui.Node {
	answered, left := len(h.Moves), "?"
	picture := ui.Div("rule-column", dotsInSevens(answered))
	if answered < len(stepFormulas) {
		return picture.Add(ui.P("rule-formula", say.Same(stepFormulas[answered])))
	}
	if answered > len(stepFormulas) {
		left = say.N(hardAfter % hardN)
	}
	return picture.Add(ui.Div("ones-sums ones-leap",
		rule.Span("", onlyOnes(hardOnes-1)), ui.P("", say.Same("mod 23 = <read>{0}</>").With(say.N(hardBefore))),
		rule.Span("", onlyOnes(hardOnes)), ui.P("", say.Same("mod 23 = <write>{0}</>").With(left)),
	))
}

// dotsInSevens draws 11, then 111, then 111 with its loose dots packed too. Each dot keeps its element
// throughout, so it glides to its new place.
func dotsInSevens(answered int) *ui.Node {
	const pitch, rows = 10.0, 10
	copied, packed := answered >= 1, answered >= 3
	picture := ui.SVG("seven-dots", 16*pitch, rows*pitch).ClassIf(!copied, "single")
	dot := func(class string, column, row float64) *ui.Node {
		return ui.Circle(class, (column+0.5)*pitch, (row+0.5)*pitch, 3.2)
	}
	bundle := func(column, row float64) *ui.Node {
		return ui.Rect("bundle", column*pitch, row*pitch+0.6, easyN*pitch, pitch-1.2, pitch/2)
	}
	rowOf := func(copy int) float64 {
		if copied {
			return float64(copy)
		}
		return (rows - 1) / 2.0
	}
	for copy := range rows {
		picture.Add(bundle(1, rowOf(copy)), ui.If(packed && copy < looseAfter/easyN, bundle(8.6, float64(copy))))
		for i := range easyN {
			picture.Add(dot("full", float64(1+i), rowOf(copy)))
		}
	}
	for i := range looseAfter {
		switch extra := i == looseAfter-1; {
		case packed:
			picture.Add(dot("loose", 8.6+float64(i%easyN), float64(i/easyN)).ClassIf(i >= looseAfter/easyN*easyN, "left"))
		case extra:
			picture.Add(ui.If(copied, dot("loose extra", 8.6+looseBefore, rows-1)))
		default:
			picture.Add(dot("loose", 8.6+float64(i%looseBefore), rowOf(i/looseBefore)))
		}
	}
	return picture.Decorative()
}
