package probe

import (
	"cmp"
	"slices"

	"github.com/digitlab/digitlab/app/mistake"
	"github.com/digitlab/digitlab/app/order"
	"github.com/digitlab/digitlab/app/run"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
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

// verdicts has the endings that make a failed run more than Wrong.
var verdicts = map[run.Ending]Verdict{run.TimedOut: Slow, run.Crashed: Crash, run.OutOfMemory: Crash}

// Report is a verdict with its reasons.
type Report struct {
	Judge   *Judge
	Verdict Verdict
	Input   string // the smallest failing stdin, or ""
	Nearest string // the passing stdin that is most like it, or ""
	// Run is what the program did with the Input. With no Input, it is a run that could not be decided, if any.
	Run      run.Result
	Findings []Finding
	// FirstVersion says that it comes from a version 1 code, which holds far fewer runs.
	FirstVersion bool

	log              *Log
	failure, nearest *Result
	overview         *ui.Node           // the puzzle's picture of many runs
	alike            []*mistake.Mistake // those of Bugs that fail in this way
}

func (l *Log) report(failure *Result, complete bool) *Report {
	r := &Report{Judge: l.Judge, Verdict: Unknown, log: l, failure: failure, overview: l.diagnose(failure)}
	r.Findings = l.findings
	for i := range r.Findings {
		l.identify(&r.Findings[i])
	}
	order.By(r.Findings, func(a, b Finding) int {
		return cmp.Or(cmp.Compare(a.rank(), b.rank()), l.compare(a.shown, b.shown))
	})
	if failure == nil {
		if i := slices.IndexFunc(l.results, func(r *Result) bool { return !r.Tried() }); i >= 0 {
			r.Run = l.results[i].Run
		}
		if complete {
			r.Verdict = Passed
		}
		return r
	}
	r.Verdict, r.Input, r.Run = cmp.Or(verdicts[failure.Run.Ending], Wrong), l.Judge.StdinOf(failure.Input), failure.Run
	if r.nearest = l.nearestPass(failure); r.nearest != nil {
		r.Nearest = l.Judge.StdinOf(r.nearest.Input)
	}
	if l.Judge.Catalog != nil {
		r.alike = l.bugsAlike()
	}
	return r
}

func (f Finding) rank() int {
	switch {
	case f.inHeadline:
		return 0
	case f.Warning:
		return 2
	}
	return 1
}

// diagnose goes from the sharpest account of a failure to the vaguest. It returns the puzzle's picture.
func (l *Log) diagnose(failure *Result) (overview *ui.Node) {
	l.findings, l.failure = nil, failure
	l.readAnswers()
	l.findFaults()
	if failure != nil {
		l.search((*Result).untidy, func(failures []*Result) []Claim { return l.universal(l.formPatterns(failures[0]), failures) })
		l.Excuse(func(r *Result) bool { return l.found(extraOutput) && r.Run.Ending == run.Flooded })
		l.findInFiles()
		plain := l.findPlain()
		before := len(l.findings)
		if l.Judge.Diagnose != nil {
			overview = l.Judge.Diagnose(l)
		}
		if plain {
			l.findings = l.findings[:before] // a rule that is fitted to a plain pattern only misleads
		}
		l.search(func(r *Result) bool { return r.Missed() && !r.explained }, l.answerClaims)
		l.findDirection()
		// A bare list of the inputs that ran out of time is worth telling only if there is nothing else.
		if len(l.findings) > 1 {
			l.findings = slices.DeleteFunc(l.findings, func(f Finding) bool { return f.Kind == "slow-on-some" })
		}
	}
	l.Observe(Claim{Kind: longInts}, Filter(l.results, func(r *Result) bool { return r.Run.LongInts })...)
	return overview
}

// findFaults tells of what a C or C++ program did and went on from. Its answer after that means little.
func (l *Log) findFaults() {
	for _, s := range symptoms {
		runs := Filter(l.results, func(r *Result) bool {
			return s.fault != run.NoFault && r.Run.Fault == s.fault && r.Run.Ending != run.Crashed
		})
		if len(runs) == 0 {
			continue
		}
		if failed := Filter(runs, (*Result).Failed); len(failed) > 0 {
			runs = failed
		}
		shown := l.smallest(runs)
		says := sentence(s.does, Class{Name: l.Judge.Name(shown.Input)})
		if ran := shown.Run; ran.Length > 0 {
			says = say.Join(says, say.Text{EN: "Line {0} uses index {1}, and the last is {2}.", KO: "{0}번째 줄에서 인덱스 {1}{을/를} 쓰는데, 마지막 인덱스는 {2}입니다."}.With(say.N(ran.Line), say.N(ran.Index), say.N(ran.Length-1)))
		} else if ran.Line > 0 {
			says = say.Join(says, say.Text{EN: "That is on line {0}.", KO: "{0}번째 줄입니다."}.With(say.N(ran.Line)))
		}
		l.Observe(Claim{Kind: s.on(someInputs), Says: says}, runs...)
	}
}

// nearestPass returns the passing run whose input differs from the failing one in the fewest characters.
// Of several, it takes the closest below it, or else the closest above.
func (l *Log) nearestPass(failure *Result) *Result {
	passes := Filter(l.results, func(r *Result) bool { return r.passed() && (failure.many || !r.many) })
	if len(passes) == 0 {
		return nil
	}
	distance := func(r *Result) int {
		a, b := l.text(r.Input), l.text(failure.Input)
		for a != "" && b != "" && a[0] == b[0] {
			a, b = a[1:], b[1:]
		}
		for a != "" && b != "" && a[len(a)-1] == b[len(b)-1] {
			a, b = a[:len(a)-1], b[:len(b)-1]
		}
		return max(len(a), len(b))
	}
	return slices.MinFunc(passes, func(a, b *Result) int {
		side := l.compare(a, failure)
		return cmp.Or(distance(a)-distance(b), side-l.compare(b, failure), side*l.compare(a, b))
	})
}

// ByHand reports on the runs of some Tricky inputs, which are too few to pass a program. It is nil for none.
func (j *Judge) ByHand(runs map[string]run.Result) *Report {
	if len(runs) == 0 {
		return nil
	}
	l := newLog(j)
	for _, input := range j.Tricky {
		if ran, tried := runs[input]; tried {
			l.add(input, ran)
		}
	}
	return l.report(l.firstFailure(), false)
}
