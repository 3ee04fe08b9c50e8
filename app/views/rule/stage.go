// Package rule is Find the rule: a few stages in which the learner works out a puzzle's algorithm.
//
// A stage keeps no state. It is a function from the right moves so far to the question that stands
// after them, so a list of moves is all that has to be stored.
package rule

import (
	"slices"
	"strconv"

	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/drill"
)

// Course is all that a puzzle supplies.
type Course struct {
	Stages []Stage
	Rule   Rule
	// Summary is shown once the last stage is solved.
	Summary Summary
}

// Stage makes one point.
type Stage struct {
	Name  say.Text // two or three words, for the list of stages
	Point say.Text // the heading, which must not answer the stage's questions
	// Ask returns the question that follows these right moves. Write and Test have no Ask and no Picture.
	Ask     func(moves []string) Question
	Picture func(Hand) *ui.Node

	onAllInputs bool // tells Test from Write
}

func (s Stage) usesRule() bool { return s.Ask == nil }

// Summary names the general form of a rule, and its cost.
type Summary struct{ Name, Form, Idea, Cost say.Text }

// Question is one state of a stage. With neither Choices nor Moves, it asks for a whole number.
type Question struct {
	// Said is what the last right move has shown.
	Said   say.Text
	Prompt say.Text
	// Choices are moves that get a button each under the picture. Moves are made in the picture.
	Choices, Moves []string
	// Answer is the move that Show me makes. It is empty once the stage is solved.
	Answer string
	// Fault says why a move other than Answer is wrong, or nothing if it is right too.
	Fault func(move string) say.Text
	// Series marks questions of one kind in a row, which Show me answers together.
	Series bool

	// trial is set where the move is a filled-in rule.
	trial *trial
}

// Solved reports whether the stage has no question left.
func (q Question) Solved() bool { return q.Answer == "" }

func (q Question) wantsNumber() bool {
	return !q.Solved() && q.trial == nil && q.Choices == nil && q.Moves == nil
}

// maxDigits keeps every number that a reason works out from an answer within an int.
const maxDigits = 9

// allows reports whether a move answers the question at all, rightly or wrongly.
func (q Question) allows(move string) bool {
	switch {
	case q.Solved():
		return false
	case q.trial != nil:
		return q.trial.read(move) != nil
	case q.wantsNumber():
		return len(move) <= maxDigits && Number(move) >= 0 && say.N(Number(move)) == move
	}
	return slices.Contains(q.Choices, move) || slices.Contains(q.Moves, move)
}

func (q Question) fault(move string) say.Text {
	if move == q.Answer || !q.allows(move) {
		return say.Text{}
	}
	return q.Fault(move)
}

// Hand is what a picture knows of the learner, and how it takes a move.
type Hand struct {
	// Moves are the right moves so far, and Wrong is the wrong one that was just made, if any.
	Moves []string
	Wrong string
	// Draft is a move in the making. It is empty when a stage opens.
	Draft *string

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

// Span is a stretch of text that no language changes.
func Span(class, text string) *ui.Node { return ui.Span(class, ui.Text(text)) }

// Number reads a move that is a number. Anything else gives -1.
func Number(move string) int {
	n, err := strconv.Atoi(move)
	if err != nil {
		return -1
	}
	return n
}

// Numbers returns the moves "0" to count − 1.
func Numbers(count int) (moves []string) {
	for i := range count {
		moves = append(moves, say.N(i))
	}
	return moves
}

// CostQuestion asks for the O() of a rule that takes linear time. Evidence gives the work for two sizes.
func CostQuestion(said, prompt, evidence say.Text) Question {
	return Question{
		Said: said, Prompt: prompt, Choices: []string{"O(1)", "O(log n)", "O(n)", "O(n²)"}, Answer: "O(n)",
		Fault: func(move string) say.Text {
			return say.Join(map[string]say.Text{
				"O(1)":     {EN: "With O(1), the work would not grow with n.", KO: "O(1)이라면 n이 커져도 계산량이 그대로여야 합니다."},
				"O(log n)": {EN: "With O(log n), doubling n would add only a step or so.", KO: "O(log n)이라면 n이 2배가 되어도 계산은 한 번쯤만 늘어야 합니다."},
				"O(n²)":    {EN: "With O(n²), 1,000 times the n would be a million times the work.", KO: "O(n²)이라면 n이 1,000배일 때 계산량은 100만 배가 됩니다."},
			}[move], evidence)
		},
	}
}
