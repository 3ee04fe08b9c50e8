package repunit

import (
	"math"
	"strconv"
	"strings"

	"github.com/digitlab/digitlab/solvers/paste"
)

// Parse reads a single field, which holds one n from 1 to 2⁶⁴ − 1. Its error is a *paste.Error.
func Parse(text string) (uint64, []paste.Notice, error) {
	scanner, err := paste.NewScanner(text)
	if err != nil {
		return 0, nil, err
	}
	word, ok := scanner.Word()
	if !ok {
		return 0, nil, scanner.RefuseEmpty(paste.Digits)
	}
	n, err := readNumber(word)
	if err != nil {
		return 0, nil, err
	}
	if second, more := scanner.Word(); more {
		if _, err := readNumber(second); err != nil && !isDigit(second.Text[0]) {
			return 0, nil, err
		}
		return 0, nil, second.Refuse(paste.SecondNumber, 0)
	}
	return n, scanner.Notices(), nil
}

// Cases reads a judge's input: numbers with any white space between them.
func Cases(text string) *paste.Cases {
	return paste.NewCases(text, paste.Format{Next: func(scanner *paste.Scanner) (paste.Case, bool) {
		word, ok := scanner.Word()
		if !ok {
			return paste.Case{}, false
		}
		n, err := readNumber(word)
		if err != nil {
			return paste.Case{Line: word.Line, Text: word.Text, Err: err}, true
		}
		answer := Answer(n)
		return paste.Case{
			Line: word.Line, Text: strconv.FormatUint(n, 10), Answer: answer,
			PastJudge: n > JudgeMax || answer == "-1",
		}, true
	}})
}

// readNumber accepts 7, 007, +7, 9,901 and 9901.0.
func readNumber(word paste.Field) (uint64, error) {
	if inner := word.Unquoted(); inner.Text != "" {
		word = inner
	}
	text := word.Text
	unsigned := strings.TrimPrefix(text, "+")
	for _, minus := range []string{"-", "−", "–"} {
		if rest, ok := strings.CutPrefix(text, minus); ok && rest != "" && isDigit(rest[0]) {
			return 0, word.Refuse(paste.Negative, 0)
		}
	}
	if unsigned == "" {
		return 0, word.RefuseCharacter(0, paste.Digits)
	}
	start := len(text) - len(unsigned)
	if rest := strings.TrimLeft(unsigned, "0123456789,."); rest != "" {
		offset := len(text) - len(rest)
		if offset > start && isExponent(rest) {
			return 0, word.Refuse(paste.Exponent, offset)
		}
		return 0, word.RefuseCharacter(offset, paste.Digits)
	}

	whole, decimals, pointed := strings.Cut(unsigned, ".")
	point := start + len(whole)
	digits, grouped := paste.WholeNumber(whole)
	switch {
	case strings.Contains(whole, ",") && (!grouped || whole[0] == '0'):
		return 0, word.Refuse(paste.AmbiguousComma, strings.IndexByte(text, ','))
	case pointed && (decimals == "" || whole == "" && strings.Trim(decimals, "0.,") == ""):
		return 0, word.RefuseCharacter(point, paste.Digits)
	case strings.Trim(decimals, "0") != "":
		return 0, word.Refuse(paste.Fraction, point)
	case decimals == "000" && len(whole) <= 3 && whole[0] != '0': // a thousand, in much of Europe
		return 0, word.Refuse(paste.AmbiguousPoint, point)
	}

	n, err := strconv.ParseUint(digits, 10, 64)
	if err != nil {
		tooBig := word.Refuse(paste.NumberTooBig, 0)
		tooBig.Limit = math.MaxUint64
		return 0, tooBig
	}
	if n == 0 {
		return 0, word.Refuse(paste.Zero, 0)
	}
	return n, nil
}

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

// isExponent accepts the end of 1e4 or 1.2E+19.
func isExponent(rest string) bool {
	power := strings.TrimLeft(rest[1:], "+-")
	return (rest[0] == 'e' || rest[0] == 'E') && power != "" && isDigit(power[0])
}
