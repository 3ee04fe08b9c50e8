package bugs

import (
	"cmp"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/listing"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/widget"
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
		Offers: lab.Implements[Puzzle],
		Open: func(host lab.Host, puzzle lab.Puzzle) lab.Session {
			return &session{host: host, kit: puzzle.(Puzzle).Bugs(), broken: map[string]bool{}}
		},
		Detail: func(_ lab.Puzzle, state link.State) say.Text {
			return say.Text{EN: "program {0}", KO: "프로그램 {0}"}.With(cmp.Or(state.Get("bug"), "1"))
		},
	}
}

type session struct {
	lab.Component
	host     lab.Host
	kit      *Kit
	exercise *exercise
	broken   map[string]bool // by a bug's ID
}

func (s *session) Draw() *ui.Node {
	p, e := s.host, s.exercise
	return ui.Div("bugs",
		s.chooser(),
		e.program(p),
		ui.El("section", "card padded stack bug-bench", e.form(p), e.outcome(), e.help(p)).
			Label(say.Text{EN: "Your test", KO: "내 테스트"}),
	)
}

func (s *session) Sync(settings *link.Reader) {
	if index := settings.Number("bug", 1, 1, len(s.kit.Bugs)) - 1; s.exercise == nil || index != s.exercise.index {
		s.exercise = newExercise(s.kit, index)
	}
	if s.exercise.try(s.host.State().Get("try"), s.host.State().Has("try")); s.exercise.broke() {
		s.broken[s.exercise.bug.ID] = true
	}
}

func choose(p lab.Host, index int) { p.Push(p.State().With("bug", say.N(index+1)).Without("try")) }

func (s *session) chooser() *ui.Node {
	row := ui.Div("chips bug-chooser", ui.Span("soft small", ui.Say(programWord)).Decorative()).Group(programWord)
	for i, bug := range s.kit.Bugs {
		broken := s.broken[bug.ID]
		row.Add(ui.Button("chip", func() { choose(s.host, i) },
			ui.Text(say.N(i+1)),
			ui.If(broken, ui.Icon(ui.Check)),
			ui.If(broken, ui.Spoken(say.Text{EN: "counterexample found", KO: "반례 찾음"})),
		).Pressed(i == s.exercise.index).Test("bug-" + say.N(i+1)))
	}
	return row
}

var programWord = say.Text{EN: "Program", KO: "프로그램"}

func (e *exercise) program(p lab.Host) *ui.Node {
	var lit []string
	if e.broke() {
		lit = []string{listing.Bug}
	}
	return ui.El("section", "card bug-program",
		ui.Div("code-head",
			ui.Div("row",
				ui.Span("bug-verdict", ui.Spoken(say.Text{EN: "The judge says: ", KO: "채점 결과: "}),
					ui.Span("", ui.Say(Verdict(e.verdict))).Test("bug-verdict")),
				ui.Span("soft small", ui.Text(e.bug.Language.Name())),
			),
			p.Overlay().CopyProgram(&e.wrong),
		),
		widget.Program(p.Lang(), &e.wrong, lit...),
	).Label(programWord)
}

func (e *exercise) form(p lab.Host) *ui.Node {
	run := func() {
		p.Replace(p.State().WithText("try", e.draft))
		showOutcome()
	}
	field := ui.TextArea("field", e.draftRows()).Field("bug-input", e.draft, func(text string) { e.draft = text }).
		Test("bug-input").Attr("wrap", "off").Attr("inputmode", "numeric").Attr("enterkeyhint", "go").
		Attr("aria-describedby", "bug-limits").AttrIf(!e.problem.IsZero(), "aria-invalid", "true").
		On("keydown", func(e browser.Event) {
			if e.Key() == "Enter" && !e.Composing() {
				e.PreventDefault()
				run()
			}
		})
	var aid *ui.Node
	if e.kit.Aid.Edit != nil {
		edit := func() {
			e.draft = e.kit.Aid.Edit(e.draft)
			p.FocusSoon("#bug-input")
		}
		aid = ui.Button("button", edit, ui.Say(e.kit.Aid.Label)).Test("bug-aid")
	}
	return ui.Div("bug-form",
		ui.El("label", "", ui.Say(say.Text{EN: "Which input breaks it?", KO: "어떤 입력에서 틀릴까요?"})).Attr("for", "bug-input"),
		ui.P("soft small", e.kit.Limits).Attr("id", "bug-limits"),
		ui.Div("bug-entry", field, aid, ui.Button("button primary", run, ui.Say(say.Text{EN: "Run both", KO: "실행"})).Test("bug-run")),
	)
}

// showOutcome brings the outcome into view, since on a phone it is below the program.
func showOutcome() {
	browser.After(0, func() { browser.Reveal(".bug-outcome > *") })
}

func (e *exercise) help(p lab.Host) *ui.Node {
	hint := func() {
		e.hinted = true
		p.FocusSoon(".bug-hint")
	}
	showSmallest := func() {
		p.Replace(p.State().WithText("try", e.kit.Typed(e.smallest)))
		e.draft = e.kit.Typed(e.smallest)
		p.FocusSoon(".bug-outcome")
	}
	next := func() {
		choose(p, (e.index+1)%len(e.kit.Bugs))
		p.FocusSoon(`.bug-chooser [aria-pressed="true"]`)
	}
	return ui.Div("stack bug-help",
		ui.If(e.hinted && !e.broke(), ui.P("notice bug-hint", e.bug.Hint).Attr("tabindex", "-1").Test("bug-hint")),
		ui.Div("row",
			ui.If(!e.hinted && !e.broke(), ui.Button("button", hint, ui.Say(say.Text{EN: "Hint", KO: "힌트"})).Test("bug-ask-hint")),
			ui.If(e.broke(), ui.Button("button primary", next, ui.Say(say.Text{EN: "Next program", KO: "다음 프로그램"})).Test("bug-next")),
			ui.If((e.hinted || e.broke()) && e.input != e.smallest,
				ui.Button("button", showSmallest, ui.Say(say.Text{EN: "Show the smallest", KO: "가장 작은 반례 보기"})).Test("bug-smallest")),
			e.watchLink(p),
		),
	)
}

func (e *exercise) watchLink(p lab.Host) *ui.Node {
	if !e.broke() {
		return nil
	}
	step := min(e.got.Parting(e.want), len(e.want.Values)-1)
	return lab.Link(p, "button", p.Path(), e.kit.Link(e.input).AtStep(uint64(step)),
		ui.Say(say.Text{EN: "Watch the correct run", KO: "올바른 풀이 과정 보기"})).Test("bug-watch")
}
