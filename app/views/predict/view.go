package predict

import (
	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

// View returns the Predict tab.
func View() lab.View {
	v := &view{}
	return lab.View{
		Key: "predict", Name: say.Text{EN: "Predict", KO: "예측"}, Draw: v.draw,
		Offered:     func(puzzle lab.Puzzle) bool { _, ok := puzzle.(Puzzle); return ok },
		HidesAnswer: v.unfinished,
		HidesInput:  func(p *lab.Page) bool { return v.unfinished(p) && v.puzzle.FieldSpoils() },
		// After watching to the end there is no step left to ask, and no score to show.
		StartsOver: func(p *lab.Page) bool { return !v.unfinished(p) && len(v.marks) == 0 },
	}
}

// view keeps the round of the latest input, so that a look at Watch loses no score.
type view struct {
	round
	page   *lab.Page
	path   string
	input  link.State
	acted  bool   // since the last drawing
	others uint64 // how often another input was asked for
}

// follow brings the round into line with the link.
func (v *view) follow(p *lab.Page) {
	v.page = p
	if p.Path() != v.path || !p.Input().Equal(v.input) {
		v.path, v.input, v.round = p.Path(), p.Input(), round{puzzle: p.Puzzle().(Puzzle), run: p.Run()}
		v.goTo(p.Step())
	} else if p.Step() != v.done {
		v.goTo(p.Step())
	}
}

func (v *view) unfinished(p *lab.Page) bool {
	v.follow(p)
	return v.done < v.run.Last()
}

func (v *view) draw(p *lab.Page) *ui.Node {
	v.follow(p)
	shown := lab.Result
	if v.phase == asking {
		shown = v.question().Shown
	}
	frame := v.run.Frame(p, v.step(), shown)
	v.bindKeys()
	if v.acted {
		v.acted = false
		browser.AfterRender(v.scroll)
	}
	var panel *ui.Node
	if v.phase == ended {
		panel = v.summary()
	} else {
		panel = v.panel(frame.Sentence)
	}
	return ui.Div("card predict", lab.Stage(frame.Picture), panel).Test("predict").
		Attr("data-phase", [...]string{"asking", "reviewing", "ended"}[v.phase]).Attr("data-asked", say.N(v.step()))
}

// act returns a handler that changes the round, and then the link and the focus to match.
func (v *view) act(change func()) func() {
	return func() {
		change()
		v.acted = true
		v.page.SetStep(v.done)
		switch {
		case v.phase == ended:
			v.page.FocusSoon(".predict-score")
		case v.question().Choices == nil:
			browser.Focus("#guess") // a phone keeps its keypad up only for a focus given during the tap
			v.page.FocusSoon("#guess")
		case v.phase == reviewing:
			v.page.FocusSoon(".predict-go")
		case len(v.attempt.wrong) == 0:
			v.page.FocusSoon("#prompt")
		}
	}
}

// scroll brings as much of the card into view as a phone has room for. What comes last here matters most.
func (v *view) scroll() {
	if v.page.Embedded() {
		return // it would scroll the host's page too
	}
	browser.Reveal(".predict .picture")
	browser.Reveal(".predict-panel:not(:has(#guess:focus)) .predict-help")
	browser.Reveal(".predict-reply")
}

// forward is what a clicker does: it shows the answer, and then goes on.
func (v *view) forward() {
	if v.phase == asking {
		v.reveal()
	} else if v.phase == reviewing {
		v.goTo(v.done)
	}
}

// reveal counts as a miss, except before a class, which has called its answer out.
func (v *view) reveal() {
	if v.page.Presenting() {
		v.closeQuestion(remark{})
	} else {
		v.showMe()
	}
}

func (v *view) back() { v.goTo(max(v.done, 1) - 1) }

var (
	hintWord    = say.Text{EN: "Hint", KO: "힌트"}
	backWords   = say.Text{EN: "Back one step", KO: "이전 단계로"}
	finishWords = say.Text{EN: "Finish", KO: "그만하기"}
)

func (v *view) bindKeys() {
	p := v.page
	backward, forward := p.StepKeys(v.done == 0 && v.part == 0, v.phase == ended)
	p.Bind(backWords, v.act(v.back), backward...)
	p.Bind(say.Text{EN: "Show the answer, or go on", KO: "답 보기, 다음으로"}, v.act(v.forward), forward...)
	if v.phase != asking {
		return
	}
	p.Bind(hintWord, v.hint, "KeyH")
	for _, choice := range v.question().Choices {
		p.Bind(say.Text{}, v.pick(choice), choice.Key, "Key"+choice.Key)
	}
	for digit := 0; digit < 10 && v.question().Choices == nil; digit++ {
		p.Bind(say.Text{}, v.act(func() { v.startTyping(say.N(digit)) }), say.N(digit))
	}
}

func (v *view) startTyping(digit string) {
	v.attempt.typed = digit
	browser.SetValue("guess", digit)
}

func (v *view) hint() { v.attempt.hinted, v.acted = true, true }

func (v *view) pick(choice Choice) func() {
	return v.act(func() {
		// Two keys can come before the page is drawn again.
		if v.phase == asking && v.question().offers(choice) {
			v.guess(choice.Key)
		}
	})
}
