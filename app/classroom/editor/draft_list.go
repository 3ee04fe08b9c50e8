package editor

import (
	"unicode/utf8"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/classroom/lesson"
	"github.com/digitlab/digitlab/app/classroom/stops"
	"github.com/digitlab/digitlab/app/record"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/store"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/solvers/paste"
)

// DraftList lists the drafts, the newest first.
func (e *Editor) DraftList() *ui.Node {
	list := ui.El("ul", "draft-list")
	for _, draft := range e.drafts.All() {
		title, n := stops.Title(draft.Lesson, e.shell.Lang()), say.N(draft.Number())
		open := func() { e.show(draft.Name, 0) }
		remove := func(event browser.Event) {
			if !event.Repeated() {
				e.drafts.Delete(draft.Name)
				e.shell.FocusSoon(".editor-history button")
			}
		}
		list.Add(ui.El("li", "",
			ui.Button("draft-open", open, ui.El("b", "stop-words", ui.Text(lesson.Clip(title, 80))), ui.Span("soft small", ui.Say(stops.Size(draft.Lesson, nil)))).Test("draft-"+n),
			ui.El("button", "button icon-only quiet", ui.Icon(ui.Close)).Attr("type", "button").On("click", remove).
				Tip(say.Text{EN: "Delete “{0}”", KO: "‘{0}’ 삭제"}.With(lesson.Clip(title, 40))).Test("delete-draft-"+n),
		))
	}
	if len(e.drafts.All()) == 0 {
		list = ui.P("soft", say.Text{
			EN: "Write your own questions, or copy a lesson above and change it. Drafts are kept in this browser.",
			KO: "질문을 직접 만들거나 위의 수업을 복사해 고쳐 보세요. 만든 수업은 이 브라우저에 저장됩니다.",
		})
	}
	return ui.El("section", "card padded stack drafts",
		ui.Div("drafts-head",
			ui.El("h2", "", ui.Say(say.Text{EN: "Your lessons", KO: "내 수업"})),
			ui.If(store.Drafts.CanUndo() || store.Drafts.CanRedo(), e.undoButtons(store.Drafts)),
			stops.FilePicker(say.Text{EN: "Open a file", KO: "파일 열기"}, "draft-file", false, e.openFile),
			ui.Button("button primary", func() { e.Open(lesson.Lesson{}) }, ui.Icon(ui.Plus), ui.Say(say.Text{EN: "New lesson", KO: "새 수업"})).Test("draft-new"),
		),
		e.messages(),
		list,
	).On("dragover", browser.Event.PreventDefault).On("drop", e.openFile)
}

func (e *Editor) openFile(event browser.Event) {
	file, ok := event.File()
	if !ok {
		return
	}
	event.PreventDefault()
	file.Read(paste.MaxBytes+1, func(data []byte, _ bool) {
		l, err := e.parseFile(string(data))
		switch name := say.Short(file.Name(), 60); err {
		case nil:
			e.Open(l)
		case record.ErrNewer:
			e.problem = say.Join(say.Same("{0}:").With(name), stops.Newer)
		case record.ErrTooBig:
			e.problem = say.Join(say.Same("{0}:").With(name), stops.TooBig())
		default:
			e.problem = say.Text{EN: "{0} is not a lesson that Digitlab saved, or is damaged.", KO: "{0}: Digitlab에서 저장한 수업 파일이 아니거나 손상되었습니다."}.With(name)
		}
		e.shell.Refresh()
	})
}

func (e *Editor) parseFile(content string) (lesson.Lesson, error) {
	text, err := paste.Decode(content)
	if err != nil || !utf8.ValidString(text) { // saved again in another encoding, its words would be garbled
		return lesson.Lesson{}, record.ErrDamaged
	}
	l, err := lesson.ParseDraft(text)
	if err != nil {
		return l, err
	}
	return l, stops.Check(e.shell.Site(), l)
}
