package editor

import (
	"strconv"
	"strings"

	"github.com/digitlab/digitlab/app/say"
)

var entities = strings.NewReplacer("&gt;", ">", "&lt;", "<", "&amp;", "&", "&quot;", `"`, "&#39;", "'", "&#x27;", "'", "&nbsp;", " ")

// namesEntity reports whether an error is Python's on meeting such a code, as the gt of a &gt; b.
func namesEntity(message string) bool {
	name, _, _ := strings.Cut(strings.TrimPrefix(message, "NameError: name '"), "'")
	return entities.Replace("&"+name+";") != "&"+name+";"
}

// fromBlog returns a program without what a web page added to it, and says what that was, if anything.
func fromBlog(source string) (clean string, cause say.Text) {
	if clean, numbered := withoutNumbers(source); numbered {
		return entities.Replace(clean), say.Text{
			EN: "The line numbers of a web page were copied along with this program.", KO: "웹 페이지의 줄 번호가 코드와 함께 복사되었습니다.",
		}
	}
	if clean := entities.Replace(source); clean != source {
		return clean, say.Text{
			EN: "This was copied with a web page's codes in it, such as <code>{0}</> for <code>{1}</>.",
			KO: "웹 페이지에서 복사하면서 <code>{1}</> 같은 기호가 <code>{0}</> 꼴로 바뀌었습니다.",
		}.With("&gt;", ">")
	}
	return source, say.Text{}
}

// withoutNumbers takes out the numbers 1, 2, 3 and so on, whether each starts a line or has one to itself.
func withoutNumbers(source string) (clean string, numbered bool) {
	var lines []string
	next, unnumbered := 1, 0
	for line := range strings.Lines(source) {
		start := strings.TrimLeft(line, " \t")
		rest := strings.TrimLeft(start, "0123456789")
		if n, _ := strconv.Atoi(start[:len(start)-len(rest)]); n != next {
			lines = append(lines, line)
			unnumbered += min(len(strings.TrimSpace(line)), 1)
			continue
		}
		next++
		if rest = strings.TrimLeft(rest, ".:|"); strings.TrimSpace(rest) != "" {
			lines = append(lines, rest)
		}
	}
	return unwrap(strings.Join(lines, "")), next > 2 && 2*next > unnumbered
}
