package worksheet

import (
	"slices"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/share"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/seeded"
	"github.com/digitlab/digitlab/app/widget"
)

func (s *session) save() { s.host.Replace(s.order.in(s.host.State())) }

// set saves the order with one more key, or without that key if the value is empty.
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
	seed, seedFault := s.seedField.Draw(say.Text{EN: "Set number", KO: "세트 번호"}, func(n int) { s.order.Seed = n; s.save() })
	copies, copiesFault := s.copiesField.Draw(say.Text{EN: "Students", KO: "학생 수"}, func(n int) { s.order.copies = n; s.save() })
	badOwn := slices.ContainsFunc(s.order.own, func(own ownInputs) bool { return !own.fault.IsZero() })
	printWords := say.Text{EN: "Print {0} {0|sheet|sheets}", KO: "{0}장 인쇄"}.With(say.N(s.order.copies))
	if s.stack.job.Running() {
		printWords = say.Text{EN: "Preparing {0} of {1}…", KO: "준비 중 {0} / {1}"}.With(say.N(len(s.stack.pages)), say.N(s.order.copies))
	}
	return ui.Div("card padded stack worksheet-form",
		ui.P("", say.Text{
			EN: "A different page for each student, on A4 or Letter. The same set number prints them again.",
			KO: "학생마다 다른 학습지를 A4 한 장씩 만듭니다. 세트 번호가 같으면 같은 학습지가 나옵니다.",
		}),
		s.puzzleChoice(),
		s.levelChoice(),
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

func (s *session) puzzleChoice() *ui.Node {
	row := ui.Div("segmented").Group(say.Text{EN: "Puzzles", KO: "퍼즐"})
	for _, puzzle := range s.offered {
		on := slices.Contains(s.order.puzzles, puzzle)
		toggle := func() {
			if on && len(s.order.puzzles) == 1 {
				s.host.Overlay().Toast(say.Text{EN: "A sheet needs at least one puzzle.", KO: "퍼즐을 하나 이상 골라야 합니다."})
				return
			}
			s.order.puzzles = slices.DeleteFunc(slices.Clone(s.offered), func(other *Exercises) bool {
				return slices.Contains(s.order.puzzles, other) == (other == puzzle)
			})
			s.save()
		}
		row.Add(ui.Button("button", toggle, ui.If(on, ui.Icon(ui.Check)), ui.Say(puzzle.Name)).Pressed(on).Test("puzzle-" + puzzle.Key()))
	}
	return row
}

func (s *session) levelChoice() *ui.Node {
	choose := func(level int) {
		s.order.Level = level
		s.save()
	}
	return seeded.LevelChoice(s.order.Level, choose, nil)
}
