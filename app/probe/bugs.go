package probe

import (
	"slices"
	"strings"

	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/solvers/fault"
)

// Many programs give the same outputs. So a program of the Bugs view is only ever offered as one way to
// get them, and never as what the learner wrote.

// bugLike returns the number of a mistake of this kind whose model does just what the shown run did.
// Of several, it takes the one that agrees with most of the other evidence.
func (l *Log) bugLike(kind *Kind, shown *Result, evidence []*Result) (number int) {
	if l.kit.Method != "" || shown.many {
		return 0
	}
	most := 0
	for i, mistake := range l.kit.Catalog.Mistakes {
		if !slices.Contains(strings.Fields(kind.Bugs), mistake.ID) {
			continue
		}
		for _, model := range mistake.Programs {
			if !behavesAs(model, shown) {
				continue
			}
			if agreeing := len(Filter(evidence, func(r *Result) bool { return behavesAs(model, r) })); agreeing > most {
				number, most = i+1, agreeing
			}
		}
	}
	return number
}

func behavesAs(model fault.Program, r *Result) bool {
	run := model(r.Input)
	status := run.Status(fault.Run{Output: r.Right})
	if status == fault.WrongAnswer {
		return r.Answer == clip(run.Output, 1)
	}
	return status == r.Status || r.Status == fault.Crashed && status >= fault.CrashedOtherwise
}

// likeness is a mistake of the Bugs view, by its number there.
type likeness struct {
	number int
	kind   *Kind // what it does, or nil
}

// bugsAlike returns the mistakes whose model fails as the program did in the verdict's run, and wherever
// else the model fails. The program may fail in more places, by a second slip.
func (l *Log) bugsAlike() (alike []likeness) {
	runs := l.Where((*Result).Tried)
	for i, mistake := range l.kit.Catalog.Mistakes {
		model := mistake.Programs[0]
		differs := func(r *Result) bool { return !behavesAs(model, r) && model(r.Input).Fails(fault.Run{Output: r.Right}) }
		if behavesAs(model, l.failure) && !slices.ContainsFunc(runs, differs) {
			alike = append(alike, likeness{i + 1, l.kindOfBug(mistake.ID)})
		}
	}
	return alike
}

func (l *Log) kindOfBug(id string) *Kind {
	kinds := slices.Concat(l.kit.Kinds, commonKinds)
	for _, s := range symptoms {
		for _, class := range append([]Class{everyInput, largeInputs}, l.kit.Classes...) {
			if s.shownBy(l.failure) {
				kinds = append(kinds, s.on(class))
			}
		}
	}
	for _, kind := range kinds {
		if slices.Contains(strings.Fields(kind.Bugs), id) {
			return kind
		}
	}
	return nil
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
	if o.Link == nil || len(r.alike) == 0 {
		return nil
	}
	list := ui.El("ul", "report-alike")
	for _, like := range r.alike {
		item := ui.El("li", "", oneWay(o, like.number))
		if like.kind != nil && len(r.Findings) == 0 {
			item.Add(ui.P("", say.Join(say.Text{EN: "What that one does:", KO: "그 프로그램의 증상:"}, like.kind.Name, like.kind.Hint)))
		}
		list.Add(item)
	}
	return list
}
