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
	"github.com/digitlab/digitlab/app/views/editor"
)

// solving is a problem's statement beside the editor.
type solving struct {
	bench   *code.Workbench
	host    lab.Host
	problem *Problem
	loader  sandbox.Loader // of the Python that makes the zip
}

func openSolving(host lab.Host, p *Problem) (tool, func() *ui.Node) {
	s := &solving{host: host, problem: p, loader: sandbox.Loader{Refresh: host.Refresh}}
	s.bench = code.NewWorkbench(host, code.Task{
		Name: p.record(), Sample: p.Examples[0], Prepare: p.prepare, Eager: p.ID != "",
		Judges: func() probe.Judges { return p.judges },
		Watch:  func(stdin string) *ui.Node { return p.watchLink(host, "text-button", strings.TrimSuffix(stdin, "\n")) },
		Next:   func() *ui.Node { return drawNext(host, slices.Index(loaded.shipped, p)+1) },
	})
	return s.bench, s.draw
}

func (s *solving) draw() *ui.Node {
	p := s.problem
	like := say.Text{EN: "Similar problems elsewhere: {0}", KO: "다른 사이트의 비슷한 문제: {0}"}.With(p.Like)
	brief := ui.Div("problem-brief", p.drawStatement(), p.drawHints(), ui.If(p.Like != "", ui.P("soft small", like)))
	head := p.drawHead(s.host)
	if isOwnVisit(s.host) {
		head.Add(ui.Div("row",
			p.watchLink(s.host, "button", ""),
			ui.Button("button quiet", s.saveTests, ui.Say(say.Text{EN: "Save the tests", KO: "테스트 내려받기"})).Test("problem-zip"),
			linkTo(s.host, "button quiet", link.Of("view", "write", "source", p.pack()), say.Text{EN: "Edit a copy", KO: "복사해서 고치기"}).Test("problem-edit"),
		))
	}
	return ui.Div("problems problem-solving", head, ui.If(s.loader.Phase == sandbox.Failed, editor.DrawLoader(&s.loader)), s.bench.Draw(brief))
}

func (s *solving) saveTests() {
	p := s.problem
	s.bench.Leave() // The sandbox does one thing at a time.
	s.host.Overlay().Toast(say.Text{EN: "Making a zip of the tests…", KO: "테스트를 zip 파일로 묶는 중…"})
	s.loader.Load(sandbox.Python, func() {
		p.ask(makeZip, "", sandbox.LongTime, func(r reply) {
			if zip, _ := base64.StdEncoding.DecodeString(r.zip); len(zip) > 0 {
				browser.Download(p.fileName(s.host.Lang())+"-tests.zip", "application/zip", string(zip))
			} else {
				s.host.Overlay().Toast(r.fault)
				s.host.Refresh()
			}
		})
	})
}
