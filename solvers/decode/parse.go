package decode

import (
	"strconv"
	"strings"

	"github.com/digitlab/digitlab/solvers/internal/must"
	"github.com/digitlab/digitlab/solvers/paste"
)

const digits = "0123456789"

// Parse reads a single field, and joins digits that spaces or line breaks have split. Its error is
// a *paste.Error.
func Parse(text string) (code string, notices []paste.Notice, err error) {
	scanner, err := paste.NewScanner(text)
	if err != nil {
		return "", nil, err
	}
	if code, err = scanner.Joined(digits, paste.Digits); err != nil {
		return "", nil, err
	}
	if len(code) > MaxDigits {
		return "", nil, &paste.Error{Cause: paste.TooManyDigits, Count: len(code), Limit: MaxDigits}
	}
	return code, scanner.Notices(), nil
}

// Judge is a site's version of the puzzle, named as on the command line. The zero value means BOJ.
// Answer and Cases panic on any other name.
type Judge string

// The judges.
const (
	BOJ      Judge = "boj"      // modulo 1,000,000
	SPOJ     Judge = "spoj"     // exact, and a line "0" ends the input
	LeetCode Judge = "leetcode" // exact
)

// Answer returns a code's count as the judge prints it.
func (j Judge) Answer(code string) string {
	j.check()
	if j == SPOJ || j == LeetCode {
		return CountExact(code)
	}
	return strconv.Itoa(Count(code))
}

func (j Judge) check() {
	must.Hold(j == "" || j == BOJ || j == SPOJ || j == LeetCode, "decode: a judge is boj, spoj or leetcode")
}

// Cases reads a judge's input: one code a line.
func Cases(text string, judge Judge) *paste.Cases {
	judge.check()
	format := paste.Format{Next: func(scanner *paste.Scanner) (paste.Case, bool) {
		line, ok := scanner.Line()
		if !ok {
			return paste.Case{}, false
		}
		code, err := readCode(line)
		if err != nil {
			return paste.Case{Line: line.Line, Text: line.Text, Err: err}, true
		}
		return paste.Case{Line: line.Line, Text: code, Answer: judge.Answer(code), PastJudge: len(code) > JudgeMaxDigits}, true
	}}
	if judge == SPOJ {
		format.End = "0"
	}
	return paste.NewCases(text, format)
}

func readCode(line paste.Field) (string, error) {
	line = line.Unquoted()
	rest := strings.TrimLeft(line.Text, digits)
	offset := len(line.Text) - len(rest)
	switch {
	case line.Text == "":
		return "", line.Refuse(paste.NoCase, 0)
	case strings.HasPrefix(rest, " "), strings.HasPrefix(rest, "\t"):
		return "", line.Refuse(paste.SpaceInside, offset)
	case rest != "":
		return "", line.RefuseCharacter(offset, paste.Digits)
	case len(line.Text) > MaxDigits:
		tooLong := line.Refuse(paste.TooManyDigits, MaxDigits)
		tooLong.Count, tooLong.Limit = len(line.Text), MaxDigits
		return "", tooLong
	}
	return line.Text, nil
}
