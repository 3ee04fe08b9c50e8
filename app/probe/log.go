package probe

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/digitlab/digitlab/app/run"
)

// Result is one run, as the diagnosis sees it.
type Result struct {
	Input   string
	Run     run.Result
	Printed string // tidied; in a result code, "…" stands for any part that was not kept
	Right   string
	// Answer is what the program meant: Printed without a prompt or other extra text. It is "" if there is none.
	Answer string

	mentions  []mention // in what it printed
	meant     mention   // the one that is taken for its answer, if it printed more than that
	many      bool      // the input has several cases
	explained bool      // a finding accounts for the failure
}

// Tried reports whether the input was run to an end that tells something.
func (r *Result) Tried() bool { return r.Run.Ending != run.Undecided }

// Failed reports whether a judge would reject the run.
func (r *Result) Failed() bool { return r.Tried() && !r.passed() }

func (r *Result) passed() bool { return r.Run.Ending == run.Finished && r.Printed == r.Right }

// Wrong reports whether the run gave an answer, and not the right one.
func (r *Result) Wrong() bool { return r.Answer != "" && r.Answer != r.Right }

// Missed reports whether a run that was tried gave a wrong answer or none.
func (r *Result) Missed() bool { return r.Tried() && r.Answer != r.Right }

// Number returns the answer as a number, if it is one and of a sane size.
func (r *Result) Number() (int64, bool) {
	n, err := strconv.ParseInt(r.Answer, 10, 60)
	return n, err == nil
}

// Tidy drops what a judge ignores: spaces at the ends of lines, and blank lines at the end.
func Tidy(output string) string {
	lines := strings.Split(output, "\n")
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, " \t\r")
	}
	return strings.TrimRight(strings.Join(lines, "\n"), "\n")
}

// Log is all that is known of one program.
type Log struct {
	Judge  *Judge
	Source string // without its comments; "" if the program was run elsewhere

	results []*Result
	byInput map[string]*Result
	// fresh has, for each claim that has been proposed, the inputs that were then picked to check it.
	// It is nil where no more runs can be had.
	fresh     map[string][]string
	proposing bool // claims are let through without their fresh runs, so that those can be picked

	reading  reading
	failure  *Result // the one that the verdict is about
	findings []Finding
}

func newLog(j *Judge) *Log { return &Log{Judge: j, byInput: map[string]*Result{}} }

func (l *Log) result(input string, ran run.Result) *Result {
	j, printed := l.Judge, Tidy(ran.Output)
	return &Result{Input: input, Run: ran, Printed: printed, Right: j.Output(input), mentions: j.mentionsIn(printed), many: j.isMany(input)}
}

// add keeps the first run of each input.
func (l *Log) add(input string, ran run.Result) *Result {
	if !l.has(input) {
		l.byInput[input] = l.result(input, ran)
		l.results = append(l.results, l.byInput[input])
	}
	return l.byInput[input]
}

func (l *Log) addPass(input string) { l.add(input, run.Result{Output: l.Judge.Output(input)}) }

func (l *Log) has(input string) bool { return l.byInput[input] != nil }

// Of returns the run of an input, which may be untried.
func (l *Log) Of(input string) *Result {
	if r := l.byInput[input]; r != nil {
		return r
	}
	return &Result{Input: input, Run: run.Result{Ending: run.Undecided}}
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

// Filter returns the items that meet a condition.
func Filter[T any](items []T, meets func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !meets(item) })
}

func count(results []*Result, meets func(*Result) bool) int { return len(Filter(results, meets)) }

func (l *Log) firstFailure() *Result {
	if i := slices.IndexFunc(l.results, (*Result).Failed); i >= 0 {
		return l.results[i]
	}
	return nil
}

func (l *Log) text(input string) string {
	if l.Judge.Text == nil {
		return input
	}
	return l.Judge.Text(input)
}

// compare orders runs by their inputs: the shorter first, and then the lower.
func (l *Log) compare(a, b *Result) int {
	if len(a.Input) != len(b.Input) {
		return cmp.Compare(len(a.Input), len(b.Input))
	}
	return strings.Compare(l.text(a.Input), l.text(b.Input))
}

func (l *Log) smallest(results []*Result) *Result {
	if len(results) == 0 {
		return nil
	}
	return slices.MinFunc(results, l.compare)
}

func (l *Log) smallestFailure() *Result { return l.smallest(Filter(l.results, (*Result).Failed)) }

// PrefixesOf returns the longest of a failing input's prefixes, and last the input itself.
func (l *Log) PrefixesOf(input string) (prefixes []string) {
	for end := max(len(input)-l.Judge.Prefixes, 1); end < len(input); end++ {
		if l.Judge.Legal(input[:end]) {
			prefixes = append(prefixes, input[:end])
		}
	}
	return append(prefixes, input)
}

func oneLine(text string) string { return strings.ReplaceAll(text, "\n", " ↵ ") }
