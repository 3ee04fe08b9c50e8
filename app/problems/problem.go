// Package problems is the pages at problems/, where each problem is one Python file. Go reads a file's
// words, and its code runs only in the sandbox. docs/problems.md describes the format.
package problems

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/digitlab/digitlab/app/probe"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/views/editor"
)

// MostBytes is the limit of a problem's file.
const MostBytes = 16 << 10

const (
	version      = 1
	opening      = `"""Digitlab problem, version `
	closing      = `"""`
	solutionMark = "# [solution]"
)

// headings start the parts of a file's words. A heading with " ko" starts the same part in Korean.
var headings = strings.Split("title,title ko,statement,statement ko,input,input ko,output,output ko,hint,hint ko,example,answer,follows,order,like", ",")

// Problem is a file that has been read.
type Problem struct {
	ID   string // the name of a shipped file, or "" for a teacher's own
	File string

	Title, Statement, Input, Output say.Text
	Hints                           []say.Text
	Examples                        []probe.Case
	Follows                         string // the key of a puzzle
	Order                           int
	Like                            string // other judges' numbers for a problem like it

	Solution string
	// makers is the code above the solution, with the words blanked so that its lines keep their numbers.
	makers string

	packed func() string // the File for a link
	judges probe.Judges  // nil until the tests have been made
}

var (
	tooLong    = say.Text{EN: "A problem's file can have at most 16 KB.", KO: "문제 파일은 16 KB를 넘을 수 없습니다."}
	tooNew     = say.Text{EN: "This problem needs a newer Digitlab. Reload the page.", KO: "더 새로운 Digitlab에서 만든 문제입니다. 페이지를 새로 고치세요."}
	lacking    = say.Text{EN: "The file lacks <code>{0}</>, which starts a line of its own in the template.", KO: "파일에 <code>{0}</> 부분이 없습니다. 기본 양식처럼 줄의 맨 앞에 써 주세요."}
	repeated   = say.Text{EN: "The file has <code>[{0}]</> twice.", KO: "파일에 <code>[{0}]</> 부분이 두 번 나옵니다."}
	unanswered = say.Text{EN: "Each <code>[example]</> needs one <code>[answer]</>.", KO: "<code>[example]</>마다 <code>[answer]</>가 하나씩 있어야 합니다."}
)

// Parse reads a file without running any of it, or says what is wrong with it.
func Parse(file string) (*Problem, say.Text) {
	file = strings.TrimPrefix(strings.ReplaceAll(file, "\r\n", "\n"), "\ufeff")
	if len(file) > MostBytes {
		return nil, tooLong
	}
	lines := strings.Split(file, "\n")
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, " \t")
	}
	first := slices.IndexFunc(lines, func(line string) bool { return strings.HasPrefix(line, opening) })
	last, mark := slices.Index(lines, closing), slices.Index(lines, solutionMark)
	written := 0
	if first >= 0 {
		written, _ = strconv.Atoi(lines[first][len(opening):])
	}
	switch {
	case written > version:
		return nil, tooNew
	case written < 1:
		return nil, lacking.With(opening + say.N(version))
	case last < first:
		return nil, lacking.With(closing)
	case mark < last:
		return nil, lacking.With(solutionMark)
	}
	p := &Problem{File: file, Solution: strings.Join(lines[mark+1:], "\n")}
	p.packed = sync.OnceValue(func() string { return editor.Pack(file) })
	fault := p.readWords(partsOf(lines[first+1 : last]))
	if !fault.IsZero() {
		return nil, fault
	}
	clear(lines[first : last+1])
	p.makers = strings.Join(lines[:mark+1], "\n")
	return p, fault
}

// parts holds the texts under each heading, in order.
type parts map[string][]string

func partsOf(lines []string) parts {
	all, heading := parts{"": {""}}, ""
	for _, line := range lines {
		if name, rest, closed := strings.Cut(line, "]"); closed && strings.HasPrefix(name, "[") && slices.Contains(headings, name[1:]) {
			heading = name[1:]
			all[heading] = append(all[heading], strings.TrimLeft(rest, " "))
		} else {
			all[heading][len(all[heading])-1] += "\n" + line
		}
	}
	return all
}

func (all parts) at(heading string, i int) string {
	if i >= len(all[heading]) {
		return ""
	}
	return strings.Trim(all[heading][i], "\n")
}

// words returns a part in both languages, where either stands in for the other. As in Python, a
// backslash at the end of a line joins it to the next.
func (all parts) words(heading string, i int) say.Text {
	plain, korean := all.at(heading, i), all.at(heading+" ko", i)
	english, korean := cmp.Or(plain, korean), cmp.Or(korean, plain)
	return say.Text{EN: "{0}", KO: "{1}"}.With(strings.ReplaceAll(english, "\\\n", ""), strings.ReplaceAll(korean, "\\\n", ""))
}

func (p *Problem) readWords(all parts) (fault say.Text) {
	for _, heading := range headings {
		many := heading == "example" || heading == "answer" || strings.HasPrefix(heading, "hint")
		if !many && len(all[heading]) > 1 {
			return repeated.With(heading)
		}
	}
	for _, heading := range []string{"title", "statement", "input", "output", "example", "answer"} {
		if all.words(heading, 0).IsZero() {
			return lacking.With("[" + heading + "]")
		}
	}
	if len(all["example"]) != len(all["answer"]) {
		return unanswered
	}
	p.Title, p.Statement, p.Input, p.Output = all.words("title", 0), all.words("statement", 0), all.words("input", 0), all.words("output", 0)
	p.Follows, p.Like = all.at("follows", 0), all.at("like", 0)
	p.Order, _ = strconv.Atoi(all.at("order", 0))
	for i := range all["example"] {
		p.Examples = append(p.Examples, probe.Case{Input: all.at("example", i), Output: all.at("answer", i)})
	}
	for i := 0; !all.words("hint", i).IsZero(); i++ {
		p.Hints = append(p.Hints, all.words("hint", i))
	}
	return say.Text{}
}
