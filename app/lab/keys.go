package lab

import (
	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/widget"
)

var keysWord = say.Text{EN: "Keyboard shortcuts", KO: "단축키"}

func (p *Page) keyboard() widget.Keyboard {
	var keys []widget.Key
	if p.current != nil {
		keys = p.current.Keys()
	}
	for _, companion := range p.companions {
		keys = append(keys, companion.Keys()...)
	}
	if p.Mode() == Presenting || p.Mode() == Ordinary && p.route.Views != nil {
		keys = append(keys, presenter{p}.keys()...)
	}
	if len(keys) > 0 {
		keys = append(keys, widget.Bind(say.Text{EN: "This list", KO: "이 목록 보기"}, p.showKeys, "?"))
	}
	return widget.Keyboard{Keys: keys, Clicker: p.Mode() == Presenting, Letters: !p.reader.mutedLetters}
}

func (p *Page) keyDown(e browser.Event) {
	if !p.overlay.DialogOpen() && p.keyboard().Press(e) {
		p.Refresh()
	}
}

func (p *Page) showKeys() {
	p.overlay.OpenDialog(keysWord, func() *ui.Node {
		letters := say.Text{EN: "Use letters and digits as shortcuts", KO: "글자와 숫자 키도 단축키로 쓰기"}
		return ui.Div("stack", p.keyboard().List(), widget.Switch(letters, !p.reader.mutedLetters, p.reader.switchLetters).Test("letter-keys"))
	})
}
