package lab

import (
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/widget"
)

// An output of more characters than these is set smaller, and then cut short with a way to copy it.
const (
	largeOutput = 7
	wholeOutput = 22
)

// briefAnswer is how many characters of output and reason fit beside the field on a phone.
const briefAnswer = 10

func (a *Answer) draw(overlay *widget.Overlay) *ui.Node {
	output := a.Output
	copyAll := func() { overlay.Copy(output, say.Text{EN: "Answer copied.", KO: "정답을 복사했습니다."}) }
	return ui.Div("answer-shown",
		ui.Span("answer-output "+string(a.Tone), ui.Text(output)).Test("answer"),
		ui.If(len(output) > wholeOutput, ui.Button("text-button", copyAll, ui.Say(widget.CopyWord)).Test("copy-answer")),
		ui.P("answer-reason", a.Reason).Test("reason"),
	).ClassIf(len(output) > largeOutput, "long")
}
