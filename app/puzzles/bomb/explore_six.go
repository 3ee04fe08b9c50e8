package bomb

import (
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
	scene := explore.Scene{Heading: say.Text{EN: "A multiple of 6 passes two tests: 2 and 3", KO: "6의 배수는 2의 배수이면서 3의 배수입니다"}}
	digits := t.Display.Digits()
	if broken := t.Verdict.Broken; broken >= 0 {
		scene.Picture = ui.Div("why-six", ui.P("explore-big", say.Same("{0}<bad>?</>").With(say.Short(digits[:broken], 9))), remainderGrid(-1))
		scene.Words = say.Text{
			EN: "Glyph {0} is broken, so there is no number to test, and the bomb goes off.",
			KO: "{0}번째 자리가 깨져서 수를 읽을 수 없습니다. 판정할 것도 없이 폭탄이 터집니다.",
		}.With(say.N(broken + 1))
		return scene
	}
	remainder := t.Verdict.Remainder
	scene.Picture = ui.Div("why-six", digitTests(digits, bomb.DigitTests(t.Display)), remainderGrid(remainder))
	scene.Words = say.Text{
		EN: "The <read>last digit</> picks a row and the <second>digit sum</> a column. They meet at the remainder <write>{0}</>, and only 0 is safe.",
		KO: "<read>끝자리</>로 행이, <second>각 자리의 합</>으로 열이 정해집니다. 행과 열이 만나는 칸의 수 <write>{0}</>{이/가} 6으로 나눈 나머지입니다.",
	}.With(say.N(remainder))
	return scene
}

func digitTests(digits string, tests bomb.Tests) *ui.Node {
	const mostShown = 8
	shown := strings.Split(digits, "")
	if len(shown) > mostShown {
		shown = append(shown[:3], "…", shown[len(shown)-1])
	}
	card := func(id string, passed bool, working, outcome, why say.Text) *ui.Node {
		icon, tone := ui.Close, "bad"
		if passed {
			icon, tone = ui.Check, "good"
		}
		return ui.Div("digit-test test-"+id, ui.P("test-working", working),
			ui.El("p", "test-outcome "+tone, ui.Icon(icon), ui.Say(outcome)).Test(id), ui.P("test-reason", why))
	}
	byThree := say.Text{EN: "a multiple of 3", KO: "3의 배수"}
	if tests.ByThree != 0 {
		byThree = say.Text{EN: "not a multiple of 3", KO: "3의 배수 아님"}
	}
	return ui.Div("digit-tests",
		card("by-two", tests.ByTwo == 0, say.Same("{0}<read>{1}</>").With(strings.Join(shown[:len(shown)-1], ""), say.N(tests.LastDigit)), parities[tests.ByTwo],
			say.Text{EN: "Tens are even, so only the last digit matters.", KO: "10은 짝수이므로 끝자리만 보면 됩니다."}),
		card("by-three", tests.ByThree == 0, say.Same("{0} = <second>{1}</>").With(strings.Join(shown, "+"), say.N(tests.DigitSum)), byThree,
			say.Text{EN: "10, 100, … leave 1 when divided by 3, so add the digits.", KO: "10, 100, …을 3으로 나누면 1이 남으므로 각 자리를 더합니다."}),
	).ClassIf(len(shown) > 5, "of-many-digits")
}

var parities = [2]say.Text{{EN: "even", KO: "짝수"}, {EN: "odd", KO: "홀수"}}

// remainderGrid marks a remainder with its row and column, or none for -1.
func remainderGrid(marked int) *ui.Node {
	columns := ui.Row("", ui.Cell("grid-corner"))
	for column := range 3 {
		name := say.Text{EN: "÷ 3 leaves {0}", KO: "3으로 나눈 나머지\u00a0{0}"}.With(say.N(column))
		columns.Add(ui.ColumnHead(name).ClassIf(column == marked%3, "picked-column"))
	}
	body := ui.El("tbody", "", columns)
	for parity, name := range parities {
		inRow := parity == marked%2
		row := ui.Row("", ui.RowHead(name).ClassIf(inRow, "picked-row"))
		for column := range 3 {
			r := (3*parity + 4*column) % bomb.Divisor // 3 is odd and a multiple of 3; 4 is even and leaves 1
			row.Add(ui.Cell("", ui.Text(say.N(r)), ui.If(r == 0, ui.Span("good", ui.Say(say.Text{EN: "safe", KO: "안전"})))).
				ClassIf(inRow, "picked-row").ClassIf(column == marked%3, "picked-column"))
		}
		body.Add(row)
	}
	return ui.El("table", "remainder-grid", body).Label(say.Text{EN: "The remainder after dividing by 6", KO: "6으로 나눈 나머지"})
}
