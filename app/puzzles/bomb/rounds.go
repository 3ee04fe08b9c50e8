package bomb

import (
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/challenges"
	"github.com/digitlab/digitlab/app/widget"
	"github.com/digitlab/digitlab/solvers/bomb"
	"github.com/digitlab/digitlab/solvers/bomb/practice"
)

func roundsChallenge(level int, seed uint64) *challenges.Challenge {
	displays := practice.NewRounds(level, seed)
	var worked []say.Text
	for _, d := range displays {
		worked = append(worked, say.Join(signsInWords(d), say.Same("<b>"+bomb.Solve(d).String()+"</>")))
	}
	return &challenges.Challenge{
		Goal: say.Text{
			EN: "Safe or not? Get all <write>{0}</> displays right. Only a multiple of 6 is safe.",
			KO: "안전할까요? 화면 <write>{0}</>개를 모두 맞히세요. 6의 배수일 때만 안전합니다.",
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

// rounds is the board on which one display after another is called safe or not.
type rounds struct {
	displays []bomb.Display
	at       int
	calls    []bool // whether each was right
}

func (r *rounds) right() (count int) {
	for _, right := range r.calls {
		if right {
			count++
		}
	}
	return count
}

func (r *rounds) Solved() bool { return r.right() == len(r.displays) }
func (r *rounds) called() bool { return len(r.calls) > r.at }
func (r *rounds) over() bool   { return len(r.calls) == len(r.displays) }

func (r *rounds) Draw(p lab.Host) *ui.Node {
	b := casing{display: r.displays[r.at], current: -1}
	var verdict *bomb.Verdict
	if r.called() {
		solved := bomb.Solve(b.display)
		verdict = &solved
		b.marked = func(i int) bomb.Glyph { _, differing := b.display[i].Nearest(); return differing }
	}
	count := say.Text{EN: "Round {0} of {1}", KO: "화면 {0} / {1}"}.With(say.N(r.at+1), say.N(len(r.displays)))
	return ui.Div("challenge-bomb",
		b.draw(wires(verdict, nil), ui.Span("board-count", ui.Say(count)).Attr("role", "status").Test("round"), r.tally()),
		r.buttons(p),
		challenges.Reply(r.reply()),
	)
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
		return ui.Button("button", key.Run, ui.Say(key.Help)).Disabled(r.called())
	}
	words := say.Text{EN: "Next round", KO: "다음 화면"}
	if r.over() {
		words = say.Text{EN: "Play again", KO: "다시 하기"}
	}
	onward := func() {
		if r.over() {
			r.at, r.calls = 0, nil
		} else if r.called() {
			r.at++
		}
		p.FocusSoon(".round-calls .button")
	}
	return ui.Div("row round-calls",
		call(r.Keys(p)[0]).Test("safe"),
		call(r.Keys(p)[1]).Test("unsafe"),
		ui.If(r.called() && !r.Solved(), ui.Button("button primary", onward, ui.Say(words)).Test("go")),
	)
}

func (r *rounds) reply() (lab.Tone, say.Text) {
	if !r.called() {
		return "", say.Text{}
	}
	tone, words := lab.Bad, say.Text{EN: "<bad>Wrong.</>", KO: "<bad>틀렸습니다.</>"}
	if r.Solved() {
		return lab.Good, say.Join(challenges.SolvedWord, signsInWords(r.displays[r.at]))
	} else if r.calls[r.at] {
		tone, words = lab.Good, say.Text{EN: "<good>Right.</>", KO: "<good>맞았습니다.</>"}
	}
	if words = say.Join(words, signsInWords(r.displays[r.at])); r.over() {
		return "", say.Join(words, say.Text{
			EN: "You got {0} of {1} right. You need them all.", KO: "{1}개 중 {0}개를 맞혔습니다. 모두 맞혀야 성공입니다.",
		}.With(say.N(r.right()), say.N(len(r.displays))))
	}
	return tone, words
}
