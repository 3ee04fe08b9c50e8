package repunit

import (
	"cmp"
	"math"
	"strings"

	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/rule"
)

const (
	// easyN can be done by hand. hardN is the smallest n whose repunit, of hardOnes ones, passes 64 bits.
	easyN, hardN, hardOnes = 7, 23, 22
	wordBits, onesInWord   = 64, 20
	// handDivisions are those of 11, 111 and 1111.
	handDivisions = 3
)

func onlyOnes(count int) string { return strings.Repeat("1", count) }

// bitsFor returns how many bits a repunit takes, from its logarithm.
func bitsFor(ones int) int {
	return max(int(math.Floor(float64(ones)*math.Log2(10)-math.Log2(9)))+1, 0)
}

func askToDivide(moves []string) rule.Question {
	switch {
	case len(moves) < handDivisions:
		dividend := rule.Number(onlyOnes(len(moves) + 2))
		q := rule.Question{
			Prompt: say.Text{EN: "Does 7 divide <b>{0}</>? Find the remainder.", KO: "<b>{0}</>{은/는} 7의 배수일까요? 나머지를 구하세요."}.With(say.N(dividend)),
			Answer: say.N(dividend % easyN),
			Fault:  func(move string) say.Text { return remainderFault(dividend, easyN, rule.Number(move)) },
		}
		if len(moves) > 0 {
			q.Said = say.Text{EN: "It leaves {0}, not 0, so try one more 1.", KO: "나머지가 0이 아니라 {0}입니다. 1을 하나 더 붙여 봅니다."}.With(moves[len(moves)-1])
		}
		return q
	case len(moves) == handDivisions:
		return rule.Question{
			Said: say.Text{
				EN: "Two more ones, and 7 divides 111111. Other numbers need far more, so let a computer do the dividing.",
				KO: "1을 두 개 더 붙인 111111은 7로 나누어떨어집니다. 훨씬 길어지는 수도 있으니 컴퓨터에 맡겨 봅시다.",
			},
			Prompt: say.Text{EN: "Guess: how many digits long can 11…1 get, and still fit in a 64-bit integer?", KO: "64비트 정수에 담을 수 있는 11…1은 최대 몇 자리일까요? 짐작해 보세요."},
			Answer: say.N(onesInWord),
			Fault: func(move string) say.Text {
				words := say.Text{EN: "{0} {0|one takes|ones take} only {1} of the 64 bits. More will fit.", KO: "1이 {0}개면 64비트 중 {1}비트만 씁니다. 더 들어갑니다."}
				if rule.Number(move) > onesInWord {
					words = say.Text{EN: "{0} ones would take {1} bits, and there are only 64.", KO: "1이 {0}개면 {1}비트가 필요해서 64비트를 넘칩니다."}
				}
				return words.With(move, say.N(bitsFor(rule.Number(move))))
			},
		}
	}
	return rule.Question{Said: say.Text{
		EN: "Only 20 ones fit, even without a sign. Yet n = 23 already needs 22, and some n need thousands. We must do without the number itself.",
		KO: "부호 없는 정수에도 20개까지만 들어갑니다. n = 23만 되어도 22개가 필요하니, 수를 직접 만들지 않는 방법을 찾아야 합니다.",
	}}
}

func divisionPicture(h rule.Hand) *ui.Node {
	switch {
	case len(h.Moves) < handDivisions:
		return divisionStairs(len(h.Moves) + 2)
	case len(h.Moves) == handDivisions:
		return bitGauge(rule.Number(cmp.Or(h.Wrong, "6")))
	}
	return bitGauge(hardOnes)
}

// divisionStairs shows the divisions that are done, and the one of so many ones that is asked.
func divisionStairs(asked int) *ui.Node {
	stairs := ui.Div("ones-sums ones-stairs")
	for ones := 1; ones <= asked; ones++ {
		dividend := rule.Number(onlyOnes(ones))
		quotient := say.N(dividend / easyN)
		if len(quotient) == 1 {
			quotient = " " + quotient
		}
		sum := say.Same("= 7 × {0} + <read>{1}</>").With(quotient, say.N(dividend%easyN))
		if ones == asked {
			sum = say.Same("= 7 ×  … + <write>?</>")
		}
		stairs.Add(rule.Span("", onlyOnes(ones)), ui.P("", sum))
	}
	return stairs
}

// bitGauge shows how much of a 64-bit integer a repunit fills, and what spills over.
func bitGauge(ones int) *ui.Node {
	const perRow, pitch, mostBits, mostOnes = 16, 10, 80, 24
	bits := bitsFor(ones)
	gauge := ui.SVG("bit-gauge", perRow*pitch+4, mostBits/perRow*pitch+7, ui.Rect("word", 0.5, pitch+3.5, perRow*pitch+3, wordBits/perRow*pitch+3, 3))
	for bit := range max(min(bits, mostBits), wordBits) {
		row := bit / perRow
		x, y, class := float64(3+(perRow-1-bit%perRow)*pitch), float64(mostBits-perRow*row)/perRow*pitch-4, "free"
		if bit >= wordBits {
			y, class = y-4, "spilt"
		} else if bit < bits {
			class = "used"
		}
		gauge.Add(ui.Rect(class, x, y, pitch-2, pitch-2, 1.5).Number(row))
	}
	spilt := onlyOnes(min(max(ones-onesInWord, 0), mostOnes-onesInWord))
	if ones > mostOnes {
		spilt = "…" + spilt
	}
	return ui.Div("rule-column",
		ui.Div("ones-number", rule.Span("bad", spilt), ui.Text(onlyOnes(min(ones, onesInWord)))),
		gauge.Decorative(),
		ui.P("", say.Text{EN: "{0} {0|one takes|ones take} <b>{1}</> {1|bit|bits}", KO: "1이 {0}개면 <b>{1}</>비트"}.With(say.N(ones), say.N(bits))),
	).Key(say.N(ones))
}
