package resultspage

import (
	"time"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/classroom/results"
	"github.com/digitlab/digitlab/app/record"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/store"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/drill"
)

// keepingButtons are the ways to keep work and to get it back.
func (t *table) keepingButtons(class string) []*ui.Node {
	backUp := func() {
		browser.Download("digitlab-backup-"+time.Now().Format(time.DateOnly)+".txt", "text/plain", results.Backup())
	}
	deleted := say.Text{EN: "Deleted hand-ins", KO: "삭제한 제출"}
	return []*ui.Node{
		ui.Button(class, backUp, ui.Say(say.Text{EN: "Back up everything", KO: "전체 백업"})).Test("results-backup"),
		ui.Button(class, func() { browser.Click(".results-inbox input[type=file]") }, ui.Say(say.Text{EN: "Restore a backup", KO: "백업 불러오기"})).Test("results-restore"),
		ui.If(len(t.deleted) > 0, ui.Button(class, func() { t.shell.Overlay().OpenDialog(deleted, t.drawDeleted) }, ui.Say(deleted)).Test("results-deleted")),
	}
}

func (p *Page) restore(file, backup string) {
	restored, err := p.results.Restore(backup)
	if err != nil {
		p.report.fail(file, say.Join(backupFaults[err], say.Text{EN: "Nothing was changed.", KO: "아무것도 바꾸지 않았습니다."}))
		return
	}
	browser.KeepStorage()
	p.report.news = say.Join(p.report.news, say.Text{EN: "Restored the backup, with {0} new {0|hand-in|hand-ins}.", KO: "백업을 불러왔습니다. 새로 들어온 제출은 {0}건입니다."}.With(say.N(restored.HandIns)))
	p.report.count(restored.Left, say.Text{
		EN: "{0} {0|item differs|items differ} in this browser, which keeps its own. The file still has the backup's.",
		KO: "이 브라우저와 내용이 다른 {0}개 항목은 덮어쓰지 않았습니다. 백업 쪽 내용은 파일에 남아 있습니다.",
	})
}

var backupFaults = map[error]say.Text{
	record.ErrNewer:    {EN: "This backup is from a newer Digitlab.", KO: "더 새로운 버전에서 만든 백업입니다."},
	record.ErrDamaged:  {EN: "This backup is cut short or was changed. Use the file as it was downloaded.", KO: "백업이 잘렸거나 내용이 바뀌었습니다. 내려받은 그대로의 파일을 쓰세요."},
	store.ErrFull:      {EN: "This browser's storage is blocked, or has no room for the backup.", KO: "브라우저 저장 공간이 차단되었거나 백업을 넣기에 모자랍니다."},
	results.ErrNotUTF8: {EN: "This backup was saved again in another encoding than UTF-8. Use the file as it was downloaded.", KO: "UTF-8이 아닌 인코딩으로 다시 저장된 백업입니다. 내려받은 그대로의 파일을 쓰세요."},
}

func (p *Page) deleteButton(class string, name say.Text, entries ...results.Entry) *ui.Node {
	done := say.Text{EN: "Deleted {0} {0|hand-in|hand-ins}.", KO: "{0}건을 삭제했습니다."}.With(say.N(len(entries)))
	return p.editButton(class, name, done, func() { p.results.Delete(entries...) })
}

// drawDeleted lists all that Purge would remove at this moment, whichever tab deleted it.
func (p *Page) drawDeleted() *ui.Node {
	list := ui.El("ul", "results-answers")
	for i, gone := range p.shown.deleted {
		count := say.Text{EN: "{0} {0|hand-in|hand-ins}", KO: "{0}건"}.With(say.N(len(gone.Entries())))
		putBack := func() {
			p.edit(say.Text{EN: "Put back.", KO: "되살렸습니다."}, func() { p.results.PutBack(gone.Entries()...) })
			p.show(gone.Group)
		}
		list.Add(ui.El("li", "", ui.Text(p.titleOf(gone, nil)), ui.Span("soft small", ui.Say(count)),
			drill.Action("results-put-back-"+say.N(i+1), say.Text{EN: "Put back", KO: "되살리기"}, putBack)))
	}
	purge := p.editButton("button quiet", say.Text{EN: "Delete all these for good", KO: "모두 완전히 삭제"}, say.Text{EN: "Deleted for good.", KO: "완전히 삭제했습니다."}, p.results.Purge)
	return ui.Div("stack", list, ui.Div("row", purge.Test("results-purge")))
}
