package repunit

import (
	"slices"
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
	tracks := ui.Div("tracks").ClassIf(len(parts) > mostTracks, "unlined").Test("tracks")
	var powers, lengths []string
	for _, part := range parts {
		name := say.N(part.Prime) + exponent(part.Exponent)
		powers, lengths = append(powers, name), append(lengths, say.N(part.Length))
		if len(parts) > 1 {
			tracks.Add(track(p, name, part.Value(), part.Length, t.Loop))
		}
	}
	length, _ := repunit.Length(t.N)
	start := say.Same("0")
	if remaindersFit(p) {
		start = say.Text{EN: "remainders of 1, 11, 111, …", KO: "1, 11, 111, …의 나머지"}
	}
	tracks.Add(track(p, say.N(t.N), t.N, length, t.Loop).Class("whole"), ui.Div("track-axis",
		ui.Span("", ui.Say(start)), ui.Span("", ui.Say(say.Text{EN: "{0} {0|one|ones}", KO: "1이 {0}개"}.With(say.N(t.Loop))))).Decorative())

	product, multiple := say.Same(say.N(t.N)+" = "+strings.Join(powers, " × ")), say.Text{}
	switch {
	case len(parts) == 0:
		product = say.Text{EN: "1 has no prime factor", KO: "1에는 소인수가 없습니다"}
	case len(parts) == 1 && parts[0].Exponent == 1:
		product = say.Text{EN: "{0} is prime", KO: "{0}{은/는} 소수"}.With(say.N(t.N))
	case len(parts) > 1 && t.Exists():
		multiple = say.Text{EN: "lcm({0}) = <write>{1}</>", KO: "최소공배수({0}) = <write>{1}</>"}.With(strings.Join(lengths, ", "), say.N(length))
	}
	heading := say.Text{EN: "The prime factors of n decide its length", KO: "길이는 n의 소인수가 결정합니다"}
	if !t.Exists() {
		heading = say.Text{EN: "A factor of 2 or 5 leaves no answer", KO: "2나 5의 배수에는 답이 없습니다"}
	}
	return explore.Scene{
		Heading: heading,
		Picture: ui.Div("why-length",
			ui.Div("why-formulas", ui.P("explore-formula", product).Test("factors"), ui.If(!multiple.IsZero(), ui.P("explore-formula", multiple).Test("lcm"))).
				ClassIf(t.N >= 1e9, "of-long-n"),
			tracks, reciprocal(t)),
		Words: whyWords(t, parts),
	}
}

// mostTracks is the most factors that there is room to draw tracks for. More are only listed.
const mostTracks = 3

// track is that of a divisor that divides every length-th repunit, up to end ones.
func track(p *explore.Context, name string, divisor, length, end uint64) *ui.Node {
	const mostDots = 48
	words, marks := say.Text{EN: "never", KO: "없음"}, (*ui.Node)(nil)
	if length > 0 {
		words = say.Text{EN: "every <b>{0}</> {0|one|ones}", KO: "1이 <b>{0}</>개 늘 때마다"}.With(say.N(length))
		count, dots := end/length, ""
		for i := uint64(1); i < count && count <= mostDots; i++ {
			dots += plotDot(float64(i)/float64(count), 0.5)
		}
		marks = ui.El("g", "",
			ui.Path("track-dots", dots).ClassIf(count > 16, "fine"),
			ui.If(count > mostDots, ui.Path("track-blur", plotLine(0, 0.5, 1, 0.5))),
			plotAnswer(1, 0.5),
		)
	}
	if length == 1 {
		words = say.Text{EN: "always", KO: "항상"}
	}
	way := ui.Div("track-way", plot("", ui.Path("track-line", plotLine(0, 0.5, 1, 0.5)), marks))
	if remaindersFit(p) {
		remainder := func(r uint64) *ui.Node { return ui.Span("", ui.Text(say.N(r))).ClassIf(r == 0, "zero") }
		way.Add(ui.Div("track-remainders", ui.Span("")).Add(ui.Map(repunit.NewTrace(divisor).Remainders(1, int(end)), remainder)...).Decorative())
	}
	return ui.Div("track", lab.Link(p, "chip", p.Path(), inputOf(divisor), ui.Text(name)), ui.P("track-length", words).ClassIf(length == 0, "bad"), way)
}

// remaindersFit reports whether there is room to write what each repunit leaves over its place. It
// judges by n's own track, whose numbers are longest, so that all tracks are alike.
func remaindersFit(p *explore.Context) bool {
	t, characters := traceOf(p), uint64(p.Fit(120, 60, 42))
	return t.Loop <= 30 && t.Loop*uint64(len(say.N(t.N))+1) <= characters
}

func whyWords(t *repunit.Trace, parts []repunit.Part) say.Text {
	n, length := say.N(t.N), say.N(t.Loop)
	switch blocker := slices.IndexFunc(parts, func(part repunit.Part) bool { return part.Length == 0 }); {
	case t.N == 1:
		return say.Text{EN: "1 divides every number, so the first repunit will do.", KO: "모든 수는 1로 나누어떨어지므로 첫 레퓨닛이 곧 답입니다."}
	case t.N == 2 || t.N == 5:
		return say.Text{
			EN: "A repunit ends in 1, so it is never a multiple of {0}.", KO: "레퓨닛은 1로 끝나므로 {0}의 배수가 될 수 없습니다.",
		}.With(n)
	case blocker >= 0:
		return say.Text{
			EN: "A repunit ends in 1, so it is never a multiple of {1}. Every multiple of {0} is, so no repunit will do.",
			KO: "레퓨닛은 1로 끝나므로 {1}의 배수가 아닙니다. 따라서 {0}의 배수도 될 수 없습니다.",
		}.With(n, say.N(parts[blocker].Prime))
	case len(parts) > mostTracks:
		return say.Text{
			EN: "Each factor divides a repunit at its own interval. {0} needs them all at once, which first happens at <write>{1}</> ones: the least common multiple.",
			KO: "인수마다 레퓨닛이 나누어떨어지는 간격이 있습니다. 그 간격들의 최소공배수 <write>{1}</>{이/가} {0}의 답입니다.",
		}.With(n, length)
	case len(parts) > 1:
		return say.Text{
			EN: "A dot marks a repunit that the row's factor divides. {0} needs them all, and the dots first line up at <write>{1}</> ones: the least common multiple.",
			KO: "점은 그 줄의 인수로 나누어떨어지는 곳입니다. 모든 줄의 점이 처음 겹치는 곳, 곧 간격의 최소공배수 <write>{1}</>{이/가} {0}의 답입니다.",
		}.With(n, length)
	case parts[0].Prime == 3:
		return say.Text{
			EN: "Powers of 3 are special: a repunit and its length have the same number of factors of 3. So {0} needs <write>{1}</> ones.",
			KO: "3의 거듭제곱은 특별합니다. 레퓨닛과 그 길이를 소인수분해하면 3의 지수가 서로 같습니다. 그래서 {0}에는 1이 <write>{1}</>개 필요합니다.",
		}.With(n, length)
	case parts[0].Exponent == 1:
		return say.Text{
			EN: "For a prime p above 5, the number of ones divides p − 1 (Fermat's little theorem). Here {0} − 1 = <write>{1}</> × {2}.",
			KO: "페르마의 소정리에 따라, 5보다 큰 소수 p에 필요한 1의 개수는 p − 1의 약수입니다. 여기서는 {0} − 1 = <write>{1}</> × {2}입니다.",
		}.With(n, length, say.N((t.N-1)/t.Loop))
	}
	base, _ := repunit.Length(parts[0].Prime)
	return say.Text{
		EN: "{0} needs {1} ones. Each extra factor of {0} multiplies that by {0} or, rarely, leaves it unchanged. Here it comes to <write>{2}</>.",
		KO: "{0}에는 1이 {1}개 필요합니다. {0}{을/를} 한 번 더 곱할 때마다 개수는 {0}배가 됩니다(드물게는 그대로). 여기서는 <write>{2}</>개입니다.",
	}.With(say.N(parts[0].Prime), say.N(base), length)
}

// ninesFormula has word joiners, without which a line may break after an ellipsis.
const ninesFormula = "99…\u20609 = 9 × 11…\u20601"

// reciprocal is a footnote: 1/n as a decimal, which repeats by the same remainders.
func reciprocal(t *repunit.Trace) *ui.Node {
	if t.N == 1 {
		return nil
	}
	fraction := repunit.Reciprocal(t.N, 9)
	words := say.Text{
		EN: "It repeats every {0} {0|digit|digits} too, since " + ninesFormula + ".",
		KO: "순환마디의 길이도 {0}입니다. " + ninesFormula + "이기 때문입니다.",
	}
	switch period := fraction.Period.Digits; {
	case period == 0:
		words = say.Text{EN: "It ends, since n has no prime factors other than 2 and 5.", KO: "n의 소인수가 2나 5뿐이어서 유한소수입니다."}
	case !t.Exists():
		words = say.Text{
			EN: "Like the remainders, it does not repeat from the start.",
			KO: "나머지와 마찬가지로 중간부터 순환합니다.",
		}
	case period != t.Loop:
		words = say.Text{
			EN: "Its period is only {0}: the 9 in " + ninesFormula + " supplies factors of 3.",
			KO: "순환마디의 길이는 {0}뿐입니다. " + ninesFormula + "의 9가 인수 3을 채워 주기 때문입니다.",
		}
	}
	return ui.Div("reciprocal",
		ui.El("p", "mono", ui.Text("1/n = 0."+fraction.Lead.String()), ui.Span("period", ui.Text(fraction.Period.String()))).Test("reciprocal"),
		ui.P("soft", words.With(say.N(fraction.Period.Digits))),
	)
}
