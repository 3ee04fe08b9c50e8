package judge

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/explain"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/widget"
	"github.com/digitlab/digitlab/solvers/paste"
)

// source is what the view knows of its text beyond the link's text=.
type source struct {
	unlinked  string   // a text too long for a link
	heavy     bool     // the text is too heavy for a field
	editLong  bool     // the reader wants it in the field, however slow that is
	fileError say.Text // why the last file was not taken
}

const (
	longestLinked = 16 << 10
	previewBytes  = 2 << 10 // of a text too heavy for a field
)

func (s *session) text() string {
	if state := s.host.State(); state.Has("text") {
		return state.Get("text")
	}
	if s.unlinked != "" {
		return s.unlinked
	}
	return s.puzzle.About().Statement.SampleInput + "\n"
}

func (s *session) setText(text string) {
	s.fileError, s.unlinked = say.Text{}, ""
	if len(text) <= longestLinked {
		s.editLong = false
		s.host.Replace(s.host.State().WithText("text", text))
		return
	}
	s.unlinked = text
	s.host.Replace(s.host.State().Without("text"))
}

func (s *session) previewing() bool { return s.heavy && !s.editLong }

func allowDrop(e browser.Event) { e.PreventDefault() }

func (s *session) openFile(e browser.Event) {
	file, ok := e.File()
	if !ok {
		return
	}
	e.PreventDefault()
	file.Read(paste.MaxBytes+1, func(data []byte, ok bool) {
		defer s.host.Refresh()
		text, err := paste.Decode(string(data))
		switch {
		case !ok:
			s.fileError = say.Text{EN: "The browser could not read that file. Is it a folder?", KO: "브라우저가 파일을 읽지 못했습니다. 폴더가 아닌지 확인하세요."}
		case err != nil:
			s.fileError = explain.Error(err)
		case s.Mounted():
			s.editLong = false
			s.setText(text)
		}
	})
}

func (s *session) pasted(e browser.Event) {
	if text := e.Pasted(); widget.TooHeavyForAField(text) || s.previewing() {
		e.PreventDefault()
		s.editLong = false
		s.setText(text)
	}
}

func (s *session) inputColumn(text string) *ui.Node {
	openWords := say.Text{EN: "Open a file", KO: "파일 열기"}
	empty := func() {
		s.setText("")
		s.host.FocusSoon("#judge-input")
	}
	tools := []*ui.Node{
		ui.Button("text-button", func() { browser.Click("#judge-file") }, ui.Say(openWords)).Test("judge-open"),
		ui.Button("text-button", empty, ui.Say(say.Text{EN: "Clear", KO: "지우기"})).Test("judge-clear"),
		ui.El("input", "").Attr("type", "file").Attr("id", "judge-file").Attr("hidden", "true").On("change", s.openFile).Test("judge-file"),
	}
	shown := &field{Lang: s.host.Lang(), Text: text, Preview: s.previewing()}
	if shown.Preview {
		shown.Text = strings.ToValidUTF8(text[:previewBytes], "") + "…"
	}
	return column(widget.InputWord, tools, ui.Div("judge-field", ui.Component(shown)).On("paste", s.pasted).On("input", s.edited), s.sizeNote(text))
}

func (s *session) edited(e browser.Event) { s.setText(e.Value()) }

func (s *session) sizeNote(text string) *ui.Node {
	size := say.Grouped(len(text) >> 10)
	switch {
	case s.previewing():
		return ui.Div("judge-note",
			ui.Say(say.Text{EN: "Only the start is shown, but all {0} KiB are read. ", KO: "{0} KiB 가운데 앞부분만 보이지만 전체를 읽습니다. "}.With(size)),
			ui.Button("text-button", func() { s.editLong = true }, ui.Say(say.Text{EN: "Edit it anyway", KO: "느려도 전체 편집하기"})).Test("judge-edit"),
		)
	case len(text) > longestLinked:
		return ui.P("judge-note", say.Text{EN: "A text this long is left out of the link.", KO: "이렇게 긴 입력은 링크에 담기지 않습니다."})
	}
	return nil
}

// field is a component so that progress and scrolling do not copy its text again. Its events are
// handled by the element around it.
type field struct {
	app.Compo
	renderer ui.Renderer

	Lang    say.Lang
	Text    string
	Preview bool
}

func (f *field) Render() app.UI { return f.renderer.Render(f.Draw(), f.Lang) }

func (f *field) Draw() *ui.Node {
	return ui.TextArea("field", 8).Value("judge-input", f.Text).AttrIf(f.Preview, "readonly", "true").
		Attr("wrap", "off").Label(say.Text{EN: "A judge's input", KO: "채점 입력"}).Test("judge-input").
		AttrSay("placeholder", say.Text{EN: "Paste an input here, or drop a file", KO: "입력을 붙여 넣거나 파일을 끌어다 놓으세요"})
}
