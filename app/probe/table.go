package probe

import (
	"slices"
	"strings"

	"github.com/digitlab/digitlab/app/cases"
	"github.com/digitlab/digitlab/app/dice"
	"github.com/digitlab/digitlab/app/say"
)

// Case is an input with its right output. Neither has a final newline.
type Case struct{ Input, Output string }

// Table is a problem that has no solver in Go. All that the judge knows of it is a list of cases.
type Table struct {
	Tests []Case // smallest first; there is at least one
	Fresh []Case // other small cases, to check findings on
	// Smaller works out cases to try in place of one that fails. It may call done later.
	Smaller func(input string, done func([]Case))
}

// Judges returns the problem's one judge. A legal input is one whose answer it knows.
func (t Table) Judges() Judges {
	answers := map[string]string{}
	j := &Judge{
		answers: answers, Sample: t.Tests[0].Input,
		Legal: func(input string) bool { _, ok := answers[input]; return ok },
		Spec: cases.Spec{
			Answer: func(input string) string { return answers[input] },
			Title:  func(input string) say.Text { return say.Same(excerpt(strings.TrimSpace(input), 24)) },
			Size:   func(input string) int { return len(input) },
		},
	}
	j.Smaller = func(input string, done func([]string)) {
		t.Smaller(input, func(cases []Case) { done(j.Learn(cases...)) })
	}
	j.Tests = j.Learn(t.Tests...)
	pool := slices.Concat(j.Learn(t.Fresh...), j.Tests[:len(j.Tests)/2+1])
	j.Random = func(d *dice.Dice) string { return pool[d.Below(len(pool))] }
	// The rest of the pool is kept back, to check what these suggest.
	j.Quick = slices.Concat(j.Tests[:min(len(j.Tests)/2, 20)], pool[:len(t.Fresh)/3])
	j.AtLeast = say.Text{EN: "inputs of {0} or more characters", KO: "{0}글자 이상의 입력"}
	j.AtMost = say.Text{EN: "inputs of up to {0} {0|character|characters}", KO: "{0}글자 이하의 입력"}
	return Judges{j}
}

// Learn tells the judge of a Table about more cases, and returns their inputs.
func (j *Judge) Learn(cases ...Case) (inputs []string) {
	for _, c := range cases {
		j.answers[c.Input], inputs = Tidy(c.Output), append(inputs, c.Input)
	}
	return inputs
}
