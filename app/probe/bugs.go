package probe

import (
	"slices"

	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/mistake"
	"github.com/digitlab/digitlab/app/run"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

// Many programs give the same outputs. So a program of the Bugs view is only ever offered as one way to
// get them, and never as what the learner wrote.

// bugLike returns the number of a mistake of the finding's kind whose model does just what the shown run did.
// Of several, it takes the one that agrees with most of the other evidence.
func bugLike(l *Log, f Finding) (number int) {
	if l.Judge.Catalog == nil || f.shown.many {
		return 0
	}
	most := 0
	for _, m := range f.claim.Kind.Mistakes {
		for _, model := range m.Models {
			agreeing := Filter(f.evidence[:min(len(f.evidence), 50)], func(r *Result) bool { return behavesAs(model(r.Input), r) })
			if len(agreeing) > most && behavesAs(model(f.shown.Input), f.shown) {
				number, most = l.Judge.Catalog.Number(m), len(agreeing)
			}
		}
	}
	return number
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
	return ran.Fault == run.NoFault || symptomOf(ran.Ending, ran.Fault).key == symptomOf(ran.Ending, model.Fault).key
}

// bugsAlike returns the mistakes whose model fails as the program did in the verdict's run, and wherever
// else the model fails. The program may fail in more places, by a second slip.
func bugsAlike(l *Log) (numbers []int) {
	if l.Judge.Catalog == nil || l.failure.many {
		return nil
	}
	runs := l.Where((*Result).Tried)
	for i, m := range l.Judge.Catalog.Bugs {
		if slices.ContainsFunc(m.Models, func(model mistake.Model) bool {
			return behavesAs(model(l.failure.Input), l.failure) && !slices.ContainsFunc(runs, func(r *Result) bool {
				steps := model(r.Input)
				return !behavesAs(steps, r) && steps.Fails(mistake.Prints(r.Right, nil))
			})
		}) {
			numbers = append(numbers, i+1)
		}
	}
	return numbers
}

func oneWay(o Options, number int) *ui.Node {
	if o.Link == nil || number == 0 {
		return nil
	}
	return ui.Span("report-bugs",
		ui.Say(say.Text{EN: "One way to get this: ", KO: "같은 증상이 나는 예: "}),
		o.Link(link.Of("view", "bugs", "bug", say.N(number)), say.Text{EN: "bug {0}", KO: "버그 {0}번"}.With(say.N(number))).Test("check-bug"),
	)
}

func (r *Report) otherWays(o Options) *ui.Node {
	links := ui.Div("report-links")
	for _, number := range r.alike {
		links.Add(oneWay(o, number))
	}
	return ui.If(o.Link != nil && len(r.alike) > 0, links)
}
