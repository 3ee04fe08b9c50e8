package bomb

import (
	"slices"
	"strings"

	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/challenges"
	"github.com/digitlab/digitlab/app/widget"
	"github.com/digitlab/digitlab/solvers/bomb"
	"github.com/digitlab/digitlab/solvers/bomb/practice"
)

// Games implements challenges.Puzzle.
func (*Puzzle) Games() []challenges.Game {
	return []challenges.Game{
		{Key: "flips", Name: say.Text{EN: "Make it safe", KO: "안전하게 만들기"}, New: defusalChallenge},
		{Key: "rounds", Name: say.Text{EN: "Safe or not?", KO: "안전할까?"}, New: roundsChallenge},
	}
}

var ruleOfSix = say.Text{
	EN: "A multiple of 6 is even and a multiple of 3: its last digit is even, and its digits add up to a multiple of 3.",
	KO: "6의 배수는 짝수이면서 3의 배수입니다. 끝자리가 짝수이고, 각 자리의 합이 3의 배수여야 합니다.",
}

// signsInWords tests a display by its last digit and its digit sum.
func signsInWords(d bomb.Display) say.Text {
	signs := practice.SignsOf(d)
	var words say.Text
	switch {
	case len(signs.Broken) > 0:
		return say.Text{EN: "Glyph {0} is broken.", KO: "{0}번째 자리가 깨져 있습니다."}.With(say.N(signs.Broken[0] + 1))
	case signs.ByTwo != 0:
		words = say.Text{EN: "{0} is odd.", KO: "{0}{은/는} 홀수입니다."}
	case signs.ByThree != 0:
		words = say.Text{
			EN: "{0} is even, but its digits add up to {1}, not a multiple of 3.",
			KO: "{0}{은/는} 짝수이지만, 각 자리의 합 {1}{이/가} 3의 배수가 아닙니다.",
		}
	default:
		words = say.Text{
			EN: "{0} is even, and its digits add up to {1}, a multiple of 3.",
			KO: "{0}{은/는} 짝수이고, 각 자리의 합 {1}{이/가} 3의 배수입니다.",
		}
	}
	return words.With(d.Digits(), say.N(signs.DigitSum))
}

func defusalChallenge(level int, seed uint64) *challenges.Challenge {
	c := practice.NewDefusal(level, seed)
	repair := c.Solution()
	worked := []say.Text{say.Join(say.Text{EN: "As it stands, it explodes.", KO: "지금 그대로는 터집니다."}, signsInWords(c.Start))}
	var places []string
	for _, flip := range repair.Flips {
		place, segment := say.N(flip.Index+1), bomb.Segment(flip.Part)
		words := say.Text{EN: "Glyph {0}: turn on the {1} segment.", KO: "{0}번째 자리의 {1} 세그먼트를 켭니다."}
		if c.Start[flip.Index].Lit(segment) {
			words = say.Text{EN: "Glyph {0}: turn off the {1} segment.", KO: "{0}번째 자리의 {1} 세그먼트를 끕니다."}
		}
		words.EN, words.KO = words.With(place, segmentNames[segment].EN).EN, words.With(place, segmentNames[segment].KO).KO
		places, worked = append(places, place), append(worked, words)
	}
	places = slices.Compact(places)
	return &challenges.Challenge{
		Goal: say.Text{
			EN: "Make it a multiple of 6 in at most <write>{0}</> {0|flip|flips}, then cut the wire.",
			KO: "세그먼트를 <write>{0}</>개까지만 켜거나 꺼서 6의 배수로 만든 뒤, 전선을 자르세요.",
		}.With(say.N(c.Flips)),
		Hints: []say.Text{ruleOfSix, {
			EN: "Fix any broken glyph first; there may be more than one way. One flip switches between 0 and 8, 1 and 7, 3 and 9, 5 and 6, 5 and 9, 6 and 8, or 8 and 9.",
			KO: "깨진 자리가 있으면 먼저 고치세요. 방법이 여럿일 수 있습니다. 세그먼트 하나 차이인 숫자는 0과 8, 1과 7, 3과 9, 5와 6, 5와 9, 6과 8, 8과 9입니다.",
		}, say.Text{
			EN: "One solution changes only {1|glyph|glyphs} {0}.", KO: "{0}번째 자리만 바꾸는 답이 있습니다.",
		}.With(strings.Join(places, ", "), say.N(len(places)))},
		Solution: append(worked, say.Join(signsInWords(repair.Result), say.Same("<good>BEER!!</>"))),
		Board:    &defusal{Defusal: c, display: c.Start},
	}
}

// defusal is the board on which segments are flipped.
type defusal struct {
	practice.Defusal
	display bomb.Display
	cut     bool
	solved  bool
}

func (d *defusal) Solved() bool { return d.solved }

func (*defusal) Keys(lab.Screen) []widget.Key { return nil }

func (d *defusal) Draw(lab.Host) *ui.Node {
	b := casing{display: d.display, current: -1}
	b.edit = func(i int, glyph bomb.Glyph) { d.display, d.cut = d.display.With(i, glyph), false }
	b.marked = func(i int) bomb.Glyph { return d.display[i] ^ d.Start[i] }
	var verdict *bomb.Verdict
	if d.cut {
		solved := bomb.Solve(d.display)
		verdict = &solved
	}
	used := d.Used(d.display)
	cut := func() { d.cut, d.solved = true, d.solved || d.Defusal.Solved(d.display) }
	undo := func() { d.display, d.cut = d.Start, false }
	return ui.Div("challenge-bomb",
		b.draw(wires(verdict, ui.Button("cut-button", cut, ui.Say(cutWords)).Disabled(d.cut).Test("cut")),
			ui.Span("board-count", ui.Say(say.Text{EN: "Flips: {0} of {1}", KO: "바꾼 세그먼트 {0} / {1}"}.With(say.N(used), say.N(d.Flips)))).
				ClassIf(used > d.Flips, "over").Attr("role", "status").Test("flips"),
			ui.Button("panel-button", undo, ui.Say(say.Text{EN: "Undo all", KO: "모두 되돌리기"})).Disabled(used == 0).Test("undo"),
		),
		challenges.Reply(d.reply(used)),
	)
}

func (d *defusal) reply(used int) (lab.Tone, say.Text) {
	switch {
	case d.cut && d.Defusal.Solved(d.display):
		return lab.Good, say.Join(challenges.SolvedWord, signsInWords(d.display))
	case d.cut && bomb.Solve(d.display).Safe:
		return lab.Bad, say.Text{
			EN: "Safe, but it took {0} flips. It can be done in {1}.", KO: "안전하지만 {0}개를 바꿨습니다. {1}개만 바꿔도 됩니다.",
		}.With(say.N(used), say.N(d.Flips))
	case d.cut:
		return lab.Bad, say.Join(say.Same("<bad>BOOM!!</>"), signsInWords(d.display), say.Text{EN: "Change it and cut again.", KO: "고쳐서 다시 잘라 보세요."})
	case used > d.Flips:
		return "", say.Text{EN: "That is too many flips. Flip one back, and it no longer counts.", KO: "너무 많이 바꿨습니다. 다시 눌러 되돌린 것은 세지 않습니다."}
	}
	return "", say.Text{EN: "Click a segment to flip it on or off.", KO: "세그먼트를 누르면 켜지거나 꺼집니다."}
}
