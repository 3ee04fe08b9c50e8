package bugs

import (
	"cmp"
	"slices"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/listing"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

const key = "bugs"

// View returns the Bugs tab. Its link keys are bug, a program's number, and try, the input last run.
func View() lab.View {
	return lab.View{
		Key:  key,
		Name: say.Text{EN: "Bugs", KO: "버그"},
		Lead: say.Text{
			EN: "The judge rejected each of these programs, and won't say on which input. Find one.",
			KO: "모두 채점에서 틀린 프로그램입니다. 채점기가 알려 주지 않는 반례를 직접 찾아보세요.",
		},
		Offered: func(puzzle lab.Puzzle) bool { _, ok := puzzle.(Puzzle); return ok },
		Draw:    new(view).draw,
		Detail: func(_ lab.Puzzle, state link.State) say.Text {
			return say.Text{EN: "program {0}", KO: "프로그램 {0}"}.With(cmp.Or(state.Get("bug"), "1"))
		},
	}
}

// view is what no link holds.
type view struct {
	hunt   *hunt
	broken []string // each a page's path and a bug's ID
}

func (v *view) draw(p *lab.Page) *ui.Node {
	h := v.current(p)
	if name := p.Path() + h.bug.ID; h.broke() && !slices.Contains(v.broken, name) {
		v.broken = append(v.broken, name)
	}
	return ui.Div("bugs",
		v.chooser(p),
		h.program(p),
		ui.El("section", "card padded stack bug-bench", h.form(p), h.outcome(), h.help(p)).
			Label(say.Text{EN: "Your test", KO: "내 테스트"}),
	)
}

// current returns the hunt that the link asks for.
func (v *view) current(p *lab.Page) *hunt {
	if v.hunt == nil || v.hunt.path != p.Path() {
		v.hunt = &hunt{path: p.Path(), kit: p.Puzzle().(Puzzle).Bugs(), index: -1}
	}
	if index := p.Number("bug", 1, 1, len(v.hunt.kit.Bugs)) - 1; index != v.hunt.index {
		v.hunt = newHunt(p.Path(), v.hunt.kit, index)
	}
	v.hunt.try(p.State().Get("try"), p.State().Has("try"))
	return v.hunt
}

func choose(p *lab.Page, index int) { p.Push(p.State().With("bug", say.N(index+1)).Without("try")) }

func (v *view) chooser(p *lab.Page) *ui.Node {
	row := ui.Div("chips bug-chooser", ui.Span("soft small", ui.Say(programWord)).Decorative()).Group(programWord)
	for i, bug := range v.hunt.kit.Bugs {
		broken := slices.Contains(v.broken, p.Path()+bug.ID)
		row.Add(ui.Button("chip", func() { choose(p, i) },
			ui.Text(say.N(i+1)),
			ui.If(broken, ui.Icon(ui.Check)),
			ui.If(broken, ui.Spoken(say.Text{EN: "counterexample found", KO: "반례 찾음"})),
		).Pressed(i == v.hunt.index).Test("bug-" + say.N(i+1)))
	}
	return row
}

var programWord = say.Text{EN: "Program", KO: "프로그램"}

func (h *hunt) program(p *lab.Page) *ui.Node {
	var lit []string
	if h.broke() {
		lit = []string{listing.Bug}
	}
	return ui.El("section", "card bug-program",
		ui.Div("code-head",
			ui.Div("row",
				ui.Span("bug-verdict", ui.Spoken(say.Text{EN: "The judge says: ", KO: "채점 결과: "}),
					ui.Span("", ui.Say(Verdict(h.verdict))).Test("bug-verdict")),
				ui.Span("soft small", ui.Text(h.bug.Language.Name())),
			),
			p.CopyProgram(&h.wrong),
		),
		p.Program(&h.wrong, lit...),
	).Label(programWord)
}

func (h *hunt) form(p *lab.Page) *ui.Node {
	run := func() {
		p.Replace(p.State().WithText("try", h.draft))
		showOutcome()
	}
	field := ui.TextArea("field", h.draftRows()).Field("bug-input", h.draft, func(text string) { h.draft = text }).
		Test("bug-input").Attr("wrap", "off").Attr("inputmode", "numeric").Attr("enterkeyhint", "go").
		Attr("aria-describedby", "bug-limits").AttrIf(!h.problem.IsZero(), "aria-invalid", "true").
		On("keydown", func(e browser.Event) {
			if e.Key() == "Enter" && !e.Composing() {
				e.PreventDefault()
				run()
			}
		})
	var aid *ui.Node
	if h.kit.Aid.Edit != nil {
		edit := func() {
			h.draft = h.kit.Aid.Edit(h.draft)
			p.FocusSoon("#bug-input")
		}
		aid = ui.Button("button", edit, ui.Say(h.kit.Aid.Label)).Test("bug-aid")
	}
	return ui.Div("bug-form",
		ui.El("label", "", ui.Say(say.Text{EN: "Which input breaks it?", KO: "어떤 입력에서 틀릴까요?"})).Attr("for", "bug-input"),
		ui.P("soft small", h.kit.Limits).Attr("id", "bug-limits"),
		ui.Div("bug-entry", field, aid, ui.Button("button primary", run, ui.Say(say.Text{EN: "Run both", KO: "실행"})).Test("bug-run")),
	)
}

// showOutcome brings the outcome into view, since on a phone it is below the program.
func showOutcome() {
	browser.After(0, func() { browser.Reveal(".bug-outcome > *") })
}

func (h *hunt) help(p *lab.Page) *ui.Node {
	hint := func() {
		h.hinted = true
		p.FocusSoon(".bug-hint")
	}
	showSmallest := func() {
		p.Replace(p.State().WithText("try", h.kit.Typed(h.smallest)))
		h.draft = h.kit.Typed(h.smallest)
		p.FocusSoon(".bug-outcome")
	}
	next := func() {
		choose(p, (h.index+1)%len(h.kit.Bugs))
		p.FocusSoon(`.bug-chooser [aria-pressed="true"]`)
	}
	return ui.Div("stack bug-help",
		ui.If(h.hinted && !h.broke(), ui.P("notice bug-hint", h.bug.Hint).Attr("tabindex", "-1").Test("bug-hint")),
		ui.Div("row",
			ui.If(!h.hinted && !h.broke(), ui.Button("button", hint, ui.Say(say.Text{EN: "Hint", KO: "힌트"})).Test("bug-ask-hint")),
			ui.If(h.broke(), ui.Button("button primary", next, ui.Say(say.Text{EN: "Next program", KO: "다음 프로그램"})).Test("bug-next")),
			ui.If((h.hinted || h.broke()) && h.input != h.smallest,
				ui.Button("button", showSmallest, ui.Say(say.Text{EN: "Show the smallest", KO: "가장 작은 반례 보기"})).Test("bug-smallest")),
			h.watchLink(p),
		),
	)
}

func (h *hunt) watchLink(p *lab.Page) *ui.Node {
	if !h.broke() {
		return nil
	}
	step := min(h.got.Parting(h.want), len(h.want.Values)-1)
	return p.Link("button", p.Path(), lab.AtStep(h.kit.Link(h.input), uint64(step)),
		ui.Say(say.Text{EN: "Watch the correct run", KO: "올바른 풀이 과정 보기"})).Test("bug-watch")
}
