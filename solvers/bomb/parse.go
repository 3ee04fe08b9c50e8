package bomb

import (
	"strconv"
	"strings"

	"github.com/digitlab/digitlab/solvers/paste"
)

// Parse reads a single field: digits with "?" for a broken glyph, or star text if there is a star
// or a text of five blank rows. Its error is a *paste.Error.
func Parse(text string) (Display, []paste.Notice, error) {
	scanner, err := paste.NewScanner(text)
	if err != nil {
		return nil, nil, err
	}
	if _, legal := judgeRows(*scanner); legal || hasStar(*scanner) {
		return ParseStars(text)
	}
	digits, err := scanner.Joined("0123456789?", paste.DigitsOrQuestionMarks)
	if err != nil {
		return nil, nil, err
	}
	if len(digits) > MaxGlyphs {
		return nil, nil, tooManyGlyphs(len(digits))
	}
	display := make(Display, len(digits))
	for i := range display {
		display[i] = Unknown
		if digits[i] != '?' {
			display[i] = GlyphOf(int(digits[i] - '0'))
		}
	}
	return display, scanner.Notices(), nil
}

// hasStar reports whether the data has a star and does not start as digits do.
func hasStar(scanner paste.Scanner) bool {
	line, ok := scanner.Line()
	if ok && strings.ContainsAny(line.Text[:1], "0123456789?") {
		return false
	}
	for ; ok; line, ok = scanner.Line() {
		if strings.Contains(line.Text, "*") {
			return true
		}
	}
	return false
}

// ParseStars reads the judge's five rows, and mends what pasting did to them.
func ParseStars(text string) (Display, []paste.Notice, error) {
	scanner, err := paste.NewScanner(text)
	if err != nil {
		return nil, nil, err
	}
	display, _, err := readStars(scanner)
	if err != nil {
		return nil, nil, err
	}
	return display, scanner.Notices(), nil
}

// ParseHex reads the form that Display.Hex writes.
func ParseHex(text string) (Display, error) {
	if text == "" {
		return nil, &paste.Error{Cause: paste.NoCase}
	}
	if count := strings.Count(text, ".") + 1; count > MaxGlyphs {
		return nil, tooManyGlyphs(count)
	}
	var display Display
	column := 1
	for part := range strings.SplitSeq(text, ".") {
		cells, err := strconv.ParseUint(part, 16, Cells)
		if err != nil {
			return nil, &paste.Error{Cause: paste.BadCells, Line: 1, Column: column, Text: part}
		}
		display = append(display, Glyph(cells))
		column += len(part) + 1
	}
	return display, nil
}

// Cases reads a judge's input, which is one display. So a fault in it comes from Cases.Err.
func Cases(text string) *paste.Cases {
	return paste.NewCases(text, paste.Format{Whole: true, Next: func(scanner *paste.Scanner) (paste.Case, bool) {
		display, line, err := readStars(scanner)
		if err != nil {
			return paste.Case{Err: err}, true
		}
		return paste.Case{
			Line: line, Text: display.Stars(), Answer: Solve(display).String(),
			PastJudge: len(display) < JudgeMinGlyphs || len(display) > JudgeMaxGlyphs,
		}, true
	}})
}

func tooManyGlyphs(count int) error {
	return &paste.Error{Cause: paste.TooManyGlyphs, Count: count, Limit: MaxGlyphs}
}
