// Package predict is the view that asks the learner for each step before it shows it.
package predict

import (
	"math/big"

	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/mistake"
	"github.com/digitlab/digitlab/app/say"
)

// Quiz is a puzzle's questions. An input is as the page's Instance holds it.
type Quiz struct {
	// Questions returns what to ask of step k, from 1, in order. There is at least one.
	Questions func(input link.State, k uint64) []Question
	// Another returns a different input of the same kind.
	Another func(input link.State, seed uint64) link.State
	// FieldSpoils says that the input, as it is typed, gives answers away.
	FieldSpoils bool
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
	// Refute says why a wrong guess is wrong, starting from the guess itself. Where one of the puzzle's
	// mistakes gives that guess, it returns that too.
	Refute func(guess string) (why say.Text, made *mistake.Mistake)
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

// NoRemainder says why a guess is not what a dividend leaves. All three numbers are in decimal.
func NoRemainder(guess, dividend, divisor string) say.Text {
	number := func(digits string) *big.Int {
		n, _ := new(big.Int).SetString(digits, 10)
		return n
	}
	rest := new(big.Int).Sub(number(dividend), number(guess))
	words := say.Text{
		EN: "If {1} left {0}, then {1} − {0} = {3} would be a multiple of {2}. It is not.",
		KO: "{1}의 나머지가 {0}{이라면/라면} {1} − {0} = {3}{이/가} {2}의 배수여야 하는데, 그렇지 않습니다.",
	}
	switch {
	case number(guess).Cmp(number(divisor)) >= 0:
		words = say.Text{
			EN: "A remainder is always less than the divisor, and {0} is not less than {2}.",
			KO: "나머지는 항상 나누는 수보다 작습니다. {0}{은/는} {2}보다 작지 않습니다.",
		}
	case rest.Sign() < 0:
		words = say.Text{
			EN: "The number to divide is only {1}, so {0} cannot be left over.",
			KO: "나누어지는 수가 {1}이므로 그보다 큰 {0}{이/가} 남을 수는 없습니다.",
		}
	case guess == "0":
		words = say.Text{
			EN: "Remainder {0} would make {1} a multiple of {2}. It is not.",
			KO: "나머지가 {0}이려면 {1}{이/가} {2}의 배수여야 하는데, 그렇지 않습니다.",
		}
	}
	return words.With(guess, dividend, divisor, rest.String())
}
