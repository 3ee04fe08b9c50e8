package explore

import (
	"slices"

	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/widget"
)

func (s *session) Draw() *ui.Node {
	var controls *ui.Node
	live := "polite"
	if moving := s.scene.Player; moving != nil {
		if controls = moving.Draw(); moving.Playing() {
			live = "off"
		}
	}
	head := ui.Div("explore-head", ui.H2("", s.scene.Heading).Test("explore-heading"), s.chooser())
	return ui.Div("card explore",
		ui.Div("explore-figure", head, ui.Div("explore-picture", s.scene.Picture)).Attr("data-picture", "1"),
		ui.Div("explore-foot", ui.P("explore-words", s.scene.Words).Test("explore-words")).Attr("aria-live", live),
		controls,
		ui.Div("row explore-actions", s.jobControls()).Add(s.scene.Actions...).Add(s.suggestion(), lab.Onward(s.host)),
	).Attr("data-part", s.part.Key)
}

func (s *session) jobControls() *ui.Node {
	if !s.scene.Job.Cancelled() {
		return s.scene.Job.Progress()
	}
	resume := func() {
		s.scene.Job.Continue()
		s.host.FocusSoon(".job .button")
	}
	return ui.Div("job", nil, nil, ui.Button("button", resume, ui.Say(say.Text{EN: "Continue", KO: "계속하기"})).Test("continue"))
}

// chooser is a row of the parts, or on a phone a menu. A lesson has none, since its stop is one part.
func (s *session) chooser() *ui.Node {
	if s.host.State().InLesson() {
		return nil
	}
	choices := func(class string) []*ui.Node {
		return ui.Map(s.parts, func(part Part) *ui.Node {
			open := func() { s.host.Push(s.host.State().Outside(link.Place).With("part", part.Key).Merge(part.Start)) }
			return ui.Button(class, open, ui.Say(part.Name)).Pressed(part.Key == s.part.Key).Test("part-" + part.Key)
		})
	}
	if s.host.Narrow() {
		index := slices.IndexFunc(s.parts, func(part Part) bool { return part.Key == s.part.Key })
		name := say.Text{EN: "Topic {0}/{1}", KO: "주제 {0}/{1}"}.With(say.N(index+1), say.N(len(s.parts)))
		return widget.Menu("topics", widget.MenuButton("chip", ui.Say(name), ui.Icon(ui.Down)), choices("menu-item")...).Attr("data-unsaved", "1")
	}
	return ui.Div("chips", choices("chip")...).Group(say.Text{EN: "What to explore", KO: "탐구 주제"}).Attr("data-unsaved", "1")
}

// suggestion offers the example that follows the one on show. A lesson and a frame have chosen their input.
func (s *session) suggestion() *ui.Node {
	state, examples := s.host.State(), s.part.Examples
	if state.InLesson() || s.host.Mode() == lab.Embedded {
		return nil
	}
	onShow := slices.IndexFunc(examples, func(example lab.Example) bool {
		input := example.Input()
		return state.Only(input.Names()...).Equal(input)
	})
	next := examples[(onShow+1)%len(examples)]
	pick := func() {
		if s.part.OwnInput {
			s.host.Push(s.host.State().Outside(link.Place).Merge(next.Input()))
		} else {
			s.host.Push(s.host.State().WithInput(next.Input()))
		}
	}
	return ui.Button("button", pick, ui.Say(say.Text{EN: "Try {0}", KO: "{1} 넣어 보기"}.With(next.Name.EN, next.Name.KO))).Test("try")
}

func (s *session) covered() Scene {
	reveal := func() {
		s.host.Replace(s.host.State().Outside(link.Cover))
		s.host.FocusSoon(".explore button")
	}
	return Scene{
		Heading: s.part.Name,
		Picture: ui.Div("explore-blank", ui.Span("explore-big soft", ui.Text("?")).Decorative(),
			ui.Button("button primary", reveal, ui.Say(say.Text{EN: "Show the picture", KO: "그림 보기"})).Test("explore-reveal")),
		Words: say.Text{EN: "This picture gives the answer away. Guess first.", KO: "그림을 보면 정답을 알 수 있습니다. 먼저 답을 예상해 보세요."},
	}
}
