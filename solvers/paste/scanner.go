package paste

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Scanner walks through a text, a line or a word at a time. A copy goes on from the same place.
type Scanner struct {
	text   string
	offset int
	line   int
	words  Field // what Word has left of the current line
	inData bool

	title      Notice
	titleStart Field
	notices    []Notice
}

// NewScanner starts at the top of a text, which may be the bytes of a file.
func NewScanner(text string) (*Scanner, error) {
	text, err := Decode(text)
	return &Scanner{text: text}, err
}

// AnyLine returns the next line, whatever it holds.
func (s *Scanner) AnyLine() (Field, bool) {
	if s.offset == len(s.text) {
		return Field{}, false
	}
	start, end := s.offset, s.offset
	for end < len(s.text) && s.text[end] != '\n' && s.text[end] != '\r' {
		end++
	}
	s.offset = min(end+1, len(s.text))
	if strings.HasPrefix(s.text[end:], "\r\n") {
		s.offset++
	}
	s.line++
	return Field{Text: Plain(s.text[start:end]), Line: s.line, raw: s.text[start:end], column: 1}, true
}

// Row returns the next line with its spaces. It skips empty lines, fences, and titles above the data.
func (s *Scanner) Row() (Field, bool) { return s.row(startsWithLetter) }

func (s *Scanner) row(isTitle func(text string) bool) (Field, bool) {
	for {
		line, ok := s.AnyLine()
		if !ok {
			return line, false
		}
		text := strings.Trim(line.Text, " \t")
		switch {
		case line.Text == "" || isFence(text):
		case !s.inData && isTitle(text) && valueOffset(text) == 0:
			if s.title.Count == 0 {
				s.title, s.titleStart = Notice{Kind: SkippedTitle, Line: line.Line, Text: text}, line.trim()
			}
			s.title.Count++
		default:
			s.inData = s.inData || text != ""
			return line, true
		}
	}
}

// Line returns the next line of data, without the spaces around it or a name such as "k =".
func (s *Scanner) Line() (Field, bool) {
	for {
		row, ok := s.row(isTitleOfDigits)
		if !ok {
			return row, false
		}
		if row = row.trim(); row.Text == "" {
			continue
		}
		if offset := valueOffset(row.Text); offset > 0 {
			row = row.slice(offset, len(row.Text))
		}
		return row, true
	}
}

// Word returns the next stretch of data between white space.
func (s *Scanner) Word() (Field, bool) {
	if s.words.Text == "" {
		line, ok := s.Line()
		if !ok {
			return line, false
		}
		s.words = line
	}
	word, end := s.words, strings.IndexAny(s.words.Text, " \t")
	s.words = Field{}
	if end >= 0 {
		s.words = word.slice(len(word.Text)-len(strings.TrimLeft(word.Text[end:], " \t")), len(word.Text))
		word.Text = word.Text[:end]
	}
	return word, true
}

// Notify adds a notice of the puzzle's own.
func (s *Scanner) Notify(notice Notice) { s.notices = append(s.notices, notice) }

// Notices returns the notices about the text read so far.
func (s *Scanner) Notices() []Notice {
	if s.title.Count == 0 {
		return s.notices
	}
	return append([]Notice{s.title}, s.notices...)
}

// RefuseEmpty returns the error for a single field without data. What looked like a title there
// was the input itself.
func (s *Scanner) RefuseEmpty(want Alphabet) error {
	if s.title.Count > 0 {
		return s.titleStart.RefuseCharacter(0, want)
	}
	return &Error{Cause: NoCase}
}

// Joined reads all that is left as one code, which spaces and line breaks may have split. It
// refuses any character outside of allowed.
func (s *Scanner) Joined(allowed string, want Alphabet) (string, error) {
	var code []byte
	pieces := 0
	for line, ok := s.Line(); ok; line, ok = s.Line() {
		line = line.Unquoted()
		if rest := strings.TrimLeft(line.Text, allowed+" \t"); rest != "" {
			return "", line.RefuseCharacter(len(line.Text)-len(rest), want)
		}
		for piece := range strings.FieldsSeq(line.Text) {
			code, pieces = append(code, piece...), pieces+1
		}
	}
	if pieces == 0 {
		return "", s.RefuseEmpty(want)
	}
	if pieces > 1 {
		s.Notify(Notice{Kind: Joined, Count: pieces})
	}
	return string(code), nil
}

func startsWithLetter(text string) bool {
	r, _ := utf8.DecodeRuneInString(text)
	return unicode.IsLetter(r)
}

// isTitleOfDigits refuses a mistyped number, such as "l3", "O12", "x7" or "lO": skipping it would put
// every later answer a line out.
func isTitleOfDigits(text string) bool {
	const digits, lookAlikes = "0123456789", "lIOo"
	_, size := utf8.DecodeRuneInString(text)
	rest := text[size:]
	if strings.IndexAny(rest, digits) != 0 {
		rest = text // only before a digit may any letter be a slip of the hand
	}
	return startsWithLetter(text) && strings.Trim(rest, digits+lookAlikes+", \t") != ""
}

// isFence accepts "```" and "```text", but not "```7```", which would hide a case.
func isFence(text string) bool {
	if !strings.HasPrefix(text, "```") && !strings.HasPrefix(text, "~~~") {
		return false
	}
	language := strings.TrimLeft(text, "`~ ")
	return language == "" || startsWithLetter(language) && !strings.ContainsAny(language, "`~=")
}

// valueOffset finds the value in `k = 3` or `Input: s = "226"`. It is 0 for any other line.
func valueOffset(text string) int {
	if !startsWithLetter(text) {
		return 0
	}
	name, value, _ := strings.Cut(text, "=")
	if _, afterLabel, labelled := strings.Cut(name, ":"); labelled {
		name = afterLabel
	}
	name, value = strings.Trim(name, " \t"), strings.TrimLeft(value, " \t")
	if value == "" || !startsWithLetter(name) || strings.ContainsAny(name, " \t") || value[0] == '=' {
		return 0
	}
	return len(text) - len(value)
}
