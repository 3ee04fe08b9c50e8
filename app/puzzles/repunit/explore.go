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
			Examples: examplesOf("287", "2849", "81", "237169", "84"),
		},
		{
			Key: "chart", Name: say.Text{EN: "Every n", KO: "모든 n"}, Scene: new(lengthChart).draw,
			Examples: examplesOf("9967", "9981", "9901", "6561"),
		},
		{
			Key: "methods", Name: say.Text{EN: "Four methods", KO: "네 가지 방법"}, Scene: new(methodRace).draw,
			Examples: examplesOf("983", "2939", "9967", "97"),
		},
	}
}

func examplesOf(numbers ...string) (examples []explore.Example) {
	for _, n := range numbers {
		examples = append(examples, explore.Plain("n", n))
	}
	return examples
}

func traceOf(p *explore.Context) *repunit.Trace { return solver.Of(p.Instance().Input).trace }
