package explore

import (
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/widget"
)

// Draw puts the controls under the picture on a phone, so that the picture comes first there.
func (s *session) Draw() *ui.Node {
	narrow, live := s.host.Narrow(), "polite"
	var controls *ui.Node
	if moving := s.context.player; moving != nil {
		if controls = moving.Draw(); moving.Playing() {
			live = "off"
		}
	}
	actions := ui.Div("row explore-actions", s.context.jobControls()).Add(s.scene.Actions...).Add(s.suggestion())
	head := ui.Div("explore-head", ui.El("h2", "", ui.Say(s.scene.Heading)).Test("explore-heading"), s.chooser())
	words := ui.Div("explore-words", ui.P("", s.scene.Words).Test("explore-words")).Attr("aria-live", live)
	return ui.Div("card explore",
		ui.Div("explore-figure", head, ui.Div("explore-picture", s.scene.Picture)).Attr("data-picture", "1"),
		ui.Div("explore-foot", words, ui.If(!narrow, actions), ui.If(!narrow, lab.Onward(s.host))),
		controls,
		ui.If(narrow, ui.Div("explore-end", actions, lab.Onward(s.host))),
	).Attr("data-part", s.part.Key)
}

// chooser is a row of the parts, or on a phone a menu. A lesson has none, since its stop is one part.
func (s *session) chooser() *ui.Node {
	if s.host.State().InLesson() {
		return nil
	}
	class, place := "chip", 0
	if s.host.Narrow() {
		class = "menu-item"
	}
	var choices []*ui.Node
	for i, part := range s.parts {
		if part.Key == s.part.Key {
			place = i + 1
		}
		open := func() { s.host.Push(s.host.State().Outside(link.Place).With("part", part.Key).Merge(part.Start)) }
		choices = append(choices, ui.Button(class, open, ui.Say(part.Name)).Pressed(part.Key == s.part.Key).Test("part-"+part.Key))
	}
	if s.host.Narrow() {
		name := say.Text{EN: "Topic {0}/{1}", KO: "주제 {0}/{1}"}.With(say.N(place), say.N(len(s.parts)))
		return widget.Menu("topics", widget.MenuButton("chip", ui.Say(name), ui.Icon(ui.Down)), choices...).Attr("data-unsaved", "1")
	}
	return ui.Div("chips", choices...).Group(say.Text{EN: "What to explore", KO: "탐구 주제"}).Attr("data-unsaved", "1")
}

// suggestion offers the example that follows the one on show. A lesson and a frame have chosen their input.
func (s *session) suggestion() *ui.Node {
	state, examples := s.host.State(), s.part.Examples
	if s.host.State().InLesson() || s.host.Mode() == lab.Embedded {
		return nil
	}
	next := examples[0]
	for i, example := range examples[:len(examples)-1] {
		if input := example.Input(); state.Only(input.Names()...).Equal(input) {
			next = examples[i+1]
		}
	}
	pick := func() {
		if s.part.OwnInput {
			s.host.Push(s.host.State().Outside(link.Place).Merge(next.Input()))
		} else {
			s.host.Push(s.host.State().WithInput(next.Input()))
		}
	}
	return ui.Button("button", pick, ui.Say(say.Text{EN: "Try {0}", KO: "{1} 넣어 보기"}.With(next.Name.EN, next.Name.KO))).Test("try")
}

func covered(p lab.Host, part Part) Scene {
	reveal := func() {
		p.Replace(p.State().Outside(link.Cover))
		p.FocusSoon(".explore button")
	}
	return Scene{
		Heading: part.Name,
		Picture: ui.Div("explore-blank", ui.Span("explore-big soft", ui.Text("?")).Decorative(),
			ui.Button("button primary", reveal, ui.Say(say.Text{EN: "Show the picture", KO: "그림 보기"})).Test("explore-reveal")),
		Words: say.Text{EN: "This picture gives the answer away. Guess first.", KO: "그림을 보면 정답을 알 수 있습니다. 먼저 답을 예상해 보세요."},
	}
}
