package lab

import (
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/widget"
)

const (
	// An output of more characters than these is set smaller, and then cut short with a way to copy it.
	largeOutput, wholeOutput = 7, 22
	// briefAnswer is how many characters of output and reason fit beside the field on a phone.
	briefAnswer = 10
)

// answer is left out on the stage, unless it is what the picture works towards.
func (p puzzlePage) answer() *ui.Node {
	box := ui.Div("answer").Group(say.Text{EN: "Answer", KO: "정답"})
	switch {
	case p.instance.Run == nil || p.current == nil || p.current.HidesAnswer() || p.onStage() && !p.view.HasProgram:
		return nil
	case p.instance.Covered():
		reveal := func() { p.Replace(p.withoutBadValues(p.state).Outside(link.Cover)) }
		return box.Add(ui.Button("button", reveal, ui.Say(say.Text{EN: "Show the answer", KO: "정답 보기"})).Test("reveal"))
	}
	if p.instance.answer == nil {
		p.instance.answer = new(p.instance.Run.Answer())
	}
	answer := p.instance.answer
	return box.Add(ui.Memo(answer, func() *ui.Node { return answer.draw(p.overlay) })).
		ClassIf(len(answer.Output)+len([]rune(answer.Reason.In(p.Lang()))) > briefAnswer, "wordy")
}

func (a *Answer) draw(overlay *widget.Overlay) *ui.Node {
	output := a.Output
	copyAll := func() { overlay.Copy(output, say.Text{EN: "Answer copied.", KO: "정답을 복사했습니다."}) }
	return ui.Div("answer-shown",
		ui.Span("answer-output "+string(a.Tone), ui.Text(output)).Test("answer"),
		ui.If(len(output) > wholeOutput, ui.Button("text-button", copyAll, ui.Say(widget.CopyWord)).Test("copy-answer")),
		ui.P("answer-reason", a.Reason).Test("reason"),
	).ClassIf(len(output) > largeOutput, "long")
}
