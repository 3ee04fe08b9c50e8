package judge

import (
	"strings"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/editor"
	"github.com/digitlab/digitlab/app/widget"
)

// previewBytes is how much is shown of a text too heavy for a field.
const previewBytes = 2 << 10

func (s *session) previewing() bool { return s.heavy && !s.editLong }

func (s *session) inputColumn(text string) *ui.Node {
	empty := func() {
		s.replaceText("")
		s.host.FocusSoon("#judge-input")
	}
	kept, _ := s.earlier.Get()
	tools := []*ui.Node{
		s.undoButton(),
		ui.If(kept.Earlier != nil, editor.EarlierButton(s.host, kept.Earlier, s.sample(), s.restore)),
		editor.FileButton("judge-file").Test("judge-open"),
		ui.Button("text-button", empty, ui.Say(say.Text{EN: "Clear", KO: "지우기"})).Test("judge-clear"),
	}
	shown := field{text, s.previewing()}
	if shown.preview {
		shown.text = strings.ToValidUTF8(text[:min(len(text), previewBytes)], "") + "…"
	}
	edited := func(e browser.Event) { s.edited(e.Value()) }
	return column(widget.InputWord, tools, ui.Div("", ui.Memo(shown, shown.draw)).On("paste", s.pasted).On("input", edited), s.sizeNote(text))
}

func (s *session) sizeNote(text string) *ui.Node {
	note := ui.Div("judge-note")
	switch {
	case len(text) <= longestLinked:
	case s.huge != "" && s.hugeSaved:
		note.Add(ui.P("", say.Text{
			EN: "This text is too long for a link and for Earlier versions. It is kept until this tab is closed.",
			KO: "이 입력은 너무 길어서 링크와 이전 버전에 담기지 않습니다. 이 탭을 닫을 때까지만 보관됩니다.",
		}))
	case s.huge != "":
		note.Add(ui.P("", say.Text{EN: "This text is in no link, and could not be saved. A reload loses it.", KO: "이 입력은 링크에 담기지 않고 저장하지도 못했습니다. 새로 고치면 사라집니다."}))
	default:
		note.Add(ui.P("", say.Text{EN: "This text is too long for a link. It is saved in this browser.", KO: "이 입력은 길어서 링크에 담기지 않고, 이 브라우저에 저장됩니다."}))
	}
	if s.previewing() {
		note.Add(
			ui.Say(say.Text{EN: "Only the start is shown, but all {0} KiB are read. ", KO: "{0} KiB 가운데 앞부분만 보이지만 전체를 읽습니다. "}.With(say.Grouped(len(text)>>10))),
			ui.Button("text-button", func() { s.editLong = true }, ui.Say(say.Text{EN: "Edit it anyway", KO: "느려도 전체 편집하기"})).Test("judge-edit"),
		)
	}
	return note
}

// field is the text on show. Its edits are handled by the element around it.
type field struct {
	text    string
	preview bool
}

func (f field) draw() *ui.Node {
	var numbers strings.Builder
	if !widget.TooHeavyForAField(f.text) {
		for line := range strings.Count(f.text, "\n") + 1 {
			numbers.WriteString(say.N(line+1) + "\n")
		}
	}
	return ui.Div("judge-field",
		ui.El("pre", "judge-lines", ui.Text(numbers.String())).Decorative(),
		ui.TextArea("field", 8).Value("judge-input", f.text).AttrIf(f.preview, "readonly", "true").
			Attr("wrap", "off").Label(say.Text{EN: "A judge's input", KO: "채점 입력"}).Test("judge-input").
			AttrSay("placeholder", say.Text{EN: "Paste an input here, or drop a file", KO: "입력을 붙여 넣거나 파일을 끌어다 놓으세요"}).
			On("scroll", func(e browser.Event) { e.ScrollAlong(".judge-lines") }),
	)
}
