package resultspage

import (
	"time"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/classroom/results"
	"github.com/digitlab/digitlab/app/classroom/stops"
	"github.com/digitlab/digitlab/app/record"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/store"
	"github.com/digitlab/digitlab/app/ui"
)

var deletedWords = say.Text{EN: "Deleted hand-ins", KO: "삭제한 제출"}

// keepingButtons are the ways to keep work and to get it back.
func (p *Page) keepingButtons(class string) []*ui.Node {
	backUp := func() {
		browser.Download("digitlab-backup-"+time.Now().Format(time.DateOnly)+".txt", "text/plain", results.Backup())
	}
	return []*ui.Node{
		ui.Button(class, backUp, ui.Say(say.Text{EN: "Back up everything", KO: "전체 백업"})).Test("results-backup"),
		ui.Button(class, func() { browser.Click(".results-inbox input[type=file]") }, ui.Say(say.Text{EN: "Restore a backup", KO: "백업 불러오기"})).Test("results-restore"),
		ui.If(len(p.shown.deleted) > 0, ui.Button(class, func() { p.shell.Overlay().OpenDialog(deletedWords, p.drawDeleted) }, ui.Say(deletedWords)).Test("results-deleted")),
	}
}

func (p *Page) restore(file, backup string) {
	restored, err := p.results.Restore(backup)
	if err != nil {
		p.report.faults = append(p.report.faults, fault{source: file, words: say.Join(backupFault(err), say.Text{EN: "Nothing was changed.", KO: "아무것도 바꾸지 않았습니다."})})
		return
	}
	browser.KeepStorage()
	p.report.restored = &restored
}

func backupFault(err error) say.Text {
	switch err {
	case record.ErrNewer:
		return say.Text{EN: "This backup is from a newer Digitlab.", KO: "더 새로운 버전에서 만든 백업입니다."}
	case store.ErrFull:
		return say.Text{EN: "This browser's storage is blocked, or has no room for the backup.", KO: "브라우저 저장 공간이 차단되었거나 백업을 넣기에 모자랍니다."}
	case results.ErrNotUTF8:
		return say.Text{EN: "This backup was saved again in another encoding than UTF-8. Use the file as it was downloaded.", KO: "UTF-8이 아닌 인코딩으로 다시 저장된 백업입니다. 내려받은 그대로의 파일을 쓰세요."}
	}
	return say.Text{EN: "This backup is cut short or was changed. Use the file as it was downloaded.", KO: "백업이 잘렸거나 내용이 바뀌었습니다. 내려받은 그대로의 파일을 쓰세요."}
}

func (p *Page) delete(entries ...results.Entry) {
	words := say.Text{EN: "Deleted {0} {0|hand-in|hand-ins}.", KO: "{0}건을 삭제했습니다."}.With(say.N(len(entries)))
	p.edit(words, func() { p.results.Delete(entries...) })
}

func (p *Page) drawDeleted() *ui.Node {
	list := ui.El("ul", "results-answers")
	for i, t := range p.shown.deleted {
		count := say.Text{EN: "{0} {0|hand-in|hand-ins}", KO: "{0}건"}.With(say.N(len(t.Entries())))
		putBack := func() {
			p.edit(say.Text{EN: "Put back.", KO: "되살렸습니다."}, func() { p.results.PutBack(t.Entries()...) })
			p.show(t.Group)
		}
		list.Add(ui.El("li", "", ui.Text(p.titleOf(t, nil)), ui.Span("soft small", ui.Say(count)),
			ui.Button("button", putBack, ui.Say(say.Text{EN: "Put back", KO: "되살리기"})).Test("results-put-back-"+say.N(i+1))))
	}
	purge := func() {
		p.edit(say.Text{EN: "Deleted for good.", KO: "완전히 삭제했습니다."}, p.results.Purge)
	}
	return ui.Div("stack", list, ui.Div("row", onceButton("button quiet", say.Text{EN: "Delete all these for good", KO: "모두 완전히 삭제"}, purge).Test("results-purge")))
}

func (p *Page) drawUndo() *ui.Node {
	undo := func() {
		store.Results.Undo()
		p.report = report{}
	}
	return ui.If(!p.report.edited.IsZero(), ui.Div("notice row", ui.Say(p.report.edited), onceButton("button", stops.UndoWord, undo).Test("results-undo")))
}
