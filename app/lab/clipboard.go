package lab

import (
	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

// Copy puts text on the clipboard and confirms it. Where the browser refuses, it shows the text for
// copying by hand. Call it from a click.
func (p *Page) Copy(text string, confirmation say.Text) {
	browser.Copy(text, func(ok bool) {
		if ok {
			p.Toast(confirmation)
			return
		}
		p.OpenDialog(say.Text{EN: "Copy it from here", KO: "여기에서 복사하세요"}, func() *ui.Node {
			return ui.Div("stack",
				ui.P("soft", say.Text{
					EN: "This browser blocks automatic copying. Select the text and copy it.",
					KO: "이 브라우저에서는 자동으로 복사할 수 없습니다. 아래 내용을 선택해서 복사하세요.",
				}),
				ui.TextArea("field", 5).Field("copy-text", text, nil).Test("copy-text").
					Label(say.Text{EN: "Text to copy", KO: "복사할 내용"}),
			)
		})
	})
}
