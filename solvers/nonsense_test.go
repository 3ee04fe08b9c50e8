package solvers_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/solvers/bomb"
	"github.com/digitlab/digitlab/solvers/decode"
	"github.com/digitlab/digitlab/solvers/factor"
	"github.com/digitlab/digitlab/solvers/long"
	"github.com/digitlab/digitlab/solvers/paste"
	"github.com/digitlab/digitlab/solvers/repunit"
)

func panicOf(call func()) (complaint string) {
	defer func() {
		if recovered := recover(); recovered != nil {
			complaint = fmt.Sprint(recovered)
		}
	}()
	call()
	return ""
}

func TestOnlyDigitsAreACode(t *testing.T) {
	for name, call := range map[string]func(string){
		"Count":        func(code string) { decode.Count(code) },
		"CountExact":   func(code string) { decode.CountExact(code) },
		"NewTrace":     func(code string) { decode.NewTrace(code) },
		"Runs":         func(code string) { decode.Runs(code) },
		"Factors":      func(code string) { decode.Factors(code) },
		"Calls":        func(code string) { decode.Calls(code) },
		"MemoCalls":    func(code string) { decode.MemoCalls(code) },
		"NewCallCount": func(code string) { decode.NewCallCount(code) },
		"NewReadings":  func(code string) { decode.NewReadings(code) },
		"Answer":       func(code string) { decode.SPOJ.Answer(code) },
	} {
		for c := range 256 {
			for _, before := range []string{"", "1", "12", "123", "1234", "30"} { // 30 is a dead end, past which nothing need be counted
				code := before + string([]byte{byte(c)}) + "111"
				if got := panicOf(func() { call(code) }); strings.Contains(got, "digits 0 to 9") == ('0' <= c && c <= '9') {
					t.Errorf("%s(%q) panics with %q", name, code, got)
				}
			}
		}
	}
}

func TestNonsenseGetsNoAnswer(t *testing.T) {
	six := bomb.Display{bomb.GlyphOf(6)}
	for want, calls := range map[string][]func(){
		"n is at least 1": {func() { repunit.NewTrace(0) }},
		"at least 2":      {func() { repunit.Reciprocal(0, 9) }, func() { repunit.Reciprocal(1, 9) }},
		"boj, spoj":       {func() { decode.Judge("nope").Answer("1") }, func() { decode.Cases("", "BOJ") }},
		"A to Z":          {func() { decode.Encode("bean") }, func() { decode.Width('1') }},
		"no reading":      {func() { decode.NewReadings("25114").Rank("ZZ") }},
		"one glyph": {
			func() { bomb.Solve(nil) }, func() { bomb.NewTrace(nil) }, func() { bomb.DigitTests(nil) },
			func() { bomb.FewestFlips(nil, bomb.ByCells) },
		},
		"a tool":  {func() { bomb.FewestFlips(six, 2) }},
		"15 bits": {func() { bomb.FewestFlips(bomb.Display{1 << 15}, bomb.ByCells) }},
		"a cell":  {func() { six[0].Cell(-1) }, func() { six[0].ToggleCell(-1) }, func() { six[0].Cell(15) }},
		"a row":   {func() { six[0].Row(-1) }},
		"keep is": {
			func() { long.Shorten("12345", 0) }, func() { repunit.Ones(9, -1) }, func() { repunit.NewTrace(7).Quotient(6, 0) },
			func() { decode.NewTrace(strings.Repeat("1", 200)).Exact(200, 0) },
		},
		"64 bits":  {func() { factor.Power{Prime: 2, Exponent: 64}.Value() }},
		"negative": {func() { factor.Power{Prime: 2, Exponent: -1}.Value() }},
		"odd prime": {
			func() { factor.Order(10, factor.Power{Prime: 5, Exponent: 1}) }, func() { factor.Order(3, factor.Power{Prime: 2, Exponent: 3}) },
			func() { factor.Order(10, factor.Power{Prime: 7}) }, func() { factor.Order(10, factor.Power{Prime: 1, Exponent: 1}) },
		},
		"out of range": {
			func() { bomb.GlyphOf(10) }, func() { bomb.Segments.Cells() }, func() { decode.Fibonacci(-1) },
		},
	} {
		for i, call := range calls {
			if got := panicOf(call); !strings.Contains(got, want) {
				t.Errorf("call %d of %q panics with %q", i+1, want, got)
			}
		}
	}
}

func TestEdgesThatMakeSenseGetAnAnswer(t *testing.T) {
	for want, got := range map[string]string{
		"1 1":                 fmt.Sprint(decode.Count(""), " ", decode.CountExact("")),
		"346269":              decode.Judge("").Answer(strings.Repeat("1", 30)),
		"9223372036854775808": fmt.Sprint(factor.Power{Prime: 2, Exponent: 63}.Value()),
		"0":                   long.Decimal{0}.String(),
	} {
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestAMistypedFirstCaseIsNoTitle(t *testing.T) {
	answers := func(cases *paste.Cases) (all string) {
		for c, ok := cases.Next(); ok; c, ok = cases.Next() {
			if refusal, bad := c.Err.(*paste.Error); bad {
				all += fmt.Sprint(refusal.Line, ":", refusal.Column, " ")
			}
			all += c.Answer + " "
		}
		return all
	}
	for before, lines := range map[string][]string{
		"1:1 error ": {"l3", "O12", "lO", "l", "x7", "I1l", "Ｏ１２", "ㅇ12", "l,OO1"},
		"":           {"Input", "Input 1", "Case1", "예제1", "No. 1", "n", "I got:", "Q1. Ones"},
	} {
		for _, line := range lines {
			if got := answers(repunit.Cases(line+"\n3\n")) + answers(decode.Cases(line+"\n111\n", decode.BOJ)); got != before+"3 "+before+"3 " {
				t.Errorf("under %q the answers are %q", line, got)
			}
		}
	}
	if _, _, err := decode.Parse("l3\n12"); err == nil {
		t.Error("the field skips l3")
	}
	if d, _, err := bomb.Parse("Q1\n" + bomb.Display{bomb.GlyphOf(6)}.Stars()); err != nil || d.Digits() != "6" {
		t.Errorf("above stars, Q1 is a title, but the display is %q, with %v", d.Digits(), err)
	}
}
