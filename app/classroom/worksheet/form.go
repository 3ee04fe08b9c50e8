package worksheet

import (
	"slices"
	"strings"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/share"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/seeded"
	"github.com/digitlab/digitlab/app/widget"
)

// set writes the order into the link, with one key changed. An empty value removes that key.
func (s *session) set(key, value string) { s.host.Replace(s.order.in(s.host.State()).With(key, value)) }

// option draws a switch that is on unless its key is 0.
func (s *session) option(key string, on bool, name say.Text) *ui.Node {
	toggled := ""
	if on {
		toggled = "0"
	}
	return widget.Switch(name, on, func() { s.set(key, toggled) }).Test("with-" + key)
}

func (s *session) olderVersion() *ui.Node {
	return ui.Div("notice stack",
		ui.P("", say.Text{
			EN: "This link prints version {0}. The newest starts easier, and asks for a reason.",
			KO: "이 링크는 버전 {0} 학습지입니다. 최신 버전은 더 쉽게 시작하고 서술형 문제가 있습니다.",
		}.With(say.N(s.order.Version))),
		ui.Button("button", func() { s.host.Push(s.order.in(s.host.State()).With("ver", say.N(newestVersion))) },
			ui.Say(say.Text{EN: "Use the newest version", KO: "최신 버전으로 바꾸기"})).Test("newest-version"),
	)
}

func (s *session) form() *ui.Node {
	seed, seedFault := s.seedField.Draw(say.Text{EN: "Set number", KO: "세트 번호"}, func(n int) { s.set("seed", say.N(n)) })
	copies, copiesFault := s.copiesField.Draw(say.Text{EN: "Students", KO: "학생 수"}, func(n int) { s.set("copies", say.N(n)) })
	badOwn := slices.ContainsFunc(s.order.puzzles, func(puzzle chosen) bool { return !puzzle.fault.IsZero() })
	printWords := say.Text{EN: "Print {0} {0|sheet|sheets}", KO: "{0}장 인쇄"}.With(say.N(s.order.copies))
	if s.stack.job.Running() {
		printWords = say.Text{EN: "Preparing {0} of {1}…", KO: "준비 중 {0} / {1}"}.With(say.N(len(s.stack.pages)), say.N(s.order.copies))
	}
	return ui.Div("card padded stack worksheet-form",
		ui.P("", say.Text{
			EN: "A different page for each student, on A4 or Letter. The same set number prints them again.",
			KO: "학생마다 다른 학습지를 A4 한 장씩 만듭니다. 세트 번호가 같으면 같은 학습지가 나옵니다.",
		}),
		ui.Div("segmented", ui.Map(s.offered, s.puzzleToggle)...).Group(say.Text{EN: "Puzzles", KO: "퍼즐"}),
		seeded.LevelChoice(s.order.Level, func(level int) { s.set("level", say.N(level)) }, nil),
		ui.Div("row", copies, seed), copiesFault, seedFault,
		s.ownFields(),
		ui.Div("worksheet-options",
			s.option("qr", s.order.withCodes, say.Text{EN: "QR codes, which lead to the solutions", KO: "풀이로 연결되는 QR 코드 넣기"}),
			s.option("key", s.withKey, say.Text{EN: "Answer key at the end", KO: "끝에 정답지 붙이기"}),
		),
		ui.Button("button primary", browser.Print, ui.Say(printWords)).
			Disabled(s.stack.job.Running() || seedFault != nil || copiesFault != nil || badOwn).Test("print"),
		ui.If(s.order.Version < newestVersion, s.olderVersion()),
		ui.If(s.order.withCodes, share.LoopbackWarning(s.host.Href("", link.State{}))),
	)
}

func (s *session) puzzleToggle(puzzle *Exercises) *ui.Node {
	on := slices.Contains(s.order.keys(), puzzle.Key())
	toggle := func() {
		var keys []string
		for _, other := range s.offered {
			if slices.Contains(s.order.keys(), other.Key()) != (other == puzzle) {
				keys = append(keys, other.Key())
			}
		}
		if keys == nil {
			s.host.Overlay().Toast(say.Text{EN: "A sheet needs at least one puzzle.", KO: "퍼즐을 하나 이상 골라야 합니다."})
		} else {
			s.set("puzzles", strings.Join(keys, "."))
		}
	}
	return ui.Button("button", toggle, ui.If(on, ui.Icon(ui.Check)), ui.Say(puzzle.Name)).Pressed(on).Test("puzzle-" + puzzle.Key())
}

// ownFields draws a field for each chosen puzzle.
func (s *session) ownFields() *ui.Node {
	fields := ui.El("fieldset", "own-inputs", ui.El("legend", "", ui.Say(say.Text{EN: "Your own inputs (optional)", KO: "직접 낼 문제 (선택)"})))
	for _, puzzle := range s.order.puzzles {
		key, bad := puzzle.ownKey(), !puzzle.fault.IsZero()
		field := ui.Input("field").Field(key, s.host.State().Get(key), func(typed string) { s.set(key, typed) }).Test(key).
			Attr("placeholder", puzzle.Default.Get(puzzle.InputKeys[0])+" …").
			AttrIf(bad, "aria-invalid", "true").AttrIf(bad, "aria-describedby", key+"-fault")
		fields.Add(
			ui.El("label", "", ui.Span("", ui.Say(puzzle.Name)), field),
			ui.If(bad, ui.P("error", puzzle.fault).Attr("id", key+"-fault").Attr("role", "alert").Test(key+"-fault")),
		)
	}
	return fields.Add(ui.P("soft small", say.Text{
		EN: "With spaces between. Students get them in turn, and random ones fill the rest of each page.",
		KO: "공백으로 구분합니다. 학생들에게 차례로 나눠 주고, 남는 자리는 무작위 문제로 채웁니다.",
	}))
}
