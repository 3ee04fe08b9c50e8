package decode

import (
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/listing"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/solvers/decode"
)

// The beats of filling a cell.
const (
	lookAtOne = iota + 1
	oneTravels
	lookAtTwo
	twoTravels
	sumLands
)

func (r *run) Beats(k uint64, _ listing.Language) []lab.Beat {
	if k == 0 {
		return []lab.Beat{{Lit: []string{"init"}, Variables: []lab.Variable{{Name: "dp[0]", Value: "1"}}}}
	}
	step := r.trace.Step(k)
	pair := step.Two.Digits
	if step.Two.Refusal == decode.NoPairYet || step.Two.Refusal == decode.LeadingZero {
		pair = step.One.Digits // the listings hold it as a number
	}
	i, one, two := lab.Variable{Name: "i", Value: say.N(k)}, lab.Variable{Name: "one", Value: step.One.Digits}, lab.Variable{Name: "two", Value: pair}
	cell := func(value string) lab.Variable { return lab.Variable{Name: "dp[i]", Value: value} }
	partial := cell(r.partial(step))
	beats := []lab.Beat{
		{Lit: []string{"loop", "one"}, Variables: []lab.Variable{i, cell("0"), one}},
		{Lit: branchLines("one", step.One), Variables: []lab.Variable{i, partial, one}},
		{Lit: []string{"two"}, Variables: []lab.Variable{i, partial, one, two}},
		{Lit: branchLines("two", step.Two), Variables: []lab.Variable{i, cell(r.sum(step)), one, two}},
	}
	var closing []string
	if !r.exact {
		closing = append(closing, "mod")
	}
	if step.Final {
		closing = append(closing, "result")
	}
	if closing == nil {
		return beats
	}
	return append(beats, lab.Beat{Lit: closing, Variables: []lab.Variable{i, cell(r.value(k)), one, two}})
}

func branchLines(name string, branch decode.Branch) []string {
	if branch.Refusal != decode.Allowed {
		return []string{"if-" + name}
	}
	return []string{"if-" + name, "add-" + name}
}

// partial is the cell once the last digit alone has been tried.
func (r *run) partial(step decode.Step) string {
	if step.One.Refusal != decode.Allowed {
		return "0"
	}
	return r.value(step.K - 1)
}

// sum is the cell before the modulus.
func (r *run) sum(step decode.Step) string {
	if r.exact {
		return r.value(step.K)
	}
	return say.N(step.Sum)
}
