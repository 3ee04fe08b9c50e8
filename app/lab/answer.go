package lab

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/widget"
)

// answer is a component so that a step does not copy an answer of thousands of digits again.
type answer struct {
	app.Compo
	renderer ui.Renderer
	overlay  *widget.Overlay

	Lang   say.Lang
	Answer Answer
}

// An output of more characters than these is set smaller, and then cut short with a way to copy it.
const (
	largeOutput = 7
	wholeOutput = 22
)

// briefAnswer is how many characters of output and reason fit beside the field on a phone.
const briefAnswer = 10

func (a *answer) Render() app.UI { return a.renderer.Render(a.Draw(), a.Lang) }

func (a *answer) Draw() *ui.Node {
	output := a.Answer.Output
	copyAll := func() { a.overlay.Copy(output, say.Text{EN: "Answer copied.", KO: "정답을 복사했습니다."}) }
	return ui.Div("answer-shown",
		ui.Span("answer-output "+string(a.Answer.Tone), ui.Text(output)).Test("answer"),
		ui.If(len(output) > wholeOutput, ui.Button("text-button", copyAll, ui.Say(widget.CopyWord)).Test("copy-answer")),
		ui.P("answer-reason", a.Answer.Reason).Test("reason"),
	).ClassIf(len(output) > largeOutput, "long")
}
