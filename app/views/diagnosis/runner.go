package diagnosis

import (
	"cmp"
	"slices"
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

func (s *session) runnerForm() *ui.Node {
	return ui.El("ol", "check-form check-steps",
		ui.El("li", "", downloads(s.host)),
		ui.El("li", "", command(s.host)),
		ui.El("li", "", s.codeField()),
	)
}

func downloads(p lab.Host) *ui.Node {
	file := func(class, path string, name say.Text) *ui.Node {
		return ui.El("a", class, ui.Say(name)).Attr("href", p.Href(path, link.State{})).Attr("download", path)
	}
	return ui.Div("stack",
		ui.P("", say.Text{EN: "Save check.py beside your program. It needs Python 3.8 or later.", KO: "check.py를 내 프로그램이 있는 폴더에 저장하세요. 파이썬 3.8 이상이 필요합니다."}),
		ui.Div("row",
			file("button", RunnerFile, say.Text{EN: "Download check.py", KO: "check.py 받기"}).Test("check-runner"),
			file("check-pack small soft", PackFile(p.Problem().Puzzle), say.Text{EN: "Only the tests (zip)", KO: "테스트만 받기 (zip)"}).Test("check-pack"),
		),
	)
}

// languages ends with Python, which is better checked in the page.
var languages = []listing.Language{listing.CPP, listing.Java, listing.Go, listing.Python}

func languageOf(state link.State) listing.Language {
	return languages[max(slices.Index(languages, listing.Language(state.Get("src"))), 0)]
}

func languageChoice(p lab.Host) *ui.Node {
	row := ui.Div("code-languages").Group(say.Text{EN: "Your program's language", KO: "내 프로그램의 언어"})
	for _, language := range languages {
		choose := func() { p.Replace(p.State().With("src", string(language))) }
		row.Add(ui.Button("text-button", choose, ui.Text(language.Name())).Pressed(language == languageOf(p.State())).Test("src-" + string(language)))
	}
	return row
}

func command(p lab.Host) *ui.Node {
	puzzle, language, file := p.Problem().Puzzle.Key(), languageOf(p.State()), "main"
	if language == listing.Java {
		file = "Main"
	}
	line, option := "python3 check.py "+puzzle+" "+file+language.Extension()+" ", "--lang "+string(p.Lang())
	copyLine := func() {
		p.Overlay().Copy(line+option, say.Text{EN: "Command copied.", KO: "명령을 복사했습니다."})
	}
	return ui.Div("stack",
		ui.P("", say.Text{EN: "Run it on your source file.", KO: "내 소스 파일 이름을 넣어 실행하세요."}),
		ui.Div("check-command",
			ui.Div("check-command-head",
				languageChoice(p),
				ui.Button("text-button", copyLine, ui.Say(widget.CopyWord)).Test("check-copy-command"),
			),
			ui.El("code", "", ui.Text(line), ui.Span("", ui.Text(option))).Test("check-command"),
		),
		ui.P("soft small", say.Text{
			EN: "On Windows, write <code>py</> for <code>python3</>. For any other language, put the command that runs your program after two dashes: <code>python3 check.py {0} -- node main.js</>",
			KO: "윈도우에서는 <code>python3</> 대신 <code>py</>를 씁니다. 그 밖의 언어는 파일 이름 대신 -- 뒤에 실행 명령을 적습니다: <code>python3 check.py {0} -- node main.js</>",
		}.With(puzzle)),
	)
}

func (s *session) codeField() *ui.Node {
	edited := func(text string) {
		s.host.Replace(s.host.State().With(checkKey, cmp.Or(probe.CodeIn(text), byRunner)))
		// On a phone the report comes before the instructions.
		browser.After(0, func() { browser.Reveal(".reported .report-head") })
	}
	return ui.Div("stack",
		ui.El("label", "", ui.Say(say.Text{EN: "Open the link that it prints, or paste its result code.", KO: "마지막에 나오는 링크를 열거나, 결과 문자열을 붙여 넣으세요."})).Attr("for", "check-code"),
		ui.Input("field").Field("check-code", s.code, edited).Test("check-code").
			Attr("placeholder", string(s.kit.Letter)+say.N(probe.Version)+"-…").AttrIf(s.err != nil, "aria-invalid", "true"),
		s.codeProblem(),
	)
}

func (s *session) codeProblem() *ui.Node {
	words := say.Text{
		EN: "This is no result code. Paste the last line that check.py printed.",
		KO: "결과 문자열이 아닙니다. check.py가 출력한 마지막 줄을 붙여 넣으세요.",
	}
	var elsewhere *ui.Node
	switch s.err {
	case nil:
		return nil
	case probe.ErrMistyped:
		words = say.Text{EN: "This code is cut short, or one of its characters is wrong. Copy all of it again.", KO: "결과 문자열이 잘렸거나 틀린 글자가 있습니다. 전체를 다시 복사하세요."}
	case probe.ErrOtherVersion:
		words = say.Text{
			EN: "This code is from another version of check.py. Download it here, and run it again.",
			KO: "다른 버전의 check.py에서 나온 결과 문자열입니다. 여기에서 새로 받아 다시 실행하세요.",
		}
	case probe.ErrOtherPuzzle:
		words, elsewhere = say.Text{EN: "This code is for another puzzle.", KO: "다른 문제의 결과 문자열입니다."}, s.ownPage()
	}
	return ui.Div("row", ui.P("error", words).Test("check-error").Attr("role", "alert"), elsewhere)
}

func (s *session) ownPage() *ui.Node {
	letter := strings.ToUpper(strings.TrimSpace(probe.CodeIn(s.code)))[0]
	for puzzle, kit := range s.kits {
		if kit()[0].Letter == letter {
			name := puzzle.Name
			return lab.Link(s.host, "button", puzzle.Path, s.host.State().Only("view", checkKey),
				ui.Say(say.Text{EN: "Open it in {0}", KO: "{1} 문제에서 열기"}.With(name.EN, name.KO))).Test("check-elsewhere")
		}
	}
	return nil
}
