package editor

import (
	"unicode/utf8"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/classroom/drafts"
	"github.com/digitlab/digitlab/app/classroom/lesson"
	"github.com/digitlab/digitlab/app/classroom/stops"
	"github.com/digitlab/digitlab/app/record"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/store"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/drill"
	"github.com/digitlab/digitlab/solvers/paste"
)

// DraftList lists the drafts, the newest first.
func (e *Editor) DraftList() *ui.Node {
	list := ui.El("ul", "draft-list", ui.Map(e.drafts.All(), e.draftItem)...)
	if len(e.drafts.All()) == 0 {
		list = ui.P("soft", say.Text{
			EN: "Write your own questions, or copy a lesson above and change it. Drafts are kept in this browser.",
			KO: "질문을 직접 만들거나 위의 수업을 복사해 고쳐 보세요. 만든 수업은 이 브라우저에 저장됩니다.",
		})
	}
	return ui.El("section", "card padded stack drafts",
		ui.Div("drafts-head",
			ui.H2("", say.Text{EN: "Your lessons", KO: "내 수업"}),
			ui.If(store.Drafts.CanUndo() || store.Drafts.CanRedo(), e.undoButtons(store.Drafts)),
			ui.FilePicker("button", stops.OpenFileWords, "draft-file", false),
			ui.Button("button primary", func() { e.open(lesson.Lesson{}) }, ui.Icon(ui.Plus), ui.Say(say.Text{EN: "New lesson", KO: "새 수업"})).Test("draft-new"),
		),
		e.messages(),
		list,
	).OnFile(e.openFile)
}

func (e *Editor) draftItem(draft drafts.Draft) *ui.Node {
	title, n := stops.Title(draft.Lesson, e.shell.Lang()), say.N(draft.Number())
	remove := func() {
		e.drafts.Delete(draft.Name)
		e.shell.FocusSoon(".editor-history button")
	}
	return ui.El("li", "",
		ui.Button("draft-open", func() { e.show(draft.Name, 0) },
			ui.El("b", "stop-words", ui.Text(lesson.Clip(title, 80))), ui.Span("soft small", ui.Say(stops.Size(len(draft.Stops), nil)))).Test("draft-"+n),
		drill.Button("button icon-only quiet", remove, ui.Icon(ui.Close)).
			Tip(say.Text{EN: "Delete “{0}”", KO: "‘{0}’ 삭제"}.With(lesson.Clip(title, 40))).Test("delete-draft-"+n),
	)
}

func (e *Editor) openFile(file browser.File) {
	file.Read(paste.MaxBytes+1, func(data []byte, _ bool) {
		text, _ := paste.Decode(string(data)) // What is no text is no lesson either.
		l, err := lesson.ParseDraft(text)
		switch name := say.Short(file.Name(), 60); {
		case err == record.ErrNewer:
			e.problem = say.Join(say.Same("{0}:").With(name), stops.Newer)
		case err == record.ErrTooBig:
			e.problem = say.Join(say.Same("{0}:").With(name), stops.TooBig)
		case err != nil || stops.Of(e.shell, l).Check() != nil || !utf8.ValidString(text): // In another encoding, its words would be garbled.
			e.problem = say.Text{EN: "{0} is not a lesson that Digitlab saved, or is damaged.", KO: "{0}: Digitlab에서 저장한 수업 파일이 아니거나 손상되었습니다."}.With(name)
		default:
			e.open(l)
		}
		e.shell.Refresh()
	})
}
