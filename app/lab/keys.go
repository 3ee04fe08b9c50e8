package lab

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/store"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/widget"
)

// keyboard runs and lists the page's shortcuts.
type keyboard struct{ *Page }

var keysWord = say.Text{EN: "Keyboard shortcuts", KO: "단축키"}

// keys lists the shortcuts of the moment. Of two meanings of one key, the first wins.
func (p keyboard) keys() (keys []widget.Key) {
	if p.current != nil {
		keys = p.current.Keys()
	}
	for _, companion := range p.companions {
		keys = append(keys, companion.Keys()...)
	}
	if p.Mode() == Presenting || p.Mode() == Ordinary && p.route.Views != nil {
		keys = append(keys, presenter(p).keys()...)
	}
	if len(keys) > 0 {
		keys = append(keys, widget.Bind(say.Text{EN: "This list", KO: "이 목록 보기"}, p.show, "?"))
	}
	return keys
}

// scrolls reports whether a key is left to the browser. PageUp and PageDown are a clicker's only while presenting.
func (p keyboard) scrolls(name string) bool {
	return p.Mode() != Presenting && strings.HasPrefix(name, "Page")
}

// lettersOn is false for those who dictate, and would set off a shortcut with every word.
func lettersOn() bool { return store.LetterKeys.Load() != "off" }

func switchLetters() {
	if lettersOn() {
		store.LetterKeys.Save("off")
	} else {
		store.LetterKeys.Clear()
	}
}

func (p keyboard) press(e browser.Event) {
	keys, name, code := p.keys(), e.Key(), e.Code()
	i := slices.IndexFunc(keys, func(key widget.Key) bool { return slices.Contains(key.Names, name) || slices.Contains(key.Names, code) })
	muted := name != " " && utf8.RuneCountInString(name) == 1 && !lettersOn()
	if i < 0 || muted || p.scrolls(name) || p.overlay.DialogOpen() || e.Handled() || e.Modified() || e.Composing() || controlNeeds(e, name) {
		return
	}
	e.PreventDefault()
	keys[i].Run()
	p.Refresh()
}

func controlNeeds(e browser.Event, name string) bool {
	switch {
	case name == "PageUp" || name == "PageDown" || name == "Escape":
		return false
	case (name == " " || name == "Enter") && e.Within("button, summary, a, [type=checkbox]"):
		return true
	}
	return e.Within("input:not(.scrubber, [type=checkbox]), textarea, select, [data-own-keys]")
}

var keyCaps = strings.NewReplacer("ArrowLeft", "←", "ArrowRight", "→", "ArrowUp", "↑", "ArrowDown", "↓", " ", "Space", "Escape", "Esc", "Key", "")

func (p keyboard) show() { p.overlay.OpenDialog(keysWord, p.list) }

func (p keyboard) list() *ui.Node {
	list := ui.El("dl", "keys").Test("keys")
	for _, key := range p.keys() {
		caps := ui.Map(key.Names, func(name string) *ui.Node {
			return ui.If(!p.scrolls(name), ui.El("kbd", "", ui.Text(keyCaps.Replace(name))))
		})
		if !key.Help.IsZero() {
			list.Add(ui.El("dt", "", caps...), ui.El("dd", "", ui.Say(key.Help)))
		}
	}
	letters := say.Text{EN: "Use letters and digits as shortcuts", KO: "글자와 숫자 키도 단축키로 쓰기"}
	return ui.Div("stack", list, widget.Switch(letters, lettersOn(), switchLetters).Test("letter-keys"))
}
