package bomb

import (
	"slices"
	"strings"

	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/mistake"
	"github.com/digitlab/digitlab/app/puzzles/bomb/mistakes"
	"github.com/digitlab/digitlab/app/puzzles/bomb/practice"
	"github.com/digitlab/digitlab/app/record"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/challenges"
	"github.com/digitlab/digitlab/app/views/seeded"
	"github.com/digitlab/digitlab/app/widget"
	"github.com/digitlab/digitlab/solvers/bomb"
)

func games() []challenges.Game {
	return []challenges.Game{
		{Key: "flips", Name: say.Text{EN: "Make it safe", KO: "안전하게 만들기"}, Deal: defusalChallenge, Newest: 1},
		{Key: "rounds", Name: say.Text{EN: "Safe or not?", KO: "안전할까?"}, Deal: roundsChallenge, Newest: 1},
	}
}

var ruleOfSix = say.Text{
	EN: "A multiple of 6 is even and a multiple of 3: its last digit is even, and its digits add up to a multiple of 3.",
	KO: "6의 배수는 짝수이면서 3의 배수입니다. 끝자리가 짝수이고, 각 자리의 합이 3의 배수여야 합니다.",
}

// signs tests a display by its last digit and its digit sum. It returns what they show, and the
// mistake, if any, that would give the other verdict.
func signs(d bomb.Display) (words say.Text, slip *mistake.Mistake) {
	tests, broken := bomb.DigitTests(d), bomb.Solve(d).Broken
	words = say.Text{
		EN: "{0} is even, and its digits add up to {1}, a multiple of 3.",
		KO: "{0}{은/는} 짝수이고, 각 자리의 합 {1}{이/가} 3의 배수입니다.",
	}
	switch {
	case broken >= 0:
		words, slip = say.Text{EN: "Glyph {2} is broken.", KO: "{2}번째 자리가 깨져 있습니다."}, mistakes.SkipsBroken
	case tests.ByTwo != 0:
		words = say.Text{EN: "{0} is odd.", KO: "{0}{은/는} 홀수입니다."}
		if tests.ByThree == 0 {
			slip = mistakes.OnlyByThree
		}
	case tests.ByThree != 0:
		words, slip = say.Text{
			EN: "{0} is even, but its digits add up to {1}, not a multiple of 3.",
			KO: "{0}{은/는} 짝수이지만, 각 자리의 합 {1}{이/가} 3의 배수가 아닙니다.",
		}, mistakes.OnlyEven
	case tests.DigitSum == 0:
		slip = mistakes.ZeroIsUnsafe
	}
	return words.With(d.Digits(), say.N(tests.DigitSum), say.N(broken+1)), slip
}

func defusalChallenge(pick seeded.Pick) *challenges.Challenge {
	c := practice.NewDefusal(pick.Level, uint64(pick.Seed))
	repair := c.Solution()
	before, _ := signs(c.Start)
	after, _ := signs(repair.Result)
	worked := []say.Text{say.Join(say.Text{EN: "As it stands, it explodes.", KO: "지금 그대로는 터집니다."}, before)}
	var places []string
	for _, flip := range repair.Flips {
		place, segment := say.N(flip.Index+1), bomb.Segment(flip.Part)
		words := say.Text{EN: "Glyph {0}: turn on the {1} segment.", KO: "{0}번째 자리의 {1} 세그먼트를 켭니다."}
		if c.Start[flip.Index].Lit(segment) {
			words = say.Text{EN: "Glyph {0}: turn off the {1} segment.", KO: "{0}번째 자리의 {1} 세그먼트를 끕니다."}
		}
		places, worked = append(places, place), append(worked, aboutSegment(words, flip.Index+1, segment))
	}
	places = slices.Compact(places)
	return &challenges.Challenge{
		Goal: say.Text{
			EN: "Switch at most <write>{0}</> {0|segment|segments} on or off to make a multiple of 6, then cut the wire.",
			KO: "세그먼트를 <write>{0}</>개까지만 켜거나 꺼서 6의 배수로 만든 뒤, 전선을 자르세요.",
		}.With(say.N(c.Flips)),
		Hints: []say.Text{ruleOfSix, {
			EN: "Mend any broken glyph first. These digits are one segment apart: 0–8, 1–7, 3–9, 5–6, 5–9, 6–8 and 8–9.",
			KO: "깨진 자리가 있으면 먼저 고치세요. 세그먼트 하나만 다른 숫자 쌍은 0–8, 1–7, 3–9, 5–6, 5–9, 6–8, 8–9입니다.",
		}, say.Text{
			EN: "One solution changes only {1|glyph|glyphs} {0}.", KO: "{0}번째 자리만 바꾸는 답이 있습니다.",
		}.With(strings.Join(places, ", "), say.N(len(places)))},
		Solution: append(worked, say.Join(after, say.Same("<good>BEER!!</>"))),
		Board:    &defusal{Defusal: c, display: c.Start},
	}
}

// defusal is the board on which segments are flipped.
type defusal struct {
	practice.Defusal
	display bomb.Display
	cut     bool
}

func (*defusal) Keys(lab.Host) []widget.Key { return nil }

func (d *defusal) Moves() []string {
	if d.cut {
		return []string{d.display.Hex(), "cut"}
	}
	return []string{d.display.Hex()}
}

func (d *defusal) Replay(moves []string) {
	if display, err := bomb.ParseHex(record.Line(moves).At(0)); err == nil && len(display) == len(d.Start) {
		d.display, d.cut = display, slices.Contains(moves, "cut")
	}
}

func (d *defusal) Draw(page lab.Host) (picture, controls *ui.Node) {
	b := casing{display: d.display, current: -1}
	b.edit = func(i int, glyph bomb.Glyph) { d.display, d.cut = d.display.With(i, glyph), false }
	b.marked = func(i int) bomb.Glyph { return d.display[i] ^ d.Start[i] }
	if d.cut {
		b.verdict = new(bomb.Solve(d.display))
	}
	used := d.Used(d.display)
	undo := func() {
		d.display, d.cut = d.Start, false
		page.FocusSoon("#goal")
	}
	return ui.Div("challenge-bomb", b.draw(
		b.wires(ui.Button("cut-button", func() { d.cut = true }, ui.Say(cutWords)).Disabled(d.cut).Test("cut")),
		ui.Span("board-count", ui.Say(say.Text{EN: "Switched: {0} of {1}", KO: "바꾼 세그먼트 {0} / {1}"}.With(say.N(used), say.N(d.Flips)))).
			ClassIf(used > d.Flips, "over").Attr("role", "status").Test("flips"),
		ui.If(used > 0, ui.Button("panel-button", undo, ui.Say(say.Text{EN: "Undo all", KO: "모두 되돌리기"})).Test("undo")),
	)), nil
}

func (d *defusal) Standing() challenges.Standing {
	used := d.Used(d.display)
	words, slip := signs(d.display)
	s := challenges.Standing{Tried: d.cut || used > 0, Unsent: !d.cut && used > 0, Solved: d.cut && d.Solved(d.display)}
	switch {
	case s.Solved:
		s.Tone, s.Reply = lab.Good, say.Join(challenges.SolvedWord, words)
	case d.cut && bomb.Solve(d.display).Safe:
		s.Tone, s.Reply = lab.Bad, say.Text{
			EN: "Safe, but you switched {0} segments. It can be done with {1}.", KO: "안전하지만 세그먼트를 {0}개 바꿨습니다. {1}개만 바꿔도 됩니다.",
		}.With(say.N(used), say.N(d.Flips))
	case d.cut:
		s.Tone, s.Reply = lab.Bad, say.Join(say.Same("<bad>BOOM!!</>"), words, say.Text{EN: "Change it and cut again.", KO: "고친 뒤 다시 잘라 보세요."})
		if used > 0 { // to cut it as it came is curiosity, and no claim that it is safe
			s.Mistake = slip
		}
	case used > d.Flips:
		s.Reply = say.Text{EN: "That is too many. A segment that you switch back does not count.", KO: "너무 많이 바꿨습니다. 다시 눌러 되돌린 세그먼트는 세지 않습니다."}
	default:
		s.Reply = say.Text{EN: "Press a segment of the display to switch it on or off.", KO: "화면의 세그먼트를 누르면 켜지거나 꺼집니다."}
	}
	return s
}
