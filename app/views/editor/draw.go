package editor

import (
	"strings"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/listing"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/store"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/widget"
)

// Parts are what the view around a Pane adds to it.
type Parts struct {
	Choice *ui.Node // beside the language
	Tools  *ui.Node // before Open a file
	Foot   *ui.Node
	Lit    []Line // the first is scrolled into sight, and a line 0 is passed over
	Run    func() // on Ctrl+Enter
}

// Line is a lit line of the program, counted from 1.
type Line struct {
	Number int
	Mark   Mark
}

// Mark is why a line is lit.
type Mark string

const (
	Current Mark = "current"
	Faulty  Mark = "error"
)

// Draw returns the editor's card.
func (p *Pane) Draw(parts Parts) *ui.Node {
	return ui.El("section", "card code-editor",
		ui.Div("code-bar", p.languageChoice(), parts.Choice, ui.Div("code-tools", parts.Tools,
			ui.If(p.own().Earlier != nil || p.own().Now != p.starter(), EarlierButton(p.host, p.own().Earlier, p.starter(), p.restore)),
			FileButton("code-file"),
		)),
		p.field(parts).Test("code-editor").Attr("data-own-keys", "true").On("focusin", func(browser.Event) { p.Used = true }),
		p.notice(),
		parts.Foot,
	).Label(say.Text{EN: "Editor", KO: "편집기"}).OnFile(p.openFile)
}

// FileButton lets the reader choose a file, for an OnFile around it.
func FileButton(hook string) *ui.Node {
	return ui.FilePicker("text-button code-tool", say.Text{EN: "Open a file", KO: "파일 열기"}, hook, false)
}

func (p *Pane) languageChoice() *ui.Node {
	if p.options.Language != "" {
		return ui.El("h2", "", ui.Text(NameOf(p.language)))
	}
	choice := ui.El("select", "code-choice code-language")
	for _, language := range languages {
		choice.Add(ui.Option(string(language), ui.Text(NameOf(language))))
	}
	return choice.Field("code-language", string(p.language), func(value string) { p.Pick(listing.Language(value)) }).
		Label(say.Text{EN: "Language", KO: "언어"}).Test("code-language")
}

func (p *Pane) field(parts Parts) *ui.Node {
	if p.plain {
		return ui.TextArea("code-text", 8).Attr("wrap", "off").Field("code-editor", p.Text(), p.edited).Label(say.Text{EN: "Your program", KO: "내 프로그램"})
	}
	var lit []string
	for _, line := range parts.Lit {
		lit = append(lit, say.N(line.Number)+":"+string(line.Mark))
	}
	return ui.El("program-editor", "code-text").Value("code-editor", p.Text()).
		AttrSay("data-label", say.Text{EN: "Your program. To leave it, press Esc and then Tab.", KO: "내 프로그램. 나가려면 Esc를 누른 뒤 Tab을 누르세요."}).
		Attr("data-language", string(p.language)).Attr("data-lit", strings.Join(lit, " ")).
		On("change", func(e browser.Event) { p.edited(e.Value()) }).
		On("check", func(browser.Event) { parts.Run() })
}

func (p *Pane) notice() *ui.Node {
	notice := ui.Div("code-notice").Attr("role", "status")
	switch own := p.own(); {
	case !p.problem.IsZero():
		notice.Add(ui.P("bad", p.problem).Test("code-problem"))
	case p.FromLink():
		notice.Add(
			ui.P("", say.Text{EN: "This program came in a link. Read it before you run it.", KO: "링크로 받은 프로그램입니다. 읽어 본 뒤에 실행하세요."}).Test("code-guest"),
			ui.Button("button", p.leaveLink, ui.Say(say.Text{EN: "Back to mine", KO: "내 코드로 돌아가기"})).Test("code-mine"),
		)
	case own.Replaced:
		previous := own.Earlier[0] // so that a double click restores it twice, rather than swapping back
		notice.Add(
			ui.P("", say.Text{EN: "This replaced your program.", KO: "원래 있던 내 코드를 바꿨습니다."}),
			ui.Button("button", func() { p.restore(previous) }, ui.Say(say.Text{EN: "Undo", KO: "되돌리기"})).Test("code-undo"),
			ui.Button("button quiet icon-only", p.acknowledge, ui.Icon(ui.Close)).Tip(widget.CloseWord).Test("code-seen"),
		)
	}
	return notice
}

func (p *Pane) restore(text string) {
	p.Replace(text)
	p.acknowledge()
	p.host.FocusSoon(".code-editor .primary")
}

func (p *Pane) acknowledge() { p.doc().Update(func(t *store.Text) { t.Replaced = false }) }

// EarlierButton opens the list of the texts that were replaced, and of the starter, any of which can be restored.
func EarlierButton(host lab.Host, earlier []string, starter string, restore func(text string)) *ui.Node {
	title := say.Text{EN: "Earlier versions", KO: "이전 버전"}
	version := func(text string, label say.Text) *ui.Node {
		open := func() {
			host.Overlay().CloseDialog()
			restore(text)
		}
		return ui.Div("code-earlier", ui.El("pre", "", ui.Text(say.Short(text, 2000))).Attr("tabindex", "0").Group(title), ui.Button("button", open, ui.Say(label)))
	}
	list := func() *ui.Node {
		list := ui.Div("stack", ui.P("soft", say.Text{
			EN: "The last texts that were replaced stay here. Opening one keeps your current text here too.",
			KO: "통째로 바뀐 내용을 최근 것부터 보관합니다. 하나를 열면 지금 내용도 여기에 보관됩니다.",
		}))
		for _, text := range earlier {
			lines := strings.Count(strings.TrimSpace(text), "\n") + 1
			list.Add(version(text, say.Text{EN: "Open {0} {0|line|lines}", KO: "{0}줄 열기"}.With(say.N(lines))).Test("code-earlier-program"))
		}
		return list.Add(version(starter, say.Text{EN: "Start over", KO: "처음으로"}).Test("code-starter"))
	}
	const clock ui.Shape = "M4 12a8 8 0 1 0 2.6-5.9L4 8.5M4 4v4.5h4.5M12 8v4.5l3 1.5"
	return ui.Button("text-button code-tool", func() { host.Overlay().OpenDialog(title, list) }, ui.Icon(clock)).Tip(title).Test("code-earlier")
}
