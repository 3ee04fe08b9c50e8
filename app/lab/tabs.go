package lab

import (
	"slices"

	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/widget"
)

// Door is a group of views, named for what the learner came to do. It opens on the first of them.
type Door struct {
	Key  string
	Name say.Text
}

var (
	Learn    = &Door{"learn", say.Text{EN: "Learn", KO: "배우기"}}
	Practice = &Door{"practice", say.Text{EN: "Practice", KO: "연습하기"}}
	MyCode   = &Door{"code", say.Text{EN: "My code", KO: "내 코드"}}
)

// tabs draws the doors, and the views behind the open one. They are buttons rather than links, whose
// addresses would have to be written again at each step.
func (p *Page) tabs() *ui.Node {
	doors, row := ui.Div("doors"), ui.Div("tabs")
	for _, door := range []*Door{Learn, Practice, MyCode} {
		views := slices.DeleteFunc(slices.Clone(p.route.Views), func(view View) bool { return view.Door != door })
		if len(views) == 0 {
			continue
		}
		isOpen, first := door == p.view.Door, views[0]
		doors.Add(ui.Button("door", func() { p.openView(first) }, ui.Say(door.Name)).AttrIf(isOpen, "aria-current", "true").Test("door-" + door.Key))
		views = slices.DeleteFunc(views, func(view View) bool { return view.Unlisted })
		for _, view := range views {
			if isOpen && len(views) > 1 {
				row.Add(widget.Tab(view.ID(), view.Name, view.ID() == p.view.ID(), func() { p.openView(view) }))
			}
		}
	}
	return ui.El("nav", "views", doors, row.Add(ui.If(!p.view.Lead.IsZero(), ui.P("lead", p.view.Lead)))).Label(say.Text{EN: "Views", KO: "화면"})
}

// openView opens a view as it was last left, so that a look at another tab loses nothing typed.
func (p *Page) openView(view View) {
	session := p.open(view)
	state := InView(p.state, "").WithChoice("view", view.Key, view.Key == p.route.Views[0].Key).
		With(view.Mark[0], view.Mark[1]).Merge(session.ownKeys)
	if p.instance.Run != nil {
		state = session.Resume(state)
	}
	p.Push(state)
}

func (p *Page) Next() (next View, open func()) {
	at := slices.IndexFunc(p.route.Views, func(view View) bool { return view.ID() == p.view.ID() })
	for _, view := range p.route.Views[at+1:] {
		if slices.Contains(p.site.Path, view.ID()) && OwnVisit(p) {
			return view, func() { p.openView(view) }
		}
	}
	return View{}, nil
}

// Onward is the button with which a view ends: it opens the next thing to do. Only an OwnVisit has one.
func Onward(h Host) *ui.Node {
	next, open := h.Next()
	if open == nil {
		return nil
	}
	words := say.Text{EN: "Next: {0}", KO: "다음: {1}"}.With(next.Name.EN, next.Name.KO)
	return ui.Button("button onward", open, ui.Say(words), ui.Icon(ui.Next)).Test("onward")
}
