package worksheet

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"github.com/digitlab/digitlab/app/explain"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/solvers/paste"
)

const maxOwnBytes = 2000

// ownInputs is what the teacher typed for one puzzle. With a fault, it has no inputs.
type ownInputs struct {
	typed  string
	inputs []string
	fault  say.Text
}

func ownKey(puzzle *Exercises) string { return "own-" + puzzle.Key() }

// readOwn reads inputs with spaces or commas between them, and keeps one of each.
func readOwn(puzzle *Exercises, typed string) ownInputs {
	own := ownInputs{typed: typed}
	if len(typed) > maxOwnBytes {
		own.fault = say.Text{EN: "The list is longer than the limit of {0} characters.", KO: "목록이 한도인 {0}자를 넘습니다."}.With(say.Grouped(maxOwnBytes))
		return own
	}
	for word := range strings.FieldsFuncSeq(typed, func(r rune) bool { return unicode.IsSpace(r) || r == '\ufeff' || r == ';' }) {
		word = strings.Trim(word, ",")
		if strings.Contains(word, ",") && word == say.GroupedDigits(strings.ReplaceAll(word, ",", "")) {
			return ownInputs{typed: typed, fault: say.Text{
				EN: "“{0}” could be one number or several. Take the comma out, or put a space after it.",
				KO: "“{0}”: 수 하나인지 여러 개인지 알 수 없습니다. 쉼표를 지우거나 쉼표 뒤를 띄우세요.",
			}.With(say.Short(word, 24))}
		}
		for part := range strings.FieldsFuncSeq(word, func(r rune) bool { return r == ',' }) {
			input, fault := puzzle.Own(part)
			if !fault.IsZero() {
				return ownInputs{typed: typed, fault: say.Join(say.Same("“{0}”:").With(say.Short(part, 24)), fault)}
			}
			if !slices.Contains(own.inputs, input) {
				own.inputs = append(own.inputs, input)
			}
		}
	}
	return own
}

// ownFields draws a field for each chosen puzzle.
func (s *session) ownFields() *ui.Node {
	fields := ui.El("fieldset", "own-inputs", ui.El("legend", "", ui.Say(say.Text{EN: "Your own inputs (optional)", KO: "직접 낼 문제 (선택)"})))
	for i, puzzle := range s.order.puzzles {
		key, own := ownKey(puzzle), s.order.own[i]
		bad := !own.fault.IsZero()
		field := ui.Input("field").Field(key, own.typed, func(typed string) { s.set(key, typed) }).Test(key).
			Attr("placeholder", puzzle.Default.Get(puzzle.InputKeys[0])+" …").
			AttrIf(bad, "aria-invalid", "true").AttrIf(bad, "aria-describedby", key+"-fault")
		fields.Add(
			ui.El("label", "", ui.Span("", ui.Say(puzzle.Name)), field),
			ui.If(bad, ui.P("error", own.fault).Attr("id", key+"-fault").Attr("role", "alert").Test(key+"-fault")),
		)
	}
	return fields.Add(ui.P("soft small", say.Text{
		EN: "With spaces between. Students get them in turn, and random ones fill the rest of each page.",
		KO: "공백으로 구분합니다. 학생들에게 차례로 나눠 주고, 남는 자리는 무작위 문제로 채웁니다.",
	}))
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
