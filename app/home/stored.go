package home

import (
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
	screen     lab.Screen
	kinds      []store.Kind
	confirming bool
}

// Stored adds that place to the menu of every page.
func Stored(shell lab.Shell) lab.Companion { return &stored{screen: shell} }

func (*stored) Sync(*link.Reader)  {}
func (*stored) Keys() []widget.Key { return nil }

var storedWords = say.Text{EN: "Saved in this browser", KO: "이 브라우저에 저장된 내용"}

func (s *stored) Draw(slot lab.Slot) *ui.Node {
	return ui.If(slot == lab.Settings, widget.MenuItem(storedWords, s.open).Test("stored"))
}

func (s *stored) open() {
	s.kinds, s.confirming = store.Kinds(), false
	s.screen.Overlay().OpenDialog(storedWords, s.dialog)
}

func (s *stored) dialog() *ui.Node {
	switch {
	case store.Blocked():
		return ui.P("", say.Text{
			EN: "This browser saves nothing. Your work lasts until you close the page.", KO: "이 브라우저에는 아무것도 저장되지 않습니다. 페이지를 닫으면 기록이 사라집니다.",
		})
	case len(s.kinds) == 0:
		return ui.P("", say.Text{EN: "Nothing is saved here.", KO: "저장된 내용이 없습니다."}).Test("stored-nothing")
	}
	list := ui.El("dl", "stored").Test("stored-list")
	for _, kind := range s.kinds {
		list.Add(ui.El("dt", "", ui.Say(kind.Name)), ui.El("dd", "soft", ui.Text(say.Grouped((kind.Size+1023)>>10)+" KB")))
	}
	return ui.Div("stack", list, ui.P("soft small", say.Text{
		EN: "All this stays on this device. On a shared computer, clear it before you leave. Safari clears it by itself after a week without a visit.",
		KO: "모두 이 기기에만 있습니다. 공용 컴퓨터라면 자리를 뜨기 전에 지우세요. Safari는 일주일 동안 방문하지 않으면 알아서 지웁니다.",
	}), s.clearing())
}

// clearing asks twice, and puts the safe button where the first was, so that a double click clears nothing.
func (s *stored) clearing() *ui.Node {
	toggle := func() { s.confirming = !s.confirming }
	if !s.confirming {
		return ui.Div("row", ui.Button("button", toggle, ui.Say(say.Text{EN: "Clear everything…", KO: "모두 지우기…"})).Test("stored-clear"))
	}
	clearAll := func() {
		store.Clear()
		browser.Reload() // every Session then starts with nothing
	}
	return ui.Div("row",
		ui.Button("button", toggle, ui.Say(say.Text{EN: "No, keep everything", KO: "지우지 않고 그대로 두기"})).Test("stored-keep"),
		ui.Button("button primary", clearAll, ui.Say(say.Text{EN: "Clear it for good", KO: "완전히 지우기"})).Test("stored-confirm"),
	)
}
