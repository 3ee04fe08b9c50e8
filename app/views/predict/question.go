// Package predict is the view that asks the learner for each step before it shows it.
package predict

import (
	"slices"
	"strings"

	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
)

// Puzzle is a puzzle that has questions.
type Puzzle interface {
	// Questions returns what to ask of step k, from 1, in order. There is at least one.
	Questions(run lab.Run, k uint64) []Question
	// Another returns a different input of the same kind.
	Another(run lab.Run, seed uint64) link.State
	// FieldSpoils reports whether the input, as it is typed, gives answers away.
	FieldSpoils() bool
}

// Question is one thing to predict.
type Question struct {
	Shown  lab.Shown // how much of the step the picture shows meanwhile
	Prompt say.Text
	// Choices are what can be picked. Without any, a number is typed.
	Choices []Choice
	// Answer is the right choice's Key, or the right number without leading zeros.
	Answer string
	Hint   say.Text
	// Slip names the known mistake that gives a wrong guess, or says nothing.
	Slip func(guess string) say.Text
	// Reason is said once the answer is known. Where it is empty, the step's own sentence is.
	Reason say.Text
}

// Choice is an answer to pick, by a click or by its key: a digit or a capital letter.
type Choice struct {
	Key string
	// Label is empty where the key says it all.
	Label say.Text
}

// Lettered returns choices with the keys A, B, C and so on.
func Lettered(labels ...say.Text) []Choice {
	choices := make([]Choice, len(labels))
	for i, label := range labels {
		choices[i] = Choice{string(rune('A' + i)), label}
	}
	return choices
}

// longestGuess is room for ten times a 64-bit number, and then some.
const longestGuess = 40

// readNumber returns a typed number in plain digits, or what is wrong with it.
func readNumber(text string) (number string, fault say.Text) {
	text = strings.TrimSpace(strings.Map(plain, text))
	groups := strings.Split(text, ",")
	digits := strings.Join(groups, "")
	wellFormed := strings.Trim(digits, "0123456789") == ""
	for i, group := range groups[1:] {
		wellFormed = wellFormed && len(group) == 3 && groups[i] != "" && len(groups[i]) <= 3
	}
	switch {
	case text == "":
		return "", say.Text{EN: "Type a number first.", KO: "먼저 수를 입력하세요."}
	case !wellFormed:
		return "", say.Text{
			EN: "“{0}” is not a whole number of 0 or more. Type digits only.",
			KO: "“{0}”{은/는} 0 이상의 정수가 아닙니다. 숫자만 입력하세요.",
		}.With(say.Short(text, 16))
	case len(digits) > longestGuess:
		return "", say.Text{EN: "No answer here has more than {0} digits.", KO: "답이 {0}자리를 넘는 일은 없습니다."}.With(say.N(longestGuess))
	}
	return strings.TrimLeft(digits[:len(digits)-1], "0") + digits[len(digits)-1:], say.Text{}
}

// plain turns the full-width forms that Korean keyboards can give into ASCII.
func plain(r rune) rune {
	if '！' <= r && r <= '～' {
		return r - '！' + '!'
	}
	return r
}

func (q Question) offers(choice Choice) bool { return slices.Contains(q.Choices, choice) }
