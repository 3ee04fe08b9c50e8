package resultspage

import (
	"time"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/classroom/results"
	"github.com/digitlab/digitlab/app/say"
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
