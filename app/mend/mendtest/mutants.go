// Package mendtest makes the programs on which the search for a hint is measured.
package mendtest

import (
	"regexp"
	"strconv"
	"strings"
)

var (
	token = regexp.MustCompile(`#.*|"[^"\n]*"|->|[-+*%<>=!]=|//|[-+*%<>]|\w+`)
	slips = map[string][]string{
		"<": {"<=", ">"}, "<=": {"<", ">="}, ">": {">="}, "==": {"!="}, "!=": {"=="}, "and": {"or"}, "or": {"and"},
		"+": {"-"}, "-": {"+"}, "*": {"+"}, "//": {"*"}, "%": {"*"}, "+=": {"=", "-="}, "%=": {"+="},
		"True": {"False"}, "False": {"True"}, "max": {"min"}, "is": {"is not"}, "1_000_000": {"100_000", "1_000_000_007"},
		`"BEER!!"`: {`"BOOM!!"`}, `"BOOM!!"`: {`"BEER!!"`},
	}
)

// Mutants returns each program that differs from a Python program in one operator, number or word.
func Mutants(source string) (mutants []string) {
	for _, at := range token.FindAllStringIndex(source, -1) {
		text := source[at[0]:at[1]]
		others := slips[text]
		if n, err := strconv.Atoi(strings.ReplaceAll(text, "_", "")); err == nil {
			others = append([]string{strconv.Itoa(n - 1), strconv.Itoa(n + 1)}, others...)
		}
		for _, other := range others {
			mutants = append(mutants, source[:at[0]]+other+source[at[1]:])
		}
	}
	return mutants
}
