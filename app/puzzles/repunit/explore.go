package repunit

import (
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/views/explore"
	"github.com/digitlab/digitlab/solvers/repunit"
)

func exploreParts() []explore.Part {
	return []explore.Part{
		{
			Key: "why", Name: say.Text{EN: "Why this length", KO: "길이의 원리"}, Scene: whyThisLength,
			Examples: explore.Examples("n", "287", "2849", "81", "237169", "84"),
		},
		{
			Key: "chart", Name: say.Text{EN: "Every n", KO: "모든 n"}, Scene: new(lengthChart).draw,
			Examples: explore.Examples("n", "9967", "9981", "9901", "6561"),
		},
		{
			Key: "methods", Name: say.Text{EN: "Four methods", KO: "네 가지 방법"}, Scene: new(methodRace).draw,
			Examples: explore.Examples("n", "983", "2939", "9967", "97"),
		},
	}
}

func traceOf(p *explore.Context) *repunit.Trace { return solver.Of(p.Instance().Input).trace }
