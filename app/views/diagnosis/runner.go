package diagnosis

import (
	"cmp"
	"strings"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/listing"
	"github.com/digitlab/digitlab/app/probe"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/widget"
)

// Steps says how to run check.py on a program in a language, and takes the result code.
func (p *Panel) Steps(language listing.Language) *ui.Node {
	puzzle := p.host.Instance().Puzzle
	file := func(class, path string, name say.Text) *ui.Node {
		return ui.El("a", class, ui.Say(name)).Attr("href", p.host.Href(path, link.State{})).Attr("download", path)
	}
	step := func(parts ...*ui.Node) *ui.Node { return ui.El("li", "", ui.Div("stack", parts...)) }
	return ui.El("ol", "numbered",
		step(
			ui.P("", say.Text{
				EN: "Save <b>check.py</> beside your program. It runs the same tests, and needs Python 3.8 or later.",
				KO: "<b>check.py</>를 내 프로그램이 있는 폴더에 저장하세요. 같은 테스트로 채점하며, 파이썬 3.8 이상이 필요합니다.",
			}),
			ui.Div("row",
				file("button", RunnerFile, say.Text{EN: "Download check.py", KO: "check.py 받기"}).Test("check-runner"),
				file("check-pack small soft", PackFile(puzzle), say.Text{EN: "Only the tests (zip)", KO: "테스트만 받기 (zip)"}).Test("check-pack"),
			),
		),
		step(
			ui.P("", say.Text{EN: "Run it on your source file.", KO: "내 소스 파일 이름을 넣어 실행하세요."}),
			p.command(puzzle.Key(), language),
			ui.P("soft small", say.Text{
				EN: "On Windows, write <code>py</> for <code>python3</>. For any other language, put the command that runs your program after two dashes: <code>python3 check.py {0} -- ruby main.rb</>",
				KO: "윈도우에서는 <code>python3</> 대신 <code>py</>를 씁니다. 그 밖의 언어는 파일 이름 대신 -- 뒤에 실행 명령을 적습니다: <code>python3 check.py {0} -- ruby main.rb</>",
			}.With(puzzle.Key())),
		),
		step(
			ui.El("label", "", ui.Say(say.Text{EN: "Open the link that it prints, or paste its result code.", KO: "마지막에 나오는 링크를 열거나, 결과 문자열을 붙여 넣으세요."})).Attr("for", "check-code"),
			ui.Input("field").Field("check-code", p.code, p.codeEdited).Test("check-code").
				Attr("placeholder", string(p.judges[0].Letter)+say.N(probe.Version)+"-…").AttrIf(!p.problem.IsZero(), "aria-invalid", "true"),
			ui.If(!p.problem.IsZero(), ui.Div("row", ui.P("error", p.problem).Attr("role", "alert").Test("check-error"), p.ownPage())),
		),
	)
}

func (p *Panel) command(puzzle string, language listing.Language) *ui.Node {
	options := " --lang " + string(p.host.Lang()) + " --site " + p.host.Href("", link.State{})
	if key := p.host.State().Get("judge"); p.judges.For(key, false)[0].Key == key {
		options += " --judge " + key
	}
	line := "python3 check.py " + puzzle
	switch language {
	case listing.Java:
		line += " Main.java" + options
	case listing.Python, listing.CPP, listing.C, listing.Go, listing.JavaScript:
		line += " main" + language.Extension() + options
	default:
		line += options + " -- ./main"
	}
	copyLine := func() {
		p.host.Overlay().Copy(line, say.Text{EN: "Command copied.", KO: "명령을 복사했습니다."})
	}
	return ui.Div("check-command",
		ui.El("code", "", ui.Text(line)).Test("check-command"),
		ui.Button("text-button", copyLine, ui.Say(widget.CopyWord)).Test("check-copy-command"),
	)
}

func (p *Panel) codeEdited(text string) {
	p.host.Replace(p.host.State().With(checkKey, cmp.Or(probe.CodeIn(text), byRunner)))
	p.host.FocusSoon("#check-code") // the field is a new one if the Panel has only now opened
	browser.After(0, func() { browser.Reveal(".report-head") })
}

// ownPage leads to the puzzle that the code is for, if that is another.
func (p *Panel) ownPage() *ui.Node {
	for puzzle, judges := range p.all {
		if p.problem == probe.OtherPuzzle && judges()[0].Letter == strings.ToUpper(strings.TrimSpace(probe.CodeIn(p.code)))[0] {
			return lab.Link(p.host, "button", puzzle.Path, p.host.State().Only("view", checkKey),
				ui.Say(say.Text{EN: "Open it in {0}", KO: "{1} 문제에서 열기"}.With(puzzle.Name.EN, puzzle.Name.KO))).Test("check-elsewhere")
		}
	}
	return nil
}
