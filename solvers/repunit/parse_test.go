package repunit

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/solvers/internal/pastetest"
)

func ExampleCases() {
	cases := Cases("Sample Input\r\n3 7x 9,901")
	for c, ok := cases.Next(); ok; c, ok = cases.Next() {
		fmt.Println(c.Answer, c.Err)
	}
	// Output:
	// 3 <nil>
	// error 2:4: bad character
	// 12 <nil>
}

var fields = map[string]string{
	"007": "7", "+7": "7", "9,901": "9901", "9901.0": "9901", "1,000,001.00": "1000001", "9901.000": "9901",
	"k = 3": "3", "Input: k=3": "3", `"9,901"`: "9901", " ９，９０１\u200b\n": "9901", "```\n7\n```": "7",
	"18446744073709551615": "18446744073709551615", strings.Repeat("0", 30) + "7": "7",

	"": "no case", " \n": "no case", "abc": "1:1: bad character", " l2": "1:2: bad character",
	"0": "1:1: zero", "0.0": "1:1: zero", "-7": "1:1: negative number", "−7": "1:1: negative number",
	"9.901": "1:2: fraction", ".5": "1:1: fraction", "1.000.000": "1:2: fraction", "7.000": "1:2: ambiguous point",
	"3,7": "1:2: ambiguous comma", "3, 7": "1:2: ambiguous comma", "0,007": "1:2: ambiguous comma", ",901": "1:1: ambiguous comma",
	"1e4": "1:2: exponent", "1.2E+19": "1:4: exponent", "1e": "1:2: bad character",
	"+": "1:1: bad character", "7.": "1:2: bad character", ".000": "1:1: bad character", "7²": "1:2: bad character",
	"\u200b７x": "1:3: bad character", "7 ones": "1:3: bad character", "```7```": "1:2: bad character",
	"18446744073709551616": "1:1: number too big", "9 901": "1:3: second number", "3\n7": "2:1: second number",
}

func TestParse(t *testing.T) {
	for text, want := range fields {
		n, _, err := Parse(text)
		got := strconv.FormatUint(n, 10)
		if err != nil {
			got = err.Error()
		}
		if got != want {
			t.Errorf("Parse(%q) gives %s, not %s", text, got, want)
		}
	}
}

func TestPastJudge(t *testing.T) {
	for text, want := range map[string]bool{"9999": false, "10001": true, "35": true} {
		if c, _ := Cases(text).Next(); c.PastJudge != want {
			t.Errorf("%s: %+v", text, c)
		}
	}
}

func TestPastingChangesNoAnswer(t *testing.T) { pastetest.Pastes(t, Cases, "3\n7\n9901\n10\n") }

func FuzzParse(f *testing.F) {
	for text := range fields {
		f.Add(text)
	}
	f.Fuzz(checkText)
}

func TestRandomTexts(t *testing.T) {
	for text := range pastetest.Jumbles("0", "1", "7", "901", ",", ".", "+", "-", "e", "k = ") {
		checkText(t, text)
	}
}

func checkText(t *testing.T, text string) {
	n, _, err := Parse(text)
	pastetest.CheckError(t, text, err)
	if cases := pastetest.CheckCases(t, Cases, text); err == nil && (len(cases) != 1 || cases[0].Text != strconv.FormatUint(n, 10)) {
		t.Fatalf("%q is %d in a field, but %+v for the judge", text, n, cases)
	}
}
