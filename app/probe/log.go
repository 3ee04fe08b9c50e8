package probe

import (
	"slices"
	"strings"

	"github.com/digitlab/digitlab/solvers/fault"
)

// Result is one run, as the diagnosis sees it.
type Result struct {
	Input   string
	Status  fault.Status
	Printed string // clipped; "" with a WrongAnswer means that the output is not known
	Right   string
	// Answer is what the program meant: Printed without a prompt or other extra text. It is "" if there is none.
	Answer string

	run       Run
	name      string
	many      bool // the input has several cases
	explained bool // a finding accounts for the failure
}

// Tried reports whether the input was run to an end that tells something.
func (r *Result) Tried() bool { return r.Status != fault.Untried }

// Failed reports whether a judge would reject the run.
func (r *Result) Failed() bool { return r.Tried() && r.Status != fault.Passed }

// Wrong reports whether the run gave an answer, and not the right one.
func (r *Result) Wrong() bool { return r.Answer != "" && r.Answer != r.Right }

// before orders inputs: the shorter first, and then the lower.
func (r *Result) before(other *Result) bool {
	if len(r.Input) != len(other.Input) {
		return len(r.Input) < len(other.Input)
	}
	return r.name < other.name
}

// Log is all that is known of one program.
type Log struct {
	kit      *Kit
	results  []*Result
	byInput  map[string]*Result
	findings []Finding
	failure  *Result // the one that the verdict is about
	// Settled says that one plain finding accounts for the wrong answers, so no rule should be fitted to them.
	Settled bool
}

func newLog(kit *Kit) *Log { return &Log{kit: kit, byInput: map[string]*Result{}} }

// add keeps the first run of each input. A WrongAnswer is any output that has not been compared yet.
func (l *Log) add(input string, status fault.Status, printed string) *Result {
	if known := l.byInput[input]; known != nil {
		return known
	}
	r, cases := &Result{Input: input, Status: status, Right: l.kit.Answer(input)}, len(l.kit.Cases(input))
	switch {
	case status == fault.Passed || status == fault.WrongAnswer && printed == r.Right:
		r.Status, printed = fault.Passed, r.Right
	case status == fault.NoOutput:
		printed = ""
	}
	r.Printed, r.name, r.many = clip(printed, cases), l.kit.Name(input).EN, cases > 1
	l.byInput[input], l.results = r, append(l.results, r)
	return r
}

// Of returns the run of an input, which may be untried.
func (l *Log) Of(input string) *Result {
	if r := l.byInput[input]; r != nil {
		return r
	}
	return &Result{Input: input, Status: fault.Untried}
}

// Each is Of for several inputs.
func (l *Log) Each(inputs []string) []*Result {
	results := make([]*Result, len(inputs))
	for i, input := range inputs {
		results[i] = l.Of(input)
	}
	return results
}

// Where returns the runs of one case that were tried and that meet a condition.
func (l *Log) Where(meets func(*Result) bool) []*Result {
	return Filter(l.results, func(r *Result) bool { return r.Tried() && !r.many && meets(r) })
}

// Filter returns the runs that meet a condition.
func Filter(results []*Result, meets func(*Result) bool) (kept []*Result) {
	for _, r := range results {
		if meets(r) {
			kept = append(kept, r)
		}
	}
	return kept
}

// Rule predicts a program's answer. It returns "" where it has nothing to say.
type Rule func(input string) string

// Predicts reports whether the rule gives every answer among these runs that it speaks of, and at
// least so many. A rule is believed only on runs that were not used to make it.
func (rule Rule) Predicts(results []*Result, least int) bool {
	for _, r := range results {
		if r.Answer == "" {
			continue
		}
		if predicted := rule(r.Input); predicted == r.Answer {
			least--
		} else if predicted != "" {
			return false
		}
	}
	return least <= 0
}

// Answered returns the runs of one case that gave an answer.
func (l *Log) Answered() []*Result { return l.Where(func(r *Result) bool { return r.Answer != "" }) }

// Explain returns the wrong answers that a rule predicts, and counts them as understood.
func (l *Log) Explain(rule Rule) []*Result {
	return Excuse(l.Where(func(r *Result) bool { return r.Wrong() && rule(r.Input) == r.Answer }))
}

// Excuse counts failures as understood, so that no vaguer finding is made of them.
func Excuse(results []*Result) []*Result {
	for _, r := range results {
		r.explained = true
	}
	return results
}

// Due returns the runs that would have gone another way under the mended rule. They are the ones that
// show one slip of several.
func Due(results []*Result, mended Rule) []*Result {
	return Filter(results, func(r *Result) bool { return mended(r.Input) != r.Answer })
}

// Unexplained reports whether the run failed, and no finding accounts for that yet.
func (r *Result) Unexplained() bool { return r.Failed() && !r.explained }

func (l *Log) firstFailure() *Result {
	if i := slices.IndexFunc(l.results, (*Result).Failed); i >= 0 {
		return l.results[i]
	}
	return nil
}

func smallest(results []*Result) (least *Result) {
	for _, r := range results {
		if least == nil || r.before(least) {
			least = r
		}
	}
	return least
}

// PrefixesOf returns the longest of a failing input's prefixes, and last the input itself.
func (l *Log) PrefixesOf(input string) (prefixes []string) {
	for end := max(len(input)-l.kit.Prefixes, 1); end <= len(input); end++ {
		prefixes = append(prefixes, input[:end])
	}
	return prefixes
}

func firstLine(text string) string {
	line, _, _ := strings.Cut(text, "\n")
	return line
}
