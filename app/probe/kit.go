// Package probe judges a learner's program, and finds out what rule it follows by asking it.
//
// It runs nothing itself. A Check hands out inputs and is told what each run did; a result code or
// a by-hand form brings runs that were made elsewhere. The same diagnosis reads all three.
//
// An input is a judge's text without its final newline. A stdin is the text with it.
package probe

import (
	"slices"
	"strings"

	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/solvers/fault"
)

// Kit is one judge's form of a puzzle: its tests, and what to ask a program that fails one.
type Kit struct {
	LeetCode *Kit   // the same puzzle by LeetCode's rules and limits, if it is set there
	Method   string // in LeetCode's kit, what is called on a class Solution
	// Catalog has the mistakes of the Bugs view, the by-hand inputs and version 1 of the pack.
	Catalog *fault.Catalog
	Starter string // a few lines of Python that only read the input
	Sample  string // an input to start with
	// Linked returns the case that a link names, or "".
	Linked func(link.State) string

	// Result codes and the IDs of findings point into these three, so they are frozen within a Version.
	Pack   []string // the tests, smallest first
	Probes []string // quick inputs; the first Opening of them show whether the program answers at all
	Ladder []string // inputs of growing Size

	Covers    say.Text // what the Pack holds, in a sentence
	ManyCases bool     // each line of an input is a case of its own
	Outputs   []string // all that a right program can print, if that is not a number
	Prefixes  int      // how many of the failing input's prefixes are run too

	// These take one case.
	Legal   func(input string) bool
	Right   func(input string) string
	Why     func(input string) say.Text // a remark on the right answer, or nothing
	Title   func(input string) say.Text
	Link    func(input string) link.State
	Size    func(input string) int      // how much work it is
	Smaller func(input string) []string // what to try in place of an input that fails

	Large   say.Text // the inputs whose Size is {0} or more, worded as a Class's name
	Classes []Class
	Kinds   []*Kind // all that Diagnose can find
	// Diagnose adds the puzzle's own findings. Its picture goes beside them.
	Diagnose func(*Log) *ui.Node
	// Picture shows the failing input, above the findings.
	Picture func(l *Log, failure *Result) *ui.Node
}

// Opening is how many probes a program gets to print its first answer.
const Opening = 6

// Cases cuts an input into its cases.
func (k *Kit) Cases(input string) []string {
	if k.ManyCases {
		return strings.Split(input, "\n")
	}
	return []string{input}
}

// Answer returns the right output for a legal input.
func (k *Kit) Answer(input string) string {
	cases := k.Cases(input)
	for i, c := range cases {
		cases[i] = k.Right(c)
	}
	return strings.Join(cases, "\n")
}

// Expected returns the right output, if the judge could give this text.
func (k *Kit) Expected(stdin string) (output string, legal bool) {
	input := inputOf(stdin)
	for _, c := range k.Cases(input) {
		if !k.Legal(c) {
			return "", false
		}
	}
	return k.Answer(input), true
}

// Name is a legal text in a few characters, such as "26" or "30 ones".
func (k *Kit) Name(stdin string) say.Text {
	cases := k.Cases(inputOf(stdin))
	switch {
	case len(cases) == 1:
		return k.Title(cases[0])
	case len(cases) > 3:
		cases = []string{cases[0], "…", cases[len(cases)-1]}
	}
	return say.Same(strings.Join(cases, ", "))
}

// Watch returns the link keys of a legal text, or of its last case.
func (k *Kit) Watch(stdin string) link.State {
	cases := k.Cases(inputOf(stdin))
	return k.Link(cases[len(cases)-1])
}

// Stdin returns the text that a link names, or the sample if the judge could not give that.
func (k *Kit) Stdin(state link.State) string {
	if input := k.Linked(state); k.Legal(input) {
		return input + "\n"
	}
	return k.Sample + "\n"
}

// frozen lists the inputs that the ID of a finding can point at.
func (k *Kit) frozen() []string {
	inputs := slices.Concat(k.Probes, k.Ladder, k.Pack, k.Catalog.Tricky[:])
	if k.ManyCases {
		inputs = append(inputs, strings.Fields(strings.Join(k.Pack, "\n"))...)
	}
	return inputs
}

func inputOf(stdin string) string { return strings.TrimSuffix(stdin, "\n") }

// Spread returns up to count numbers below limit and above 0, evenly spaced and ending on limit − 1.
// A search that tries them all narrows its range count times over in one round.
func Spread(limit, count int) (numbers []int) {
	for i := 1; i <= count; i++ {
		if n := (limit - 1) * i / count; n > 0 && !slices.Contains(numbers, n) {
			numbers = append(numbers, n)
		}
	}
	return numbers
}
