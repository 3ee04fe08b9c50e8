package home

import (
	"slices"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/store"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/widget"
)

// stored is the one place that shows what the browser keeps, and clears it for a shared computer.
type stored struct {
	host       lab.Host
	list       *ui.Node // of what was stored when the dialog opened; nil for nothing
	confirming bool

	unreadable []store.Key
	downloaded []store.Key // Only what has been saved as a file may be deleted.
}

// Stored adds that place to the menu of every page, and above the page says what is amiss with the store.
func Stored(shell lab.Shell) lab.Companion { return &stored{host: shell} }

func (s *stored) Sync(*link.Reader) { s.unreadable = store.Unreadable() }
func (*stored) Keys() []widget.Key  { return nil }

var storedWords = say.Text{EN: "Saved in this browser", KO: "이 브라우저에 저장된 내용"}

func (s *stored) Draw(slot lab.Slot) *ui.Node {
	if slot == lab.Banner {
		return s.trouble()
	}
	return ui.If(slot == lab.Settings, widget.MenuItem(storedWords, s.open).Test("stored"))
}

func (s *stored) open() {
	s.list, s.confirming = listStored(), false
	s.host.Overlay().OpenDialog(storedWords, s.dialog)
}

// listStored gives the size of each kind of thing that is stored. The settings are whatever is left.
func listStored() *ui.Node {
	root, list := store.Root, ui.El("dl", "stored").Test("stored-list")
	left := store.SizeOf(root)
	if left == 0 {
		return nil
	}
	add := func(name say.Text, folders ...store.Key) {
		size := min(store.SizeOf(folders...), left)
		if left -= size; size > 0 {
			list.Add(ui.El("dt", "", ui.Say(name)), ui.El("dd", "soft", ui.Text(say.Grouped((size+1023)>>10)+" KB")))
		}
	}
	add(say.Text{EN: "Your programs and long inputs", KO: "내 코드와 긴 입력"}, root.Of(store.Programs), root.Of(store.JudgeText))
	add(say.Text{EN: "Progress in Find the rule and Practice", KO: "규칙 찾기와 연습하기 기록"},
		root.Of(store.Rule), root.Of(store.Predict), root.Of(store.Bugs), root.Of(store.Challenges), root.Of(store.Attempts))
	add(say.Text{EN: "Your answers in lessons", KO: "수업에서 쓴 답"}, store.Work)
	add(say.Text{EN: "Lessons that you made", KO: "내가 만든 수업"}, store.Draft, store.Drafts)
	add(say.Text{EN: "Your students' hand-ins", KO: "학생들이 제출한 결과"}, store.Results)
	add(say.Text{EN: "Settings", KO: "설정"}, root)
	return list
}

func (s *stored) dialog() *ui.Node {
	switch {
	case store.Blocked():
		return ui.P("", say.Text{
			EN: "This browser saves nothing. Your work lasts until you close the page.", KO: "이 브라우저에는 아무것도 저장되지 않습니다. 페이지를 닫으면 기록이 사라집니다.",
		})
	case s.list == nil:
		return ui.P("", say.Text{EN: "Nothing is saved here.", KO: "저장된 내용이 없습니다."}).Test("stored-nothing")
	}
	return ui.Div("stack", s.list, ui.P("soft small", say.Text{
		EN: "All this stays on this device. On a shared computer, clear it before you leave. Safari clears it by itself after a week without a visit.",
		KO: "모두 이 기기에만 있습니다. 공용 컴퓨터라면 자리를 뜨기 전에 지우세요. Safari는 일주일 동안 방문하지 않으면 알아서 지웁니다.",
	}), s.clearing())
}

// clearing asks twice, and puts the safe button where the first was, so that a double click clears nothing.
func (s *stored) clearing() *ui.Node {
	ask, keep := func() { s.confirming = true }, func() { s.confirming = false }
	if !s.confirming {
		return ui.Div("row", ui.Button("button", ask, ui.Say(say.Text{EN: "Clear everything…", KO: "모두 지우기…"})).Test("stored-clear"))
	}
	clearAll := func() {
		store.Root.Clear()
		browser.Reload() // every Session then starts with nothing
	}
	return ui.Div("row",
		ui.Button("button", keep, ui.Say(say.Text{EN: "No, keep everything", KO: "지우지 않고 그대로 두기"})).Test("stored-keep"),
		ui.Button("button primary", clearAll, ui.Say(say.Text{EN: "Clear it for good", KO: "완전히 지우기"})).Test("stored-confirm"),
	)
}

func (s *stored) trouble() *ui.Node {
	switch {
	case s.host.Mode() == lab.Presenting:
	case store.Unsaved():
		return ui.P("notice", say.Text{
			EN: "This browser's storage is full or blocked, so a reload will lose your latest work. Hand it in, or save it as a file or a link, before you leave.",
			KO: "브라우저 저장 공간이 가득 찼거나 차단되어, 새로 고치면 방금 한 내용이 사라집니다. 떠나기 전에 제출하거나 파일, 링크로 저장하세요.",
		}).Attr("role", "status").Test("unsaved")
	case len(s.unreadable) > 0:
		download := func() {
			browser.Download("digitlab-unreadable.txt", "text/plain", store.Export(s.unreadable))
			s.downloaded = s.unreadable
		}
		discard := func() {
			store.Discard(s.unreadable)
			s.downloaded = nil
		}
		return ui.Div("notice row",
			ui.P("", say.Text{
				EN: "Something saved in this browser is damaged, or from a newer Digitlab. It is left alone, and new work is saved beside it.",
				KO: "브라우저에 저장된 내용 일부가 손상되었거나 더 새로운 버전의 것입니다. 그대로 두고, 새 내용은 따로 저장합니다.",
			}),
			ui.Button("button", download, ui.Say(say.Text{EN: "Save it as a file", KO: "파일로 저장"})).Test("unreadable-save"),
			ui.If(slices.Equal(s.downloaded, s.unreadable), ui.Button("button", discard, ui.Say(say.Text{EN: "Delete it here", KO: "브라우저에서 지우기"})).Test("unreadable-delete")),
		).Attr("role", "status").Test("unreadable")
	}
	return nil
}
