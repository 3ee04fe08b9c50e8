package judge

import (
	"strings"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/widget"
)

// longestShown holds the answers to every n that the judge allows, or one exact count of any code.
const longestShown = 24 << 10

func (s *session) outputColumn() *ui.Node {
	r := s.report
	output, incomplete := r.output.String(), !r.done || len(r.rows) == 0
	copyAll := func() {
		s.host.Overlay().Copy(output, say.Text{EN: "Output copied.", KO: "출력을 복사했습니다."})
	}
	download := func() { browser.Download(s.puzzle.Key()+".out", "text/plain", output) }
	tools := []*ui.Node{
		ui.Button("text-button", copyAll, ui.Say(widget.CopyWord)).Disabled(incomplete).Test("judge-copy"),
		ui.Button("text-button", download, ui.Say(say.Text{EN: "Download", KO: "내려받기"})).Disabled(incomplete).Test("judge-download"),
	}
	shown := output
	if len(output) > longestShown {
		shown = output[:strings.LastIndexByte(output[:longestShown], '\n')+1]
	}
	return column(say.Text{EN: "Expected output", KO: "정답 출력"}, tools,
		ui.El("pre", "judge-output", ui.Text(shown)).Attr("tabindex", "0").Group(widget.OutputWord).Test("judge-output"),
		ui.If(len(shown) < len(output), ui.P("judge-note", say.Text{
			EN: "Only the start is shown. Copy and Download give all of it.", KO: "앞부분만 보입니다. 복사하거나 내려받으면 전체가 나옵니다.",
		})),
		s.judgeChoice(),
	)
}

func (s *session) judgeChoice() *ui.Node {
	sites := s.rules.Judges
	if len(sites) == 0 {
		return nil
	}
	chips := ui.Div("chips").Group(say.Text{EN: "Judge", KO: "채점 사이트"})
	var rule say.Text
	for i, site := range sites {
		choose := func() { s.host.Replace(s.host.State().WithChoice("judge", site.Key, i == 0)) }
		chosen := site.Key == s.report.judge
		if chosen {
			rule = site.Rule
		}
		chips.Add(ui.Button("chip", choose, ui.Say(site.Name)).Pressed(chosen).Test("judge-" + site.Key))
	}
	return ui.Div("judge-choice", chips, ui.P("judge-note", rule))
}
