package repunit

import (
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/listing"
	"github.com/digitlab/digitlab/app/say"
)

// The beats of writing one more 1. A step that reaches 0 ends with the fourth.
const (
	oneJoins = iota + 1
	remainderGrows
	remainderDivided
	tokenTravels
	stopChecked
)

func (r *run) Beats(k uint64, _ listing.Language) []lab.Beat {
	beat := func(remainder string, lit ...string) lab.Beat {
		return lab.Beat{Lit: lit, Variables: []lab.Variable{{Name: "n", Value: say.N(r.trace.N)}, {Name: "k", Value: say.N(k)}, {Name: "r", Value: remainder}}}
	}
	if k == 0 {
		return []lab.Beat{beat("0", "init")}
	}
	step := r.trace.Step(k)
	after := say.N(step.Remainder)
	beats := []lab.Beat{beat(say.N(step.Before), "loop", "count"), beat(step.Dividend, "append"), beat(after, "divide")}
	switch {
	case !step.Final:
		return append(beats, beat(after, "if-zero"), beat(after, "if-seen", "remember"))
	case r.trace.Exists():
		return append(beats, beat(after, "if-zero", "found"))
	}
	return append(beats, beat(after, "if-zero"), beat(after, "if-seen", "never"))
}
