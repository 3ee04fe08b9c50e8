// Package cases says what a judge may ask of a program, and what the answer is.
package cases

import (
	"slices"

	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
)

// Spec is a puzzle's one account of its cases. A case is the text that a judge gives for one answer,
// without its final newline. All but Parse, Legal and Linked take only cases that are legal.
type Spec struct {
	// Parse returns the case that a person typed, or else what keeps the judge from giving it.
	Parse  func(typed string) (input string, problem say.Text)
	Limits say.Text // what the judge may give, in a few words
	Answer func(input string) string
	// Title is the case in a few characters.
	Title func(input string) say.Text
	// Link returns the link keys that name a case. Linked undoes it, and returns "" for a bad input.
	Link   func(input string) link.State
	Linked func(link.State) string
	// Size is how much work a case is.
	Size func(input string) int
}

// Legal reports whether the judge could give exactly this case.
func (s Spec) Legal(input string) bool {
	read, problem := s.Parse(input)
	return problem.IsZero() && read == input
}

// Strings lists the strings over an alphabet, from the shortest length to the longest.
func Strings(alphabet string, shortest, longest int) []string {
	all := []string{""}
	for i := 0; len(all[i]) < longest; i++ {
		for _, letter := range alphabet {
			all = append(all, all[i]+string(letter))
		}
	}
	return slices.DeleteFunc(all, func(s string) bool { return len(s) < shortest })
}
