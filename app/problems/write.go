package problems

import (
	"strings"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/listing"
	"github.com/digitlab/digitlab/app/sandbox"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/share"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/editor"
)

// writing is the page on which a teacher writes a problem. Only a text that has passed the check can be sent from it.
type writing struct {
	lab.Component
	host   lab.Host
	editor *editor.Pane

	text     string   // what the fields below are about
	problem  *Problem // nil if the text cannot be read
	result   reply
	checking bool
}

func openWriting(host lab.Host) lab.Session {
	template := func(listing.Language) string { return python["python/template_"+string(host.Lang())+".py"] }
	options := editor.Options{Name: "my-problem", Language: listing.Python, Starter: template, Linked: true}
	return &writing{host: host, editor: editor.New(host, options)}
}

func (w *writing) Sync(*link.Reader) {
	Shipped()
	w.editor.Sync()
	if text := w.editor.Text(); text != w.text {
		w.Leave()
		w.text, w.result = text, reply{}
		w.problem, w.result.fault = Parse(text)
	}
}

func (w *writing) Leave() {
	if w.checking {
		w.checking = false
		sandbox.Stop()
	}
}

func (w *writing) check() {
	if w.Sync(nil); w.problem == nil || w.checking {
		return
	}
	w.checking, w.result = true, reply{}
	w.problem.ask(checkTests, "", sandbox.ShortTime, func(r reply) {
		w.checking, w.result = false, r
		w.host.FocusSoon(".problem-outcome")
		w.host.Refresh()
	})
}

func (w *writing) Draw() *ui.Node {
	if waiting := drawWaiting(); waiting != nil {
		return waiting
	}
	check := func() { w.editor.WhenRead(w.check) }
	actions := ui.Div("card-foot code-actions",
		ui.Button("button primary", check, ui.Say(say.Text{EN: "Check the problem", KO: "문제 검사하기"})).Disabled(w.checking || w.problem == nil).Test("problem-check"),
		ui.If(w.checking, editor.StopButton("button", w.Leave)),
	)
	preview := ui.Div("code-body problem-brief").Attr("tabindex", "0").Group(say.Text{EN: "What students see", KO: "학생에게 보이는 문제"})
	if p := w.problem; p != nil {
		preview.Add(ui.H2("", p.Title), p.drawStatement(), p.drawHints(func() {}))
	}
	advice := say.Text{EN: "Change the words, the tests and the solution. Then check it, and send it.", KO: "문제 설명, 테스트, 풀이를 고쳐 쓴 다음 검사하고 보내세요."}
	return ui.Div("problems",
		drawHead(writeWords, ui.P("soft", advice)),
		ui.Div("workbench problem-writing", w.editor.Draw(editor.Parts{Run: check, Foot: actions}), ui.Div("card code-results", preview, w.drawOutcome())),
	)
}

func (w *writing) drawOutcome() *ui.Node {
	box := ui.Div("problem-outcome").Attr("tabindex", "-1")
	switch {
	case w.checking:
		return box.Add(editor.Running(say.Text{EN: "Running the solution on every test, twice…", KO: "모든 테스트에서 풀이를 두 번씩 실행하는 중…"}, 0, 0))
	case w.result.tests == nil:
		return ui.If(!w.result.fault.IsZero(), box.Add(ui.Error(w.result.fault)))
	}
	p := w.problem
	url := w.host.Href(Path, p.state())
	save := func() { browser.Download(p.fileName(w.host.Lang())+".py", "text/x-python", p.File) }
	return box.Add(
		ui.P("", say.Text{
			EN: "<good>Ready to send,</> with {0} {0|test|tests}. For a lesson, open it and choose Add to lesson in the menu.",
			KO: "<good>검사를 통과했습니다.</> 테스트는 {0}개입니다. 수업에 넣으려면 문제를 연 뒤 메뉴에서 ‘수업에 추가’를 고르세요.",
		}.With(say.N(len(w.result.tests)))).Test("problem-ready"),
		ui.Div("row",
			linkTo(w.host, "button primary", p.state(), say.Text{EN: "Open it", KO: "문제 열기"}).Test("problem-open"),
			ui.Button("button", func() { share.CopyLink(w.host, url) }, ui.Say(say.Text{EN: "Copy the link", KO: "링크 복사"})).Test("problem-link"),
			ui.Button("button", save, ui.Say(say.Text{EN: "Save as a file", KO: "파일로 저장"})).Test("problem-save"),
		),
	)
}

// fileName has no ending. The browser replaces whatever a file's name may not hold.
func (p *Problem) fileName(lang say.Lang) string {
	if p.ID != "" {
		return p.ID
	}
	return strings.ReplaceAll(say.Short(p.Title.In(lang), 60), " ", "-")
}
