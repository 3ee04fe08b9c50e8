package probe

import (
	"slices"

	"github.com/digitlab/digitlab/app/mistake"
	"github.com/digitlab/digitlab/app/run"
)

// bugsAlike returns the mistakes of the findings' kinds whose model does just what the shown run did.
// Failing that, it returns those whose model fails as the program did in the verdict's run, and wherever
// else the model fails. Many programs give the same outputs, so each is only offered as one way to get them.
func (l *Log) bugsAlike() []*mistake.Mistake {
	bugs, runs := l.Judge.Catalog.Bugs, l.Where((*Result).Tried)
	named := Filter(bugs, func(m *mistake.Mistake) bool {
		return slices.ContainsFunc(l.findings, func(f Finding) bool {
			return slices.Contains(f.claim.Kind.Mistakes, m) && len(modelsOf(m, f.shown)) > 0
		})
	})
	if len(named) > 0 {
		return named
	}
	return Filter(bugs, func(m *mistake.Mistake) bool {
		return slices.ContainsFunc(modelsOf(m, l.failure), func(model mistake.Model) bool {
			return !slices.ContainsFunc(runs, func(r *Result) bool {
				steps := model(r.Input)
				return !behavesAs(steps, r) && steps.Fails(mistake.Prints(r.Right, nil))
			})
		})
	})
}

// modelsOf returns those of a mistake that behave as a run of one case did.
func modelsOf(m *mistake.Mistake, r *Result) []mistake.Model {
	return Filter(m.Models, func(model mistake.Model) bool { return !r.many && behavesAs(model(r.Input), r) })
}

// behavesAs allows for a crash whose cause was not told, and for an output that was not kept.
func behavesAs(model mistake.Steps, r *Result) bool {
	ran := r.Run
	switch {
	case model.Ending.Observed() != ran.Ending:
		return false
	case ran.Ending == run.Finished:
		return r.Printed == model.Output || r.Answer != "" && r.gave(model.Output)
	}
	return ran.Fault == run.NoFault && ran.Error == "" || symptomOf(ran.Ending, ran.Fault).key == symptomOf(ran.Ending, model.Fault).key
}
