package fault

import "slices"

// Status is what can be seen of a run from outside. The numbers are part of a result code.
type Status uint8

const (
	Passed Status = iota
	Untried
	WrongAnswer
	NoOutput
	TimedOut
	Flooded // it printed without end
	CrashedOtherwise
	CrashedOnIndex
	CrashedOnNumber
	CrashedAtEndOfInput
	CrashedTooDeep
	CrashedOnOverflow
	// Crashed is a crash whose cause was not told. The runner always tells.
	Crashed
)

// Status returns what would be seen of the run.
func (r Run) Status(right Run) Status {
	switch r.Ending {
	case Endless, Slow:
		return TimedOut
	case Floods:
		return Flooded
	case BadIndex:
		return CrashedOnIndex
	case BadNumber, TooManyDigits:
		return CrashedOnNumber
	case NoInput:
		return CrashedAtEndOfInput
	case TooDeep:
		return CrashedTooDeep
	case Overflow:
		return CrashedOnOverflow
	}
	switch r.Output {
	case right.Output:
		return Passed
	case "":
		return NoOutput
	}
	return WrongAnswer
}

// Trial is one run of a learner's program.
type Trial struct {
	Inputs []string // more than one only where a test file holds many cases
	Status Status
}

// Report is all that is known of a learner's program.
type Report struct {
	trials []Trial
	digest uint32 // of what it printed in each WrongAnswer, in order
}

// Add records a run. What was printed matters only for a WrongAnswer.
func (r *Report) Add(t Trial, printed string) {
	if t.Status == Untried {
		return
	}
	r.trials = append(r.trials, t)
	if t.Status == WrongAnswer {
		r.digest = digest(r.digest, printed)
	}
}

// digest folds one output into a sum of 20 bits, which keeps a result code short.
func digest(sum uint32, printed string) uint32 {
	const largestPrime = 1<<20 - 3
	for _, b := range []byte(printed + "\n") {
		sum = (sum*257 + uint32(b)) % largestPrime
	}
	return sum
}

// Runs returns how many runs are known.
func (r Report) Runs() int { return len(r.trials) }

// Failure returns the first run that failed, if any did.
func (r Report) Failure() (Trial, bool) {
	i := slices.IndexFunc(r.trials, func(t Trial) bool { return t.Status != Passed })
	if i < 0 {
		return Trial{}, false
	}
	return r.trials[i], true
}

// Diagnose returns the IDs of the mistakes that explain every run in the report, the passes as well as
// the failures. There are none if nothing failed.
func (c *Catalog) Diagnose(r Report) []string {
	if _, failed := r.Failure(); !failed {
		return nil
	}
	var ids []string
	for _, m := range c.Mistakes {
		if slices.ContainsFunc(m.Programs, func(p Program) bool { return c.fits(p, r) }) {
			ids = append(ids, m.ID)
		}
	}
	return ids
}

// fits takes the failures first: they are few, and rule out most programs.
func (c *Catalog) fits(program Program, r Report) bool {
	var sum uint32
	for _, t := range r.trials {
		if t.Status == Passed {
			continue
		}
		// No model carries anything from one case to the next.
		if len(t.Inputs) > 1 {
			return false
		}
		run := program(t.Inputs[0])
		status := run.Status(c.Right(t.Inputs[0]))
		if status != t.Status && (t.Status != Crashed || status < CrashedOtherwise) {
			return false
		}
		if status == WrongAnswer {
			sum = digest(sum, run.Output)
		}
	}
	if sum != r.digest {
		return false
	}
	for _, t := range r.trials {
		if t.Status == Passed && slices.ContainsFunc(t.Inputs, func(input string) bool { return !c.mayPass(program, input) }) {
			return false
		}
	}
	return true
}

// mayPass allows for limits, which differ between machines, languages and versions.
func (c *Catalog) mayPass(program Program, input string) bool {
	run := program(input)
	return run.Ending == Slow || run.Ending == TooDeep || run.Ending == TooManyDigits || !run.Fails(c.Right(input))
}
