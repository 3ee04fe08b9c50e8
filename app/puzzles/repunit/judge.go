package repunit

import (
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/views/judge"
	"github.com/digitlab/digitlab/solvers/paste"
	"github.com/digitlab/digitlab/solvers/repunit"
)

// Judges implements judge.Puzzle.
func (*Puzzle) Judges() []judge.Site { return nil }

// Cases implements judge.Puzzle.
func (*Puzzle) Cases(text, _ string) *paste.Cases { return repunit.Cases(text) }

// CaseInput implements judge.Puzzle.
func (*Puzzle) CaseInput(n, _ string) link.State { return link.Of("n", n) }
