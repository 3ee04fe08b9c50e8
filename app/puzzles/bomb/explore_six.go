package bomb

import (
	"math"
	"strings"

	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/explore"
	"github.com/digitlab/digitlab/solvers/bomb"
)

// whySix lays the six remainders out by what they leave modulo 2 and modulo 3, so that the last
// digit picks a row and the digit sum a column.
func whySix(p *explore.Context) explore.Scene {
	t := traceOf(p)
	digits, _, broken := strings.Cut(t.Display.Digits(), "?")
	tests := bomb.DigitTests(t.Display)
	words := say.Text{
		EN: "6 = 2 × 3. The <read>last digit</> picks the row and the <second>digit sum</> picks the column. They meet at <write>{0}</>, just where the remainder's path ends.",
		KO: "6 = 2 × 3입니다. <read>끝자리</>가 행을, <second>각 자리의 합</>이 열을 정합니다. 둘이 만나는 곳은 <write>{0}</>이고, 나머지를 따라간 경로도 여기서 끝납니다.",
	}.With(say.N(t.Step(t.Last()).After))
	if broken {
		words = say.Text{
			EN: "Glyph {0} is broken, so the bomb goes off whatever the tests say. The path stops before it.",
			KO: "{0}번째 자리가 깨져서 판정법과 상관없이 폭탄이 터집니다. 경로는 그 앞에서 멈춥니다.",
		}.With(say.N(len(digits) + 1))
	}
	return explore.Scene{
		Picture: ui.Div("why-six", digitTests(digits, tests), ui.Div("automaton-box", automaton(t, len(digits), tests), remainderPath(t, len(digits)))),
		Words:   words,
		Actions: []*ui.Node{explore.Watch(p, inputOf(t.Display), t.Display.Digits())},
	}
}

func digitTests(digits string, tests bomb.Tests) *ui.Node {
	if digits == "" {
		return nil
	}
	card := func(id string, name, sum say.Text, passed bool, outcome, why say.Text) *ui.Node {
		icon, tone := ui.Close, "bad"
		if passed {
			icon, tone = ui.Check, "good"
		}
		return ui.Div("explore-aside", ui.El("h2", "", ui.Say(name)), ui.P("explore-formula", sum),
			ui.El("p", "digit-test "+tone, ui.Icon(icon), ui.Say(outcome)).Test(id), ui.P("soft small", why))
	}
	byThree := say.Text{EN: "a multiple of 3", KO: "3의 배수"}
	if tests.ByThree != 0 {
		byThree = say.Text{EN: "leaves {0} when divided by 3", KO: "3으로 나눈 나머지 {0}"}.With(say.N(tests.ByThree))
	}
	terms := strings.Split(digits, "")
	if len(terms) > 8 {
		terms = append(terms[:3], "…", terms[len(terms)-1])
	}
	return ui.Div("why-asides",
		card("by-two", say.Text{EN: "The last digit", KO: "끝자리"},
			say.Same("{0}<read>{1}</>").With(say.Short(digits[:len(digits)-1], 15), say.N(tests.LastDigit)), tests.ByTwo == 0, parities[tests.ByTwo],
			say.Text{EN: "10 is even, so the other digits cannot change that.", KO: "10은 짝수이므로 다른 자리는 홀짝을 바꾸지 못합니다."}),
		card("by-three", say.Text{EN: "The digit sum", KO: "각 자리의 합"},
			say.Same("{0} = <second>{1}</>").With(strings.Join(terms, "+"), say.N(tests.DigitSum)), tests.ByThree == 0, byThree,
			say.Text{EN: "10 = 9 + 1, so a digit counts the same mod 3 in any place.", KO: "10 = 9 + 1이므로 어느 자리에 있든 3으로 나눈 나머지는 같습니다."}),
	)
}

var parities = [2]say.Text{{EN: "even", KO: "짝수"}, {EN: "odd", KO: "홀수"}}

const stateRadius = 21

func stateCentre(remainder int) (x, y float64) {
	return 125 + 150*float64(remainder%3), 112 + 116*float64(remainder%2)
}

// automaton draws the moves that the first digits of the display make.
func automaton(t *bomb.Trace, digits int, tests bomb.Tests) *ui.Node {
	columnX, _ := stateCentre(tests.ByThree)
	_, rowY := stateCentre(tests.ByTwo)
	drawing := ui.SVG("automaton", 490, 310, ui.If(digits > 0, ui.El("g", "",
		ui.Rect("band-row", 2, rowY-31, 486, 62, 14), ui.Rect("band-column", columnX-46, 2, 92, 306, 14))))
	for i := range 3 {
		x, y := stateCentre(i)
		drawing.Add(ui.TextAt("band-name", x, 20, ui.Text("mod 3 = "+say.N(i))))
		if i < len(parities) {
			drawing.Add(ui.TextAt("band-name", 34, y, ui.Say(parities[i])))
		}
	}
	var taken [bomb.Divisor][bomb.Divisor]string // the digits that made each move
	for k := range digits {
		step := t.Step(uint64(k + 1))
		if move := &taken[step.Before][step.After]; !strings.Contains(*move, say.N(step.Digit)) {
			*move = strings.TrimPrefix(*move+","+say.N(step.Digit), ",")
		}
	}
	end := t.Step(uint64(digits))
	labels := ui.El("g", "") // above every arrow, since arrows cross
	for from, moves := range taken {
		for to, label := range moves {
			if label != "" {
				arrow, tag := transition(from, to, label)
				last := from == end.Before && to == end.After
				drawing.Add(arrow.ClassIf(last, "last"))
				labels.Add(tag.ClassIf(last, "last"))
			}
		}
	}
	drawing.Add(ui.If(digits <= 12, labels))
	for r := range bomb.Divisor {
		x, y := stateCentre(r)
		drawing.Add(ui.Circle("state", x, y, stateRadius).ClassIf(r == 0, "goal").ClassIf(r == end.After, "end"), ui.TextAt("", x, y, ui.Text(say.N(r))))
	}
	return drawing.Picture(say.Text{
		EN: "The six remainders, in two rows by parity and three columns by their remainder modulo 3. The path from 0 ends at {0}.",
		KO: "나머지 여섯 개를 홀짝에 따라 두 행, 3으로 나눈 나머지에 따라 세 열로 놓은 그림. 0에서 출발한 경로는 {0}에서 끝납니다.",
	}.With(say.N(end.After)))
}

// transition bends to its left, so that a move and its reverse stay apart, and far enough to pass
// a state in between. A move that stays is a loop on the outer side.
func transition(from, to int, label string) (arrow, tag *ui.Node) {
	x1, y1 := stateCentre(from)
	x2, y2 := stateCentre(to)
	dx, dy := x2-x1, y2-y1
	bend := 14 / max(math.Hypot(dx, dy), 1)
	if dy == 0 && math.Abs(dx) > 200 {
		bend = 0.17
	}
	ax, ay, bx, by := x1+dx/3+dy*bend, y1+dy/3-dx*bend, x2-dx/3+dy*bend, y2-dy/3-dx*bend
	if from == to {
		reach := float64(from%2*2-1) * 72
		ax, ay, bx, by = x1-42, y1+reach, x1+42, y1+reach
	}
	off := func(x, y, towardX, towardY, distance float64) (float64, float64) {
		share := distance / math.Hypot(towardX-x, towardY-y)
		return x + (towardX-x)*share, y + (towardY-y)*share
	}
	startX, startY := off(x1, y1, ax, ay, stateRadius)
	endX, endY := off(x2, y2, bx, by, stateRadius+9)
	tipX, tipY := off(x2, y2, bx, by, stateRadius+2)
	// The label stands a third of the way along, since the middles of two moves can meet.
	labelX, labelY := (8*startX+12*ax+6*bx+endX)/27, (8*startY+12*ay+6*by+endY)/27
	if from == to {
		labelX, labelY = x1, y1+(ay-y1)*0.82
	}
	arrow = ui.El("g", "transition",
		ui.Path("shaft", "M"+ui.Numbers(startX, startY)+"C"+ui.Numbers(ax, ay, bx, by, endX, endY)),
		ui.Arrowhead("head", bx, by, tipX, tipY, 10),
	)
	return arrow, ui.El("g", "transition", ui.Circle("label", labelX, labelY, 7+3*float64(len(label))), ui.TextAt("", labelX, labelY, ui.Text(label)))
}

// remainderPath spells the last moves out in order: 0 –1→ 1 –4→ 2.
func remainderPath(t *bomb.Trace, digits int) *ui.Node {
	from := max(digits-8, 0)
	path := ui.Div("remainder-path", ui.If(from > 0, ui.Text("…")), ui.El("b", "", ui.Text(say.N(t.Step(uint64(from)).After)))).Test("path")
	for k := from + 1; k <= digits; k++ {
		step := t.Step(uint64(k))
		path.Add(ui.Span("", ui.Text(say.N(step.Digit))), ui.El("b", "", ui.Text(say.N(step.After))).ClassIf(k == digits, "end"))
	}
	return path
}
