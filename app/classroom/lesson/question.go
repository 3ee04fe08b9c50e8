package lesson

import (
	"github.com/digitlab/digitlab/app/dice"
)

// AnswerType is the form that a question's answer takes.
type AnswerType string

const (
	None   AnswerType = ""
	Number AnswerType = "number"
	Choice AnswerType = "choice"
	Free   AnswerType = "free" // a sentence, which the teacher reads and nothing marks
)

// Question is what a stop asks.
type Question struct {
	Type    AnswerType
	Choices []string
	// Right is the right number, or the right choice's Letter. Without it or Solver, no answer is marked.
	Right string
	// Solver takes the right answer from the puzzle, for the stop's input.
	Solver bool
	// NoPicture asks about the stop's input without drawing it.
	NoPicture bool
	// Why is shown along with the right answer.
	Why string
}

// Letter names the choice of this index.
func Letter(index int) string { return string(rune('A' + index)) }

// Label returns the words of the choice with this letter, or "".
func (q Question) Label(letter string) string {
	for i, choice := range q.Choices {
		if Letter(i) == letter {
			return choice
		}
	}
	return ""
}

// scramble keeps an answer from being read by someone who unpacks the link, and undoes itself. It is
// no secret: the page must be able to undo it, so anyone with this source can.
func scramble(data []byte, prompt string) []byte {
	noise := dice.New(2, "lesson/"+prompt)
	for i := range data {
		data[i] ^= byte(noise.Uint64())
	}
	return data
}
