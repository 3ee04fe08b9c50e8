package bomb

import (
	"slices"

	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/puzzles/bomb/practice"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/challenges"
	"github.com/digitlab/digitlab/app/views/drill"
	"github.com/digitlab/digitlab/app/views/seeded"
	"github.com/digitlab/digitlab/app/widget"
	"github.com/digitlab/digitlab/solvers/bomb"
)

func roundsChallenge(pick seeded.Pick) *challenges.Challenge {
	displays := practice.NewRounds(pick.Level, uint64(pick.Seed))
	var worked []say.Text
	for _, d := range displays {
		worked = append(worked, say.Join(signsInShort(d), say.Same("<b>"+bomb.Solve(d).String()+"</>")))
	}
	return &challenges.Challenge{
		Goal: say.Text{
			EN: "Only a multiple of 6 is safe. Call all <write>{0}</> displays right.",
			KO: "6의 배수만 안전합니다. 화면 <write>{0}</>개를 모두 맞혀 보세요.",
		}.With(say.N(len(displays))),
		Hints: []say.Text{ruleOfSix, {
			EN: "While you add, skip 0, 3, 6 and 9, and any digits that make a multiple of 3 together. Leading zeros change nothing.",
			KO: "더할 때 0, 3, 6, 9와, 합이 3의 배수가 되는 숫자들은 빼고 세어도 됩니다. 앞에 붙은 0은 상관없습니다.",
		}, {
			EN: "Look at each glyph before you count. One segment too many or too few, and it explodes.",
			KO: "계산하기 전에 자리마다 모양을 살피세요. 세그먼트가 하나만 많거나 모자라도 터집니다.",
		}},
		Solution: worked,
		Board:    &rounds{displays: displays},
	}
}

// signsInShort fits one line, so that all six displays can be explained at once.
func signsInShort(d bomb.Display) say.Text {
	if tests := bomb.DigitTests(d); bomb.Solve(d).Broken < 0 && tests.ByTwo == 0 {
		return say.Text{EN: "{0} is even, with digit sum {1}.", KO: "{0}{은/는} 짝수, 자리 합은 {1}입니다."}.With(d.Digits(), say.N(tests.DigitSum))
	}
	words, _ := signs(d)
	return words
}

// rounds is the board on which one display after another is called safe or not. A miss is final,
// since each call shows its answer.
type rounds struct {
	displays []bomb.Display
	at       int
	calls    []string
}

// A call is stored as one of these.
const rightCall, wrongCall = "right", "wrong"

func (r *rounds) called() bool { return len(r.calls) > r.at }
func (r *rounds) over() bool   { return len(r.calls) == len(r.displays) }

func (r *rounds) Moves() []string { return r.calls }

func (r *rounds) Replay(moves []string) {
	r.calls = slices.Clone(moves[:min(len(moves), len(r.displays))])
	r.at = min(len(r.calls), len(r.displays)-1)
}

func (r *rounds) Draw(page lab.Host) (picture, controls *ui.Node) {
	b := casing{display: r.displays[r.at], current: -1}
	if r.called() {
		b.verdict = new(bomb.Solve(b.display))
		b.marked = func(i int) bomb.Glyph { _, differing := b.display[i].Nearest(); return differing }
	}
	count := say.Text{EN: "Display {0} of {1}", KO: "화면 {0} / {1}"}.With(say.N(r.at+1), say.N(len(r.displays)))
	return ui.Div("challenge-bomb",
		b.draw(b.wires(nil), ui.Span("board-count", ui.Say(count)).Attr("role", "status").Test("round"), ui.Span("round-tally", ui.Map(r.calls, callIcon)...)),
	), ui.If(!r.over(), r.buttons(page))
}

func callIcon(call string) *ui.Node {
	if call == rightCall {
		return ui.Icon(ui.Check).Class("right")
	}
	return ui.Icon(ui.Close)
}

func (r *rounds) call(page lab.Host, safe bool) {
	if r.called() {
		return
	}
	if r.calls = append(r.calls, wrongCall); safe == bomb.Solve(r.displays[r.at]).Safe {
		r.calls[r.at] = rightCall
	}
	page.FocusSoon(".round-calls .primary, .challenge-next.primary")
}

func (r *rounds) Keys(page lab.Host) []widget.Key {
	return []widget.Key{
		widget.Bind(say.Text{EN: "Safe", KO: "안전하다"}, func() { r.call(page, true) }, "1"),
		widget.Bind(say.Text{EN: "Not safe", KO: "터진다"}, func() { r.call(page, false) }, "2"),
	}
}

func (r *rounds) buttons(page lab.Host) *ui.Node {
	safe, unsafe := r.Keys(page)[0], r.Keys(page)[1]
	onward := func() {
		r.at = min(len(r.calls), len(r.displays)-1)
		page.FocusSoon(".round-calls .button")
	}
	return ui.Div("round-calls",
		drill.Action("safe", safe.Help, safe.Run).Disabled(r.called()),
		drill.Action("unsafe", unsafe.Help, unsafe.Run).Disabled(r.called()),
		drill.Action("go", drill.NextWord, onward).Class("primary").Disabled(!r.called()),
	)
}

func (r *rounds) Standing() challenges.Standing {
	s := challenges.Standing{Tried: len(r.calls) > 0, Over: r.over(), Asked: len(r.calls)}
	for _, call := range r.calls {
		if call == rightCall {
			s.Right++
		}
	}
	s.Solved, s.Lost = s.Right == len(r.displays), s.Right < s.Asked
	words, slip := signs(r.displays[r.at])
	switch {
	case !r.called():
		s.Reply = say.Text{EN: "Would this display be safe if the wire were cut?", KO: "지금 전선을 자르면 안전할까요?"}
	case s.Solved:
		s.Tone, s.Reply = lab.Good, say.Join(challenges.SolvedWord, words)
	case r.calls[r.at] == rightCall:
		s.Tone, s.Reply = lab.Good, say.Join(drill.RightWord, words)
	default:
		s.Tone, s.Reply, s.Mistake = lab.Bad, say.Join(drill.WrongWord, words), slip
	}
	if s.Over && !s.Solved {
		s.Tone, s.Reply = "", say.Join(s.Reply, say.Text{
			EN: "You got {0} of {1}. The next challenge has new displays.", KO: "{1}개 중 {0}개를 맞혔습니다. 다음 문제에는 새 화면이 나옵니다.",
		}.With(say.N(s.Right), say.N(s.Asked)))
	}
	return s
}
