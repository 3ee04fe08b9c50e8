package problems

import (
	"encoding/base64"
	"slices"
	"strings"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/probe"
	"github.com/digitlab/digitlab/app/sandbox"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/code"
	"github.com/digitlab/digitlab/app/views/drill"
)

// solving is a problem's statement beside the editor.
type solving struct {
	*code.Workbench
	host    lab.Host
	problem *Problem
}

func openSolving(host lab.Host, p *Problem) lab.Session {
	return &solving{code.NewWorkbench(host, code.Task{
		Name: p.record(), Sample: p.Examples[0].Input, Prepare: p.prepare, Eager: p.ID != "",
		Judges: func() probe.Judges { return p.judges },
		Watch:  func(stdin string) *ui.Node { return p.watchLink(host, "text-button", strings.TrimSuffix(stdin, "\n")) },
		Next:   func() *ui.Node { return drawNext(host, slices.Index(shipped, p)+1) },
	}), host, p}
}

func (s *solving) Draw() *ui.Node {
	p, hinted := s.problem, func() { s.Hinted = s.Hinted || !s.Score().Done }
	like := say.Text{EN: "Similar problems elsewhere: {0}", KO: "다른 사이트의 비슷한 문제: {0}"}.With(p.Like)
	brief := ui.Div("problem-brief", p.drawStatement(), p.drawHints(hinted), ui.If(p.Like != "", ui.P("soft small", like)))
	head := p.drawHead(s.host, hinted)
	if lab.OwnVisit(s.host) {
		head.Add(ui.Div("row",
			p.watchLink(s.host, "button", ""),
			drill.Button("button quiet", s.saveTests, ui.Say(say.Text{EN: "Save the tests", KO: "테스트 내려받기"})).Test("problem-zip"),
			linkTo(s.host, "button quiet", link.Of("view", "write", "source", p.packed()), say.Text{EN: "Edit a copy", KO: "복사해서 고치기"}).Test("problem-edit"),
		))
	}
	return ui.Div("problems problem-solving", head, s.Workbench.Draw(brief))
}

func (s *solving) saveTests() {
	s.Begin(say.Text{EN: "Making a zip of the tests…", KO: "테스트를 zip 파일로 묶는 중…"})
	s.problem.ask(makeZip, "", sandbox.LongTime, func(r reply) {
		s.End()
		if zip, _ := base64.StdEncoding.DecodeString(r.zip); len(zip) > 0 {
			browser.Download(s.problem.fileName(s.host.Lang())+"-tests.zip", "application/zip", string(zip))
		} else {
			s.host.Overlay().Toast(r.fault)
		}
	})
}
