package worksheet

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"github.com/digitlab/digitlab/app/explain"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/solvers/paste"
)

const maxOwnBytes = 2000

func (e *Exercises) ownKey() string { return "own-" + e.Key() }

// readOwn reads inputs with spaces or commas between them, and keeps one of each.
func (e *Exercises) readOwn(typed string) (inputs []string, fault say.Text) {
	if len(typed) > maxOwnBytes {
		return nil, say.Text{EN: "The list is longer than the limit of {0} characters.", KO: "목록이 한도인 {0}자를 넘습니다."}.With(say.Grouped(maxOwnBytes))
	}
	for word := range strings.FieldsFuncSeq(typed, func(r rune) bool { return unicode.IsSpace(r) || r == '\ufeff' || r == ';' }) {
		word = strings.Trim(word, ",")
		if strings.Contains(word, ",") && word == say.GroupedDigits(strings.ReplaceAll(word, ",", "")) {
			return nil, say.Text{
				EN: "“{0}” could be one number or several. Take the comma out, or put a space after it.",
				KO: "“{0}”: 수 하나인지 여러 개인지 알 수 없습니다. 쉼표를 지우거나 쉼표 뒤를 띄우세요.",
			}.With(say.Short(word, 24))
		}
		for part := range strings.FieldsFuncSeq(word, func(r rune) bool { return r == ',' }) {
			input, fault := e.Own(part)
			if !fault.IsZero() {
				return nil, say.Join(say.Same("“{0}”:").With(say.Short(part, 24)), fault)
			}
			if !slices.Contains(inputs, input) {
				inputs = append(inputs, input)
			}
		}
	}
	return inputs, fault
}

// TooLong is the fault of an input with more digits than a table has room for.
func TooLong(most int) say.Text {
	return say.Text{EN: "A sheet has room for {0} digits at most.", KO: "학습지에는 {0}자리까지만 들어갑니다."}.With(say.N(most))
}

// Unreadable is the fault of an input that the puzzle's parser refused. The message quotes that input,
// so it needs no line or column.
func Unreadable(err error) say.Text {
	if refusal, ok := errors.AsType[*paste.Error](err); ok {
		refusal.Line = 0
	}
	return explain.Error(err)
}
