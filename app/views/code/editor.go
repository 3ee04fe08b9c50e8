package code

import (
	"strings"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/sandbox"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

// leastReplaced is how many bytes one edit must remove, besides half of the program, to count as replacing it.
const leastReplaced = 8

func (w *Workbench) edited(text string) {
	old := w.Source()
	if text = plainSpaces.Replace(text); len(text) > sandbox.MostSourceBytes {
		w.problem = tooLong
		return
	}
	kept := shared(old, text)
	if len(text)-kept > max(kept, leastReplaced) { // a pasted program
		text = unwrap(text)
	}
	switch {
	case text == old:
	case len(old)-kept > max(kept, leastReplaced):
		w.replace(text)
	case w.guest != nil:
		w.keep(text)
	default:
		w.problem = say.Text{}
		w.shelf.edit(text)
	}
}

// replace puts in another program altogether, about which the results so far say nothing.
func (w *Workbench) replace(source string) {
	w.verdict, w.trial.done = nil, nil
	w.keep(source)
}

// keep makes a text the learner's own program, in place of the kept one and of a link's.
func (w *Workbench) keep(source string) {
	w.problem = say.Text{}
	w.shelf.replace(source)
	w.dismissGuest()
}

func (w *Workbench) dismissGuest() {
	if w.guest != nil {
		w.guest = nil
		w.host.Replace(w.host.State().Without(sourceKey))
	}
}

func (w *Workbench) openFile(e browser.Event) {
	file, ok := e.File()
	if !ok {
		return
	}
	e.PreventDefault()
	w.reading = true
	file.Read(mostFileBytes, func(data []byte, ok bool) {
		source, problem := readFile(data)
		switch {
		case !ok:
			w.problem = say.Text{EN: "That file could not be read.", KO: "파일을 읽지 못했습니다."}
		case !problem.IsZero():
			w.problem = problem
		default:
			w.replace(source)
		}
		checkNow := w.checkWaits && w.problem.IsZero()
		w.reading, w.checkWaits = false, false
		if w.host.Refresh(); checkNow {
			w.check()
			w.host.Refresh()
		}
	})
}

func (w *Workbench) drawEditor() *ui.Node {
	line, mark := w.markedLine()
	editor := ui.El("python-editor", "").Value("code-editor", w.Source()).Test("code-editor").Attr("data-own-keys", "true").
		AttrSay("data-label", say.Text{EN: "Your Python program. To leave it, press Esc and then Tab.", KO: "내 Python 프로그램. 나가려면 Esc를 누른 뒤 Tab을 누르세요."}).
		Attr("data-mark", mark).Attr("data-line", say.N(line)).
		On("change", func(e browser.Event) { w.edited(e.Value()) }).
		On("check", func(browser.Event) { w.check() })
	busy := w.task != nil
	return ui.El("section", "card code-editor", w.editorHead(), editor, w.editorNotice(),
		ui.Div("code-actions",
			ui.Button("button primary", w.check, ui.Say(say.Text{EN: "Check", KO: "채점하기"})).Disabled(busy).Test("code-check"),
			ui.Button("button", func() { w.tryOn(w.trialInput()) }, ui.Say(say.Text{EN: "Run on my input", KO: "내 입력으로 실행"})).Disabled(busy).Test("code-try"),
			ui.Span("code-hint", ui.Span("", ui.Text("Ctrl+Enter")), ui.Span("", ui.Say(say.Text{EN: "Esc, Tab to leave", KO: "나가기: Esc, Tab"}))),
		),
	).Label(say.Text{EN: "Editor", KO: "편집기"}).On("dragover", browser.Event.PreventDefault).On("drop", w.openFile)
}

func (w *Workbench) markedLine() (line int, mark string) {
	switch v := w.currentVerdict(); {
	case w.task != nil:
	case w.pane == stepsPane:
		if step := w.steps.now(); step.Event != sandbox.Raised {
			return step.Line, "current"
		}
		return w.steps.now().Line, "error"
	case w.pane == trialPane:
		if done := w.trialResult(); done != nil {
			line = done.run.Line
		}
	case v != nil:
		line = v.line()
	}
	return line, "error"
}

func (w *Workbench) editorHead() *ui.Node {
	file := ui.El("input", "visually-hidden").Attr("type", "file").Test("code-file").On("change", w.openFile)
	return ui.Div("code-bar",
		ui.El("h2", "", ui.Text("Python 3")),
		ui.Span("soft code-where", ui.Say(say.Text{EN: "runs on this device", KO: "이 기기에서 실행"})),
		ui.If(len(w.shelf.earlier) > 0 || w.shelf.program != w.shelf.starter,
			ui.Button("text-button", w.showEarlier, ui.Say(say.Text{EN: "Earlier versions", KO: "이전 코드"})).Test("code-earlier")),
		ui.El("label", "text-button code-open", file, ui.Say(say.Text{EN: "Open a file", KO: "파일 열기"})),
	)
}

func (w *Workbench) editorNotice() *ui.Node {
	notice := ui.Div("code-notice").Attr("role", "status")
	action := func(id string, words say.Text, run func()) *ui.Node {
		return ui.Button("button", run, ui.Say(words)).Test(id)
	}
	switch {
	case !w.problem.IsZero():
		notice.Add(ui.P("bad", w.problem).Test("code-problem"))
	case w.guest != nil:
		notice.Add(
			ui.P("", say.Text{EN: "This program came in a link. Read it before you run it.", KO: "링크로 받은 프로그램입니다. 읽어 본 뒤에 실행하세요."}).Test("code-guest"),
			action("code-mine", say.Text{EN: "Back to mine", KO: "내 코드로 돌아가기"}, w.dismissGuest),
		)
	case w.shelf.unsaved:
		notice.Add(ui.P("bad", say.Text{
			EN: "This browser's storage is full or blocked, so your program will be gone after a reload.",
			KO: "브라우저 저장 공간이 가득 찼거나 차단되어, 새로 고치면 코드가 사라집니다.",
		}).Test("code-unsaved"))
	case w.shelf.replaced:
		previous := w.shelf.earlier[0] // so that a double click restores it twice, rather than swapping back
		notice.Add(
			ui.P("", say.Text{EN: "This replaced the program that was here.", KO: "원래 있던 코드를 바꿨습니다."}),
			action("code-undo", say.Text{EN: "Undo", KO: "되돌리기"}, func() { w.restore(previous) }),
		)
	}
	return notice
}

func (w *Workbench) restore(source string) {
	w.verdict, w.problem = nil, say.Text{}
	w.shelf.restore(source)
	w.dismissGuest()
	w.host.Overlay().CloseDialog()
	w.host.FocusSoon(".code-editor .primary")
}

func (w *Workbench) showEarlier() {
	w.host.Overlay().OpenDialog(say.Text{EN: "Earlier versions", KO: "이전 코드"}, func() *ui.Node {
		list := ui.Div("stack", ui.P("soft", say.Text{
			EN: "The last {0} programs that were replaced stay here. Opening one keeps your current program here too.",
			KO: "다른 코드로 바뀐 프로그램을 최근 {0}개까지 보관합니다. 하나를 열면 지금 코드도 여기에 보관됩니다.",
		}.With(say.N(mostEarlier))))
		for _, source := range w.shelf.earlier {
			lines := strings.Count(strings.TrimSpace(source), "\n") + 1
			list.Add(w.earlierProgram(source, say.Text{EN: "Open these {0} {0|line|lines}", KO: "{0}줄 열기"}.With(say.N(lines))).Test("code-earlier-program"))
		}
		return list.Add(w.earlierProgram(w.shelf.starter, say.Text{EN: "Start over", KO: "처음 코드로"}).Test("code-starter"))
	})
}

func (w *Workbench) earlierProgram(source string, label say.Text) *ui.Node {
	return ui.Div("code-earlier",
		ui.El("pre", "", ui.Text(source)).Attr("tabindex", "0").Group(say.Text{EN: "Source code", KO: "소스 코드"}),
		ui.Button("button", func() { w.restore(source) }, ui.Say(label)),
	)
}
