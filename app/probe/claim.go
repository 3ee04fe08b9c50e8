package probe

import (
	"slices"
	"strings"

	"github.com/digitlab/digitlab/app/say"
)

// Rule gives the answer of a program on a case. It says nothing of a case for which it gives "".
type Rule func(input string) string

// Predicts reports whether the rule gives the answer wherever both it and a run have one, and does so
// at least so many times.
func (rule Rule) Predicts(results []*Result, least int) bool {
	for _, r := range results {
		if r.Answer == "" {
			continue
		}
		if answer := rule(r.Input); r.gave(answer) {
			least--
		} else if answer != "" {
			return false
		}
	}
	return least <= 0
}

func (r *Result) gave(answer string) bool { return r.Answer == answer || r.Answer == clip(answer) }

// Due picks the wrong answers that a rule gives, and that would be others under a mended rule. They are
// the ones that show one slip of several.
func Due(rule, mended Rule) func(*Result) bool {
	return func(r *Result) bool { return r.Wrong() && r.gave(rule(r.Input)) && !r.gave(mended(r.Input)) }
}

// Claim names a class of inputs, and says what a program does on all of them. A claim with no class
// yet is a pattern: the search finds the class on which it holds, and words it from what it Does.
type Claim struct {
	Kind *Kind
	// Says is a whole sentence, and Does a part as in a Kind. Either is given only where the kind's words are too loose.
	Says, Does say.Text
	Hint       say.Text // one that the source has borne out, in place of the kind's
	On         Class
	// Where, if it is given, picks the only cases of the class of which the words make sense.
	Where func(input string) bool
	Whole bool // the words are untrue of any class but that of all inputs
	// A claim has a Rule, which speaks only of the runs that gave an answer, or else a test of each run.
	Rule  Rule
	Holds func(*Result) bool
	// Shows picks the failures that the claim accounts for. By default, those are the ones in its class.
	Shows func(*Result) bool

	symptom   *symptom // in a pattern, it takes the place of a Kind
	ofAnswers bool     // it speaks only of the runs that gave an answer, as a Rule does
	files     bool     // it is about inputs of several cases, and not of one
	closed    bool     // its class is a list of inputs that have been run
}

// vague reports whether the claim says no more of an answer than that it is wrong.
func (c Claim) vague() bool { return c.symptom == wrongAnswer }

func (c Claim) covers(input string, many bool) bool {
	return (c.closed || many == c.files) && c.On.Has(input) && (c.Where == nil || c.Where(input))
}

// foresees reports whether an input would put the claim to the test. A program that follows a Rule may
// never end where that gives no answer.
func (c Claim) foresees(input string, many bool) bool {
	return c.covers(input, many) && (c.Rule == nil || c.Rule(input) != "")
}

// test reports whether the claim speaks of a run, and if so whether it is true of it.
func (c Claim) test(r *Result) (speaks, holds bool) {
	switch {
	case !r.Tried() || (c.Rule != nil || c.ofAnswers) && r.Answer == "" || !c.covers(r.Input, r.many):
		return false, true
	case c.Rule != nil:
		answer := c.Rule(r.Input)
		return answer != "", answer == "" || r.gave(answer)
	}
	return true, c.Holds(r)
}

func (c Claim) key() string { return c.Kind.key + c.Says.EN + c.On.Name.EN }

const (
	// leastRuns is how many runs a claim must speak of, unless its class is closed.
	leastRuns = 3
	// leastFresh is how many of its fresh inputs must have been run, if it has so many.
	leastFresh = 5
)

// support returns the runs that a claim speaks of and the failures that it accounts for. It returns
// neither if the claim is false of any run, or has not had its fresh runs.
func (l *Log) support(c Claim) (runs, evidence []*Result) {
	for _, r := range l.results {
		speaks, holds := c.test(r)
		if !holds {
			return nil, nil
		}
		if speaks {
			runs = append(runs, r)
		}
	}
	if !c.closed && (len(runs) < leastRuns && !c.files || !l.confirmed(c)) {
		return nil, nil
	}
	switch {
	case c.Shows != nil:
		return runs, Filter(l.results, func(r *Result) bool { return r.Tried() && (c.closed || r.many == c.files) && c.Shows(r) })
	case c.Rule != nil || c.ofAnswers:
		return runs, Filter(runs, (*Result).Wrong)
	}
	return runs, Filter(runs, (*Result).Failed)
}

func (l *Log) confirmed(c Claim) bool {
	if l.proposing || l.fresh == nil {
		return true
	}
	fresh, proposed := l.fresh[c.key()]
	return proposed && count(l.Each(fresh), (*Result).Tried) >= min(len(fresh), leastFresh)
}

// Claim is the one way to a finding. It reports whether the claim stood, and accounted for some failure.
func (l *Log) Claim(c Claim) bool {
	runs, evidence := l.support(c)
	if len(evidence) == 0 {
		return false
	}
	for _, r := range evidence {
		r.explained = r.explained || !c.Kind.leavesAnswer
	}
	l.findings = append(l.findings, l.finding(c, len(runs), evidence))
	return true
}

// Observe claims no more than that these runs went as they did.
func (l *Log) Observe(c Claim, runs ...*Result) bool {
	among := func(r *Result) bool { return slices.Contains(runs, r) }
	c.On.Has = func(input string) bool { return among(l.Of(input)) }
	c.Holds, c.Shows, c.closed = among, among, true
	return l.Claim(c)
}

// Excuse keeps vaguer findings from being made of some failures.
func (l *Log) Excuse(meets func(*Result) bool) {
	for _, r := range l.Where(meets) {
		r.explained = true
	}
}

// propose makes a diagnosis only to see what it would claim. It has fresh inputs picked for each claim
// that is new, and returns them all.
func (l *Log) propose(failure *Result, pick func(Claim) []string) (inputs []string) {
	l.proposing = true
	l.diagnose(failure)
	l.proposing = false
	for _, f := range l.findings {
		if _, known := l.fresh[f.claim.key()]; !known && !f.claim.closed {
			l.fresh[f.claim.key()] = pick(f.claim)
			inputs = append(inputs, l.fresh[f.claim.key()]...)
		}
	}
	return inputs
}

// withoutComments drops the comments that run to the end of a line, in Python and in C. It keeps a // that
// follows code, which in Python divides.
func withoutComments(source string) string {
	var code strings.Builder
	for line := range strings.SplitSeq(source, "\n") {
		if !strings.HasPrefix(line, "#include") {
			line, _, _ = strings.Cut(line, "#")
		}
		if !strings.HasPrefix(strings.TrimSpace(line), "//") {
			code.WriteString(strings.TrimSpace(line) + "\n")
		}
	}
	return code.String()
}
