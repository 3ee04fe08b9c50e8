package bomb

import (
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/puzzles/bomb/mistakes"
	"github.com/digitlab/digitlab/app/puzzles/bomb/practice"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/challenges"
	"github.com/digitlab/digitlab/app/views/drill"
	"github.com/digitlab/digitlab/app/widget"
	"github.com/digitlab/digitlab/solvers/bomb"
)

func roundsChallenge(level int, seed uint64) *challenges.Challenge {
	displays := practice.NewRounds(level, seed)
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
	signs := mistakes.SignsOf(d)
	if len(signs.Broken) > 0 || signs.ByTwo != 0 {
		return signsInWords(d)
	}
	return say.Text{EN: "{0} is even, with digit sum {1}.", KO: "{0}{은/는} 짝수, 자리 합은 {1}입니다."}.With(d.Digits(), say.N(signs.DigitSum))
}

// rounds is the board on which one display after another is called safe or not. A miss is final,
// since each call shows its answer.
type rounds struct {
	displays []bomb.Display
	at       int
	calls    []bool // whether each was right
}

func (r *rounds) called() bool { return len(r.calls) > r.at }
func (r *rounds) over() bool   { return len(r.calls) == len(r.displays) }

func (r *rounds) Moves() (moves []string) {
	for _, right := range r.calls {
		if right {
			moves = append(moves, "right")
		} else {
			moves = append(moves, "wrong")
		}
	}
	return moves
}

func (r *rounds) Replay(moves []string) {
	for _, move := range moves[:min(len(moves), len(r.displays))] {
		r.calls = append(r.calls, move == "right")
	}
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
		b.draw(b.wires(nil), ui.Span("board-count", ui.Say(count)).Attr("role", "status").Test("round"), r.tally()),
	), ui.If(!r.over(), r.buttons(page))
}

func (r *rounds) tally() *ui.Node {
	row := ui.Span("round-tally")
	for _, right := range r.calls {
		shape := ui.Close
		if right {
			shape = ui.Check
		}
		row.Add(ui.Icon(shape).ClassIf(right, "right"))
	}
	return row
}

// Keys are the two calls: safe, and not safe.
func (r *rounds) Keys(p lab.Screen) []widget.Key {
	call := func(safe bool) func() {
		return func() {
			if !r.called() {
				r.calls = append(r.calls, safe == bomb.Solve(r.displays[r.at]).Safe)
				p.FocusSoon(`.round-calls .primary, .challenge-next.primary`)
			}
		}
	}
	return []widget.Key{
		widget.Bind(say.Text{EN: "Safe", KO: "안전하다"}, call(true), "1"),
		widget.Bind(say.Text{EN: "Not safe", KO: "터진다"}, call(false), "2"),
	}
}

func (r *rounds) buttons(p lab.Screen) *ui.Node {
	call := func(key widget.Key) *ui.Node {
		return drill.Button("button", key.Run, ui.Say(key.Help)).Disabled(r.called())
	}
	onward := func() {
		r.at = min(len(r.calls), len(r.displays)-1)
		p.FocusSoon(".round-calls .button")
	}
	return ui.Div("round-calls",
		call(r.Keys(p)[0]).Test("safe"),
		call(r.Keys(p)[1]).Test("unsafe"),
		drill.Button("button primary", onward, ui.Say(say.Text{EN: "Next", KO: "다음"})).Disabled(!r.called()).Test("go"),
	)
}

func (r *rounds) Standing() challenges.Standing {
	s := challenges.Standing{Tried: len(r.calls) > 0, Over: r.over(), Asked: len(r.calls)}
	for _, right := range r.calls {
		if right {
			s.Right++
		}
	}
	s.Solved, s.Lost = s.Right == len(r.displays), s.Right < s.Asked
	d := r.displays[r.at]
	switch {
	case !r.called():
		s.Reply = say.Text{EN: "Would this display be safe if the wire were cut?", KO: "지금 전선을 자르면 안전할까요?"}
	case s.Solved:
		s.Tone, s.Reply = lab.Good, say.Join(challenges.SolvedWord, signsInWords(d))
	case r.calls[r.at]:
		s.Tone, s.Reply = lab.Good, say.Join(say.Text{EN: "<good>Right.</>", KO: "<good>맞았습니다.</>"}, signsInWords(d))
	default:
		s.Tone, s.Reply, s.Mistake = lab.Bad, say.Join(say.Text{EN: "<bad>Not quite.</>", KO: "<bad>틀렸습니다.</>"}, signsInWords(d)), mistakes.OfVerdict(d)
	}
	if s.Over && !s.Solved {
		s.Tone, s.Reply = "", say.Join(s.Reply, say.Text{
			EN: "You got {0} of {1}. The next challenge has new displays.", KO: "{1}개 중 {0}개를 맞혔습니다. 다음 문제에는 새 화면이 나옵니다.",
		}.With(say.N(s.Right), say.N(s.Asked)))
	}
	return s
}
