package repunit

import (
	"strings"

	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/explore"
	"github.com/digitlab/digitlab/solvers/repunit"
)

// whyThisLength gives each prime power of n a track, with a dot wherever it divides the repunit.
// n's length is where the dots first line up.
func whyThisLength(p *explore.Context) explore.Scene {
	t := traceOf(p)
	parts := repunit.Parts(t.N)
	tracks := ui.Div("beats").ClassIf(len(parts) > fewBeats, "many").Test("beats")
	var powers, lengths []string
	for _, part := range parts {
		name := say.N(part.Prime) + explore.Exponent(part.Exponent)
		powers, lengths = append(powers, name), append(lengths, say.N(part.Length))
		if len(parts) > 1 {
			tracks.Add(beat(p, "", name, part.Value(), part.Length, t.Loop))
		}
	}
	length, _ := repunit.Length(t.N)
	start := say.Same("0")
	if len(parts) > 0 && len(parts) <= fewBeats && remaindersFit(p, parts[0].Value(), t.Loop) {
		start = say.Text{EN: "remainders of 1, 11, 111, …", KO: "1, 11, 111, …의 나머지"}
	}
	tracks.Add(beat(p, "whole", say.N(t.N), t.N, length, t.Loop), ui.Div("beat-axis",
		ui.Span("", ui.Say(start)), ui.Span("", ui.Say(onesWords.With(say.N(t.Loop))))).Decorative())

	product, multiple := say.Same(say.N(t.N)+" = "+strings.Join(powers, " × ")), say.Text{}
	switch {
	case len(parts) == 0:
		product = say.Text{EN: "1 has no prime factor", KO: "1에는 소인수가 없습니다"}
	case len(parts) == 1 && parts[0].Exponent == 1:
		product = say.Text{EN: "{0} is prime", KO: "{0}{은/는} 소수"}.With(say.N(t.N))
	case len(parts) > 1 && t.Exists():
		multiple = say.Text{EN: "lcm({0}) = <write>{1}</>", KO: "최소공배수({0}) = <write>{1}</>"}.With(strings.Join(lengths, ", "), say.N(length))
	}
	return explore.Scene{
		Picture: ui.Div("why-length",
			ui.Div("why-factors", ui.P("explore-formula", product).Test("factors"), tracks,
				ui.If(!multiple.IsZero(), ui.P("explore-formula", multiple).Test("lcm"))),
			ui.Div("why-asides", atMostN(t), reciprocal(t)),
		),
		Words:   whyWords(t, parts),
		Actions: []*ui.Node{explore.Watch(p, inputOf(t.N), say.N(t.N))},
	}
}

// fewBeats is the most tracks that leave room to write remainders over them.
const fewBeats = 3

var onesWords = say.Text{EN: "{0} {0|one|ones}", KO: "1이 {0}개"}

// beat is the track of a divisor that divides every length-th repunit, up to end ones.
func beat(p *explore.Context, class, name string, divisor, length, end uint64) *ui.Node {
	const mostDots = 48
	words, marks := say.Text{EN: "never", KO: "없음"}, (*ui.Node)(nil)
	if length > 0 {
		words = say.Text{EN: "every <b>{0}</> {0|one|ones}", KO: "<b>{0}</>개마다"}.With(say.N(length))
		count, dots := end/length, ""
		for i := uint64(1); i < count && count <= mostDots; i++ {
			dots += explore.Dot(float64(i)/float64(count), 0.5)
		}
		marks = ui.El("g", "",
			ui.Path("beat-dots", dots).ClassIf(count > 16, "fine"),
			ui.If(count > mostDots, ui.Path("beat-blur", "M"+explore.At(0, 0.5)+" "+explore.At(1, 0.5))),
			ui.Path("beat-rim", explore.Dot(1, 0.5)), ui.Path("beat-end", explore.Dot(1, 0.5)),
		)
	}
	if length == 1 {
		words = say.Text{EN: "always", KO: "항상"}
	}
	return ui.Div("beat "+class,
		lab.Link(p, "chip", p.Path(), inputOf(divisor), ui.Text(name)),
		ui.P("beat-length", words).ClassIf(length == 0, "bad"),
		ui.Div("beat-track",
			explore.Stretched("", ui.Path("beat-line", "M"+explore.At(0, 0.5)+" "+explore.At(1, 0.5)), marks),
			beatRemainders(p, divisor, end),
		),
	)
}

func remaindersFit(p *explore.Context, divisor, end uint64) bool {
	room := uint64(90) // characters
	if p.Narrow() {
		room = 45
	}
	return end <= 30 && end*uint64(len(say.N(divisor))+1) <= room
}

// beatRemainders writes what each repunit leaves over its place on the track, if there is room.
func beatRemainders(p *explore.Context, divisor, end uint64) *ui.Node {
	if !remaindersFit(p, divisor, end) {
		return nil
	}
	row := ui.Div("beat-remainders", ui.Span("")).Decorative()
	for _, r := range repunit.NewTrace(divisor).Remainders(1, int(end)) {
		row.Add(ui.Span("", ui.Text(say.N(r))).ClassIf(r == 0, "zero"))
	}
	return row
}

func whyWords(t *repunit.Trace, parts []repunit.Part) say.Text {
	words := say.Text{
		EN: "A dot marks a repunit that this row's factor divides. {0} needs a dot in every row, which first happens at <write>{1}</> ones, the least common multiple of the gaps.",
		KO: "점은 그 줄의 인수로 나누어떨어지는 레퓨닛입니다. {0}{으로/로} 나누어떨어지려면 모든 줄에 점이 있어야 하고, 그런 첫 위치는 간격의 최소공배수 <write>{1}</>입니다.",
	}
	var only repunit.Part
	if len(parts) == 1 {
		only = parts[0]
	}
	switch {
	case !t.Exists():
		return say.Text{
			EN: "A repunit ends in 1, so it is not a multiple of 2 or 5. {0} has the factor {1}, so it divides no repunit, whatever its other factors do.",
			KO: "레퓨닛은 1로 끝나므로 2의 배수도 5의 배수도 아닙니다. {0}{은/는} {1}의 배수이므로 다른 인수와 상관없이 어떤 레퓨닛의 약수도 아닙니다.",
		}.With(say.N(t.N), say.N(t.Shared))
	case t.N == 1:
		return say.Text{EN: "1 divides every number, so the first repunit will do.", KO: "모든 수는 1로 나누어떨어지므로 첫 레퓨닛이 곧 답입니다."}
	case only.Prime == 3:
		words = say.Text{
			EN: "Powers of 3 are special: a repunit and its length have the same number of factors of 3. So {0} needs <write>{1}</> ones.",
			KO: "3의 거듭제곱은 특별합니다. 레퓨닛과 그 길이를 소인수분해하면 3의 지수가 서로 같습니다. 그래서 {0}에는 1이 <write>{1}</>개 필요합니다.",
		}
	case only.Exponent == 1:
		return say.Text{
			EN: "By Fermat's little theorem, the number of ones for a prime p above 5 divides p − 1. Here {0} − 1 = <write>{1}</> × {2}.",
			KO: "페르마의 소정리에 따라, 5보다 큰 소수 p에 필요한 1의 개수는 p − 1의 약수입니다. 여기서는 {0} − 1 = <write>{1}</> × {2}입니다.",
		}.With(say.N(t.N), say.N(t.Loop), say.N((t.N-1)/t.Loop))
	case only.Exponent > 1:
		base, _ := repunit.Length(only.Prime)
		return say.Text{
			EN: "{0} needs {1} ones. Each extra factor of {0} multiplies that by {0} or, rarely, leaves it unchanged. Here it comes to <write>{2}</>.",
			KO: "{0}에는 1이 {1}개 필요합니다. {0}{을/를} 한 번 더 곱할 때마다 개수는 {0}배가 됩니다(드물게는 그대로). 여기서는 <write>{2}</>개입니다.",
		}.With(say.N(only.Prime), say.N(base), say.N(t.Loop))
	}
	return words.With(say.N(t.N), say.N(t.Loop))
}

func atMostN(t *repunit.Trace) *ui.Node {
	words := say.Text{
		EN: "There are only n remainders, so one repeats within n steps. No two lead to the same one, so the first to repeat is the start: 0.",
		KO: "나머지는 n가지뿐이라 n단계 안에 되풀이됩니다. 서로 다른 나머지는 다음 나머지도 다르므로, 가장 먼저 돌아오는 것은 출발점 0입니다.",
	}
	if !t.Exists() {
		words = say.Text{
			EN: "There are only n remainders, so one repeats within n steps. Here two lead to the same one, so the walk never returns to 0.",
			KO: "나머지는 n가지뿐이라 n단계 안에 되풀이됩니다. 여기서는 서로 다른 두 나머지의 다음 값이 같아서, 0으로 돌아오지 못합니다.",
		}
	}
	bar := func(class string, share float64) *ui.Node {
		return ui.Path(class, "M"+explore.At(0, 0.5)+" "+explore.At(share, 0.5))
	}
	return ui.Div("explore-aside",
		ui.El("h2", "", ui.Say(say.Text{EN: "Never more than n steps", KO: "n단계를 넘지 않는 이유"})),
		explore.Stretched("share", bar("share-all", 1), bar("share-used", max(float64(t.Last())/float64(t.N), 0.001))),
		ui.P("mono share-words", say.Same(say.N(t.Last())+" ≤ "+say.N(t.N))),
		ui.P("soft small", words),
	)
}

func reciprocal(t *repunit.Trace) *ui.Node {
	if t.N == 1 {
		return nil
	}
	fraction := repunit.Reciprocal(t.N, 9)
	words := say.Text{
		EN: "Its period is {0} too, since 99…9 = 9 × 11…1.",
		KO: "순환마디의 길이도 {0}입니다. 99…9 = 9 × 11…1이기 때문입니다.",
	}
	switch period := fraction.Period.Digits; {
	case period == 0:
		words = say.Text{EN: "It ends, since n has no prime factors other than 2 and 5.", KO: "n의 소인수가 2나 5뿐이어서 유한소수입니다."}
	case !t.Exists():
		words = say.Text{
			EN: "Like the remainders, it does not repeat from the start. Its period is {0}.",
			KO: "나머지와 마찬가지로 처음부터 순환하지는 않습니다. 순환마디의 길이는 {0}입니다.",
		}
	case period != t.Loop:
		words = say.Text{
			EN: "Its period is only {0}: n just has to divide 99…9 = 9 × 11…1, and the 9 supplies two factors of 3.",
			KO: "순환마디의 길이는 {0}뿐입니다. 99…9 = 9 × 11…1이 n의 배수이면 되는데, 9에 이미 3이 두 번 곱해져 있기 때문입니다.",
		}
	}
	return ui.Div("explore-aside",
		ui.El("h2", "", ui.Say(say.Text{EN: "1/n as a decimal", KO: "1/n을 소수로 쓰면"})),
		ui.El("p", "mono decimal", ui.Text("0."+fraction.Lead.String()), ui.Span("period", ui.Text(fraction.Period.String()))).Test("reciprocal"),
		ui.P("soft small", words.With(say.N(fraction.Period.Digits))),
	)
}
