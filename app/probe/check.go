package probe

import (
	"slices"
	"strings"

	"github.com/digitlab/digitlab/solvers/fault"
)

const (
	// mostCostly bounds the runs that use up a limit. Each costs seconds, and perhaps a new interpreter.
	mostCostly = 2
	// mostShrinks bounds the rounds of the search for a smaller failing input.
	mostShrinks = 10
)

// Check plans the runs of one program: the pack up to its first failure, then the probes, then a
// search for a smaller failing input. Each step is planned afresh from the runs so far, so a batch
// may be cut short at any point.
type Check struct {
	log     *Log
	costly  int
	shrinks int
	shrunk  *Result // the failure whose smaller inputs were last asked for
}

// Start begins a check.
func Start(kit *Kit) *Check { return &Check{log: newLog(kit)} }

// Next returns the texts to run, in order, or none when the check is over. The rest of a batch should
// be dropped after a run that neither finishes nor crashes.
func (c *Check) Next() []string {
	inputs := c.plan()
	for i := range inputs {
		inputs[i] += "\n"
	}
	return inputs
}

// Record takes what one of Next's texts did.
func (c *Check) Record(stdin string, run Run) {
	input, status, printed := inputOf(stdin), run.status(), Tidy(run.Output)
	if c.log.byInput[input] != nil {
		return
	}
	if status == fault.WrongAnswer && printed == "" {
		status = fault.NoOutput
	}
	r := c.log.add(input, status, printed)
	r.run = run
	// A slow file of many cases is free, or finding the case to blame would leave nothing for the probes.
	if run.Ending > Crashed && (!r.many || c.log.firstFailure() != r) {
		c.costly++
	}
}

// Progress counts the tests of the pack that have been run.
func (c *Check) Progress() (done, total int) {
	pack := c.log.kit.Pack
	return len(pack) - len(c.missing(pack)), len(pack)
}

// Diagnosing reports whether a test has failed.
func (c *Check) Diagnosing() bool { return c.log.firstFailure() != nil }

// Report sums up the runs so far.
func (c *Check) Report() *Report {
	untried := slices.ContainsFunc(c.log.Each(c.log.kit.Pack), func(r *Result) bool { return !r.Tried() })
	return c.log.report(c.failure(), !untried)
}

func (c *Check) plan() []string {
	kit, first := c.log.kit, c.log.firstFailure()
	if c.costly >= mostCostly {
		return nil
	}
	if first == nil {
		// Batches grow, so that an early failure wastes few runs, and then shrink, as the tests get heavy.
		left := c.missing(kit.Pack)
		return left[:min(len(left), len(kit.Pack)-len(left)+1, len(left)/3+2)]
	}
	var alone []string
	if first.many && !slices.ContainsFunc(c.log.Each(kit.Cases(first.Input)), (*Result).Failed) {
		alone = kit.Cases(first.Input)
	}
	if inputs := c.missing(slices.Concat(alone, kit.Probes[:Opening])); len(inputs) > 0 {
		return inputs
	}
	if !slices.ContainsFunc(c.log.Each(kit.Probes[:Opening]), func(r *Result) bool { return r.Printed != "" }) {
		return nil
	}
	if inputs := c.missing(slices.Concat(kit.Probes, c.quick(kit.Ladder))); len(inputs) > 0 {
		return inputs
	}
	return c.shrink()
}

// shrink leaves a time-out alone: a search for the least would spend the limit again and again, and
// end on an input that passes on a quicker machine.
func (c *Check) shrink() []string {
	kit, failure := c.log.kit, c.failure()
	if failure.run.Ending > Crashed {
		return nil
	}
	if failure != c.shrunk {
		c.shrunk = failure
		c.shrinks++
	}
	var inputs []string
	switch cases := kit.Cases(failure.Input); {
	case c.shrinks > mostShrinks:
	case failure.many:
		for _, n := range Spread(len(cases), 6) {
			inputs = append(inputs, strings.Join(cases[:n], "\n"), strings.Join(cases[len(cases)-n:], "\n"))
		}
	default:
		inputs = c.quick(kit.Smaller(failure.Input))
	}
	return c.missing(append(inputs, c.log.PrefixesOf(failure.Input)...))
}

func (c *Check) failure() *Result { return smallest(Filter(c.log.results, (*Result).Failed)) }

// quick leaves out what is over half the Size of an input that used up a limit, since it would come near
// that limit too. The very first test is not counted: it is often a special case, and nothing is smaller.
func (c *Check) quick(inputs []string) []string {
	kit, inputs := c.log.kit, slices.Clone(inputs)
	for _, r := range c.log.results {
		if r.run.Ending > Crashed && !r.many && r.Input != kit.Pack[0] && kit.Size(r.Input) > 0 {
			inputs = slices.DeleteFunc(inputs, func(input string) bool { return 2*kit.Size(input) > kit.Size(r.Input) })
		}
	}
	return inputs
}

func (c *Check) missing(inputs []string) (left []string) {
	for _, input := range inputs {
		if c.log.byInput[input] == nil && !slices.Contains(left, input) {
			left = append(left, input)
		}
	}
	return left
}
