package lab

import (
	"slices"
	"unicode/utf8"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

type binding struct {
	keys []string // each a KeyboardEvent's key, such as "ArrowRight", or its code, such as "KeyF"
	help say.Text
	run  func()
}

// Bind, called while drawing, gives keys a meaning until the page is drawn again. They work except
// while a field or another control needs them. Of two bindings of one key, the first wins. One
// without help is left out of the list of keys.
func (p *Page) Bind(help say.Text, run func(), keys ...string) {
	p.bindings = append(p.bindings, binding{keys, help, run})
}

// Clicker adds the key that a presenter's remote sends, "PageUp" or "PageDown", while presenting.
// At other times those keys scroll.
func (p *Page) Clicker(remote string, keys ...string) []string {
	if p.Presenting() {
		return append(keys, remote)
	}
	return keys
}

// StepKeys returns the keys that go back and forward through a run. At either end a clicker is left
// to a lesson, which goes on to another stop.
func (p *Page) StepKeys(atStart, atEnd bool) (backward, forward []string) {
	backward, forward = []string{"ArrowLeft"}, []string{"ArrowRight"}
	if !atStart {
		backward = p.Clicker("PageUp", backward...)
	}
	if !atEnd {
		forward = p.Clicker("PageDown", forward...)
	}
	return backward, forward
}

func (p *Page) bindPageKeys() {
	if p.route.puzzle != nil && !p.Embedded() {
		p.bindPresentKeys()
	}
	if len(p.bindings) > 0 {
		p.Bind(say.Text{EN: "This list", KO: "이 목록 보기"}, p.showKeys, "?")
	}
}

func (p *Page) keyDown(e browser.Event) {
	key, code := e.Key(), e.Code()
	i := slices.IndexFunc(p.bindings, func(b binding) bool {
		return slices.Contains(b.keys, key) || slices.Contains(b.keys, code)
	})
	if i < 0 || p.dialog.draw != nil || e.Handled() || e.Modified() || e.Composing() || controlNeeds(e, key) {
		return
	}
	if p.reader.mutedLetters && key != " " && utf8.RuneCountInString(key) == 1 {
		return
	}
	e.PreventDefault()
	p.bindings[i].run()
	p.Refresh()
}

func controlNeeds(e browser.Event, key string) bool {
	switch key {
	case "PageUp", "PageDown", "Escape":
		return false
	case " ", "Enter":
		if e.Within("button, summary, a, [type=checkbox]") {
			return true
		}
	}
	return e.Within("input:not(.scrubber, [type=checkbox]), textarea, select, [data-own-keys]")
}

var keyCaps = [][2]string{
	{"ArrowLeft", "←"}, {"ArrowRight", "→"}, {"ArrowUp", "↑"}, {"ArrowDown", "↓"}, {" ", "Space"}, {"Escape", "Esc"},
}

func keyCap(key string) string {
	for _, pair := range keyCaps {
		if pair[0] == key {
			return pair[1]
		}
	}
	if len(key) == len("KeyF") && key[:3] == "Key" {
		return key[3:]
	}
	return key
}

var keysWord = say.Text{EN: "Keyboard shortcuts", KO: "단축키"}

func (p *Page) showKeys() {
	p.OpenDialog(keysWord, func() *ui.Node {
		list := ui.El("dl", "keys").Test("keys")
		for _, binding := range p.bindings {
			if binding.help.IsZero() {
				continue
			}
			caps := ui.El("dt", "")
			for _, key := range binding.keys {
				caps.Add(ui.El("kbd", "", ui.Text(keyCap(key))))
			}
			list.Add(caps, ui.El("dd", "", ui.Say(binding.help)))
		}
		letters := say.Text{EN: "Use letters and digits as shortcuts", KO: "글자와 숫자 키도 단축키로 쓰기"}
		return ui.Div("stack", list, Switch(letters, !p.reader.mutedLetters, p.switchLetters).Test("letter-keys"))
	})
}

func (p *Page) keysButton() *ui.Node {
	return ui.Button("button quiet keys-button", p.showKeys, ui.Say(say.Text{EN: "Keys", KO: "단축키"})).Test("show-keys")
}
