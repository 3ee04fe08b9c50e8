package rule

import (
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/drill"
)

// Hand is what a picture knows of the learner, and how it takes a move.
type Hand struct {
	// Wrong is the wrong move that was just made, if any.
	Wrong string
	// Draft is a move in the making. It is empty when a stage opens.
	Draft    string
	SetDraft func(string)

	question Question
	move     func(string)
	fill     func(blank int, option string)
}

// Button makes a move. It rests while the question does not allow that move.
func (h Hand) Button(class, move string, children ...*ui.Node) *ui.Node {
	resting := !h.question.allows(move)
	return drill.Button(class, func() { h.move(move) }, children...).Attr("data-move", move).
		ClassIf(move == h.Wrong, "wrong").Disabled(resting).AttrIf(resting, "tabindex", "-1")
}

// Fresh makes the browser build a node anew whenever the turn changes, so that its animation plays.
func Fresh(turn int, n *ui.Node) *ui.Node { return ui.Div("rule-fresh", n).Key(say.N(turn)) }

// Span is a stretch of text that no language changes.
func Span(class, text string) *ui.Node { return ui.Span(class, ui.Text(text)) }
