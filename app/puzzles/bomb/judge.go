package bomb

import (
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/views/judge"
	"github.com/digitlab/digitlab/solvers/bomb"
	"github.com/digitlab/digitlab/solvers/paste"
)

// Judges implements judge.Puzzle.
func (*Puzzle) Judges() []judge.Site { return nil }

// Cases implements judge.Puzzle.
func (*Puzzle) Cases(text, _ string) *paste.Cases { return bomb.Cases(text) }

// CaseInput implements judge.Puzzle.
func (*Puzzle) CaseInput(stars, _ string) link.State {
	display, _, err := bomb.ParseStars(stars)
	if err != nil {
		return link.Of("code", stars)
	}
	return inputOf(display)
}
