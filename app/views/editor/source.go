package editor

import (
	"strings"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/record"
	"github.com/digitlab/digitlab/app/sandbox"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/solvers/paste"
)

const (
	sourceKey   = "source"
	linkVersion = 1
)

// Pack writes a program as the value of source= in a link.
func Pack(source string) string { return record.WithVersion(linkVersion, record.Pack(source)) }

// Unpack reads what Pack wrote. Its errors are those of package record.
func Unpack(packed string) (string, error) {
	_, body, err := record.CutVersion(packed, linkVersion)
	if err != nil {
		return "", err
	}
	source, err := record.Unpack(body, sandbox.MostSourceBytes)
	return plainSpaces.Replace(strings.ToValidUTF8(source, "?")), err
}

var tooLong = say.Text{
	EN: "That is over the limit of {0} KB for a program, so the editor is unchanged.",
	KO: "프로그램은 {0}KB까지 넣을 수 있어서 편집기 내용을 바꾸지 않았습니다.",
}.With(say.N(sandbox.MostSourceBytes >> 10))

func linkProblem(err error) say.Text {
	switch err {
	case record.ErrTooBig:
		return tooLong
	case record.ErrNewer:
		return say.Text{
			EN: "The program in this link needs a newer Digitlab. Reload the page to update.",
			KO: "이 링크의 프로그램은 더 새로운 버전에서 만들어졌습니다. 페이지를 새로 고쳐 보세요.",
		}
	}
	return say.Text{
		EN: "The program in this link is damaged or cut short. Ask for the whole link.",
		KO: "링크가 잘렸거나 손상되어 프로그램을 열 수 없습니다. 링크 전체를 다시 받아 주세요.",
	}
}

// mostFileBytes allows for UTF-16, and a byte more to tell a file that is too long.
const mostFileBytes = 2*sandbox.MostSourceBytes + 3

// ReadFile gives done a file's program, or why it has none.
func ReadFile(file browser.File, done func(text string, problem say.Text)) {
	file.Read(mostFileBytes, func(data []byte, ok bool) {
		if ok {
			done(readFile(data))
		} else {
			done("", say.Text{EN: "That file could not be read.", KO: "파일을 읽지 못했습니다."})
		}
	})
}

// readFile returns a file's program, or why it has none. Bytes that are not UTF-8, such as Korean
// comments in CP949, become replacement characters.
func readFile(data []byte) (source string, problem say.Text) {
	text, err := paste.Decode(string(data))
	switch text = strings.ToValidUTF8(text, "\ufffd"); {
	case err != nil || strings.Contains(text, "\x00"):
		return "", say.Text{
			EN: "That file is not plain text. Open the source file itself, or paste its code.",
			KO: "텍스트 파일이 아닙니다. 소스 파일을 열거나 코드를 복사해서 붙여 넣으세요.",
		}
	case len(data) >= mostFileBytes || len(text) > sandbox.MostSourceBytes:
		return "", tooLong
	case strings.TrimSpace(text) == "":
		return "", say.Text{EN: "That file is empty.", KO: "빈 파일입니다."}
	}
	return unwrap(plainSpaces.Replace(text)), say.Text{}
}

// plainSpaces undoes what blogs, chat apps and Windows do to spaces and line ends.
var plainSpaces = strings.NewReplacer(
	"\r\n", "\n", "\r", "\n", "\u00a0", " ", "\u2007", " ", "\u202f", " ", "\u3000", " ", "\u200b", "", "\u2060", "", "\ufeff", "",
)

// unwrap takes a whole program out of its Markdown fence, and removes an indent that all of its lines share.
func unwrap(text string) string {
	const fence = "```"
	if trimmed := strings.TrimSpace(text); strings.HasPrefix(trimmed, fence) && strings.HasSuffix(trimmed, fence) {
		if _, inside, found := strings.Cut(strings.TrimSuffix(trimmed, fence), "\n"); found {
			text = strings.TrimRight(inside, " \t")
		}
	}
	indent := text[:len(text)-len(strings.TrimLeft(text, " \t\n"))]
	indent = indent[strings.LastIndexByte(indent, '\n')+1:]
	var outdented strings.Builder
	for line := range strings.Lines(text) {
		rest, indented := strings.CutPrefix(line, indent)
		if !indented && strings.TrimSpace(line) != "" {
			return text
		}
		outdented.WriteString(rest)
	}
	return outdented.String()
}

// Replaces reports whether an edit removes over half of a text, and more than a few bytes.
func Replaces(old, text string) bool {
	const few = 8
	most, head, tail := min(len(old), len(text)), 0, 0
	for head < most && old[head] == text[head] {
		head++
	}
	for head+tail < most && old[len(old)-1-tail] == text[len(text)-1-tail] {
		tail++
	}
	return len(old)-head-tail > max(head+tail, few)
}
