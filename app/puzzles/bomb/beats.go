package bomb

import (
	"slices"
	"strings"

	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/listing"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/solvers/bomb"
)

// The beats of reading a glyph. A broken one ends with the third.
const (
	glyphFound = iota + 1
	rowsCut
	glyphMatched
	digitJoins
)

// The beats of the verdict.
const (
	pliersReady = iota + 1
	wireCut
)

func (r *run) Beats(k uint64, language listing.Language) []lab.Beat {
	step := r.trace.Step(k)
	beat := func(remainder int, variables []lab.Variable, lit ...string) lab.Beat {
		return lab.Beat{Lit: lit, Variables: append([]lab.Variable{{Name: "r", Value: say.N(remainder)}}, variables...)}
	}
	switch {
	case k == 0:
		return []lab.Beat{beat(0, nil, "init")}
	case step.Final && r.trace.Verdict.Safe:
		return []lab.Beat{beat(step.After, nil, "if-zero"), beat(step.After, nil, "beer")}
	case step.Final && !step.Broken:
		return []lab.Beat{beat(step.After, nil, "if-zero"), beat(step.After, nil, "boom")}
	}
	x, cells := lab.Variable{Name: "x", Value: say.N(step.Index)}, strings.ReplaceAll(bomb.Display{step.Glyph}.Stars(), "\n", "")
	cut := []lab.Variable{x, {Name: "cells", Value: `"` + cells + `"`}}
	matched := slices.Concat(cut, match(step, language))
	if step.Final {
		return []lab.Beat{beat(step.After, matched, "if-broken"), beat(step.After, matched, "broken")}
	}
	beats := []lab.Beat{beat(step.Before, []lab.Variable{x, {Name: "cells", Value: `""`}}, "loop", "clear"), beat(step.Before, cut, "cut")}
	if step.Broken {
		return append(beats, beat(step.Before, matched, "match"))
	}
	return append(beats, beat(step.Before, matched, "match", "if-broken"), beat(step.After, matched, "carry"))
}

// match is what a listing holds after looking the cells up. Each language has its own way to say "none".
func match(step bomb.Step, language listing.Language) []lab.Variable {
	g := lab.Variable{Name: "g", Value: say.N(step.Digit)}
	switch {
	case language == listing.Go && step.Broken:
		return []lab.Variable{{Name: "g", Value: "0"}, {Name: "ok", Value: "false"}}
	case language == listing.Go:
		return []lab.Variable{g, {Name: "ok", Value: "true"}}
	case language == listing.CPP && step.Broken:
		g.Value = "DIGITS.end()"
	case language == listing.CPP:
		g.Name = "g->second"
	case language == listing.Java && step.Broken:
		g.Value = "-1"
	case step.Broken:
		g.Value = "None"
	}
	return []lab.Variable{g}
}
