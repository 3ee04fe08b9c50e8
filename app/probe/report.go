package probe

import (
	"slices"

	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/solvers/fault"
)

// Verdict is a judge's word on a program, as the page hook data-verdict has it.
type Verdict string

const (
	Passed  Verdict = "passed"
	Wrong   Verdict = "wrong"
	Crash   Verdict = "crash"
	Slow    Verdict = "slow"
	Unknown Verdict = "unknown" // nothing failed, but not every test was run to its end
)

// Report is a verdict with its reasons.
type Report struct {
	Verdict  Verdict
	Input    string // the smallest failing stdin, or ""
	Run      Run    // what the program did with it
	Findings []Finding
	// FirstVersion says that it comes from a version 1 code, which holds far fewer runs.
	FirstVersion bool

	log           *Log
	failure       *Result
	above, beside *ui.Node
	alike         []likeness // if no finding offers one
}

func (l *Log) report(failure *Result, complete bool) *Report {
	r := &Report{Verdict: Unknown, log: l, failure: failure}
	l.findings, l.failure = nil, failure
	if failure != nil {
		r.Verdict, r.Input, r.Run = verdictOf(failure.Status), failure.Input+"\n", failure.run
		r.diagnose()
	} else if complete {
		r.Verdict = Passed
	}
	l.Find(longInts, say.Text{}, Filter(l.results, func(r *Result) bool { return r.run.LongInts }))
	r.Findings = l.findings
	return r
}

func verdictOf(status fault.Status) Verdict {
	switch {
	case status == fault.TimedOut:
		return Slow
	case status >= fault.CrashedOtherwise:
		return Crash
	}
	return Wrong
}

// diagnose goes from the sharpest account of a failure to the vaguest.
func (r *Report) diagnose() {
	l := r.log
	l.readAnswers()
	l.findTogether()
	l.Settled = l.findConstant() || l.findOffset()
	r.beside = l.kit.Diagnose(l)
	l.findClasses()
	l.findNonAnswer()
	l.findDirection()
	if !r.failure.many {
		r.above = l.kit.Picture(l, r.failure)
	}
	slices.SortStableFunc(l.findings, func(a, b Finding) int {
		switch {
		case a.before(b):
			return -1
		case b.before(a):
			return 1
		}
		return 0
	})
	offered := slices.ContainsFunc(l.findings, func(f Finding) bool { return f.bug > 0 })
	if !offered && l.kit.Method == "" && !r.failure.many {
		r.alike = l.bugsAlike()
	}
}

// Trial is a run that a learner made and told of.
type Trial struct {
	Input   string
	Status  fault.Status // WrongAnswer for any output, which is then compared with the right one
	Printed string
}

// Judge reports on runs that were made by hand. They are too few to pass a program.
func (k *Kit) Judge(trials []Trial) *Report {
	l := newLog(k)
	for _, t := range trials {
		l.add(t.Input, t.Status, t.Printed)
	}
	return l.report(l.firstFailure(), false)
}
