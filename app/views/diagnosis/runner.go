package diagnosis

import (
	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/listing"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/bugs"
	"github.com/digitlab/digitlab/app/widget"
	"github.com/digitlab/digitlab/solvers/fault"
)

func (s *session) runnerPanel(p lab.Host) *ui.Node {
	typed := p.State().Get(checkKey)
	if typed == byRunner {
		typed = ""
	}
	result := ui.P("soft check-waiting", say.Text{
		EN: "The diagnosis will appear here. The runner tries the smallest inputs first, then edge cases, random ones and the largest.",
		KO: "진단 결과가 여기에 나타납니다. 검사기는 작은 입력부터 경계값, 무작위 입력, 가장 큰 입력까지 차례로 넣어 봅니다.",
	})
	var err error
	if code := codeIn(typed); code != "" {
		f := s.find("code "+code, func() (fault.Report, error) { return s.kit.ReadCode(code) })
		if err = f.err; err == nil {
			result = f.draw(p, s.kit, say.Text{
				EN: "<good>All passed.</> Your program got every test right.", KO: "<good>모두 통과했습니다.</> 모든 테스트에서 정답을 출력했습니다.",
			})
		} else {
			result = s.codeProblem(p, code, err)
		}
	}
	edited := func(text string) {
		if text == "" {
			text = byRunner
		}
		p.Replace(p.State().With(checkKey, codeIn(text)))
		// On a phone a finding comes before the instructions.
		browser.After(0, func() { browser.Reveal(".check-result:has(.bug-headline)") })
	}
	return ui.Div("check-body by-runner",
		ui.El("ol", "check-steps",
			ui.El("li", "", downloads(p)),
			ui.El("li", "", command(p)),
			ui.El("li", "", ui.Div("stack",
				ui.El("label", "", ui.Say(say.Text{EN: "Open the link that it prints, or paste its result code.", KO: "마지막에 나오는 링크를 열거나, 결과 코드를 붙여 넣으세요."})).Attr("for", "check-code"),
				ui.Input("field").Field("check-code", typed, edited).Test("check-code").
					Attr("placeholder", string(s.kit.Letter)+"1··-····-····-····-····-····").AttrIf(err != nil, "aria-invalid", "true"),
			)),
		),
		ui.Div("check-result", result).Attr("role", "status"),
	)
}

// codeIn picks the code out of a pasted link, or out of all that the runner printed.
func codeIn(text string) string {
	const shape = "0000-0000-0000-0000-0000-0000"
	for end := len(text); end >= len(shape); end-- {
		code, i := text[end-len(shape):end], 0
		for i < len(shape) && code[i] > ' ' && (code[i] == '-') == (shape[i] == '-') {
			i++
		}
		if i == len(shape) && (end == len(text) || !isAlphanumeric(text[end])) {
			return code
		}
	}
	return text
}

func isAlphanumeric(c byte) bool { return '0' <= c && c <= '9' || 'a' <= c|0x20 && c|0x20 <= 'z' }

func downloads(p lab.Host) *ui.Node {
	file := func(class, path string, name say.Text) *ui.Node {
		return ui.El("a", class, ui.Say(name)).Attr("href", p.Href(path, link.State{})).Attr("download", path)
	}
	return ui.Div("stack",
		ui.P("", say.Text{EN: "Save the runner beside your program. It needs Python 3.8 or later.", KO: "검사기를 내 프로그램이 있는 폴더에 저장하세요. 파이썬 3.8 이상이 필요합니다."}),
		ui.Div("row",
			file("button", RunnerFile, say.Text{EN: "Download check.py", KO: "check.py 받기"}).Test("check-runner"),
			file("check-pack small soft", PackFile(p.Problem().Puzzle), say.Text{EN: "Only the tests (zip)", KO: "테스트만 받기 (zip)"}).Test("check-pack"),
		),
	)
}

func command(p lab.Host) *ui.Node {
	program := "python3 main.py"
	languages := lab.ListingChoice(p, say.Text{EN: "Your program's language", KO: "내 프로그램의 언어"})
	switch lab.Listing(p.State()) {
	case listing.Go:
		program = "./main"
	case listing.Java:
		program = "java Main"
	case listing.CPP:
		program = "./a.out"
	}
	line := "python3 check.py " + p.Problem().Puzzle.About().Key() + " --lang " + string(p.Lang()) + " -- " + program
	copyLine := func() { p.Overlay().Copy(line, say.Text{EN: "Command copied.", KO: "명령을 복사했습니다."}) }
	return ui.Div("stack",
		ui.P("", say.Text{
			EN: "Run it, with your program's command after <code>--</>. On Windows, write <code>py</> for <code>python3</>.",
			KO: "<code>--</> 뒤에 내 프로그램의 실행 명령을 적어 실행하세요. 윈도우에서는 <code>python3</> 대신 <code>py</>를 씁니다.",
		}),
		ui.Div("check-command",
			ui.Div("code-head", languages, ui.Button("text-button", copyLine, ui.Say(widget.CopyWord)).Test("check-copy-command")),
			ui.El("code", "", ui.Text(line)).Test("check-command"),
		),
	)
}

func (s *session) codeProblem(p lab.Host, code string, err error) *ui.Node {
	words := say.Text{
		EN: "A result code has 24 letters and digits, in six groups of four. It is the last line that the runner prints.",
		KO: "결과 코드는 영문자와 숫자 24개로, 네 개씩 여섯 묶음입니다. 검사기가 출력한 마지막 줄을 붙여 넣으세요.",
	}
	var elsewhere *ui.Node
	switch err {
	case fault.Mistyped:
		words = say.Text{EN: "One of this code's characters is wrong. Copy it again.", KO: "결과 코드에 틀린 글자가 있습니다. 다시 복사하세요."}
	case fault.OtherVersion:
		words = say.Text{
			EN: "This code is from another version of the runner. Download check.py here, and run it again.",
			KO: "다른 버전의 검사기에서 나온 결과 코드입니다. 여기에서 check.py를 받아 다시 실행하세요.",
		}
	case fault.OtherPuzzle:
		words, elsewhere = say.Text{EN: "This code is for another puzzle.", KO: "다른 문제의 결과 코드입니다."}, s.ownPage(p, code)
	}
	return ui.Div("stack", ui.P("error", words).Test("check-error"), ui.Div("row", elsewhere))
}

func (s *session) ownPage(p lab.Host, code string) *ui.Node {
	for _, puzzle := range s.puzzles {
		if other, ok := puzzle.(bugs.Puzzle); ok {
			if _, err := other.Bugs().ReadCode(code); err == nil {
				name := puzzle.About().Name
				return lab.Link(p, "button", puzzle.About().Path, p.State().Only("view", checkKey),
					ui.Say(say.Text{EN: "Open it in {0}", KO: "{1} 문제에서 열기"}.With(name.EN, name.KO))).Test("check-elsewhere")
			}
		}
	}
	return nil
}
