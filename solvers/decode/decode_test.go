package decode

import (
	"fmt"
	"math/big"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/dice"
	"github.com/digitlab/digitlab/solvers/long"
)

func ExampleCount() {
	ones := strings.Repeat("1", 30)
	fmt.Println(Count("25114"), Count(ones), CountExact(ones))
	// Output: 6 346269 1346269
}

func ExampleTrace_Words() {
	fmt.Println(NewTrace("25114").Words(4, 3, 8))
	// Output: [{BEAA false} {YAA false}] [{BEK false} {YK false}]
}

func ExampleReadings() {
	readings := NewReadings(Encode("BEAN"))
	fmt.Println(readings.Count(), readings.Rank("BEAN"), readings.At(big.NewInt(5)))
	// Output: 6 1 YKD
}

func ExampleFactors() {
	fmt.Println(Factors("25114251012"))
	// Output: [{4 1} {3 3}]
}

// slowWords tries every letter at every place, in dictionary order.
func slowWords(code string) (words []string) {
	if code == "" {
		return []string{""}
	}
	for n := 1; n <= 26; n++ {
		if rest, ok := strings.CutPrefix(code, strconv.Itoa(n)); ok {
			for _, word := range slowWords(rest) {
				words = append(words, string(rune('A'+n-1))+word)
			}
		}
	}
	return words
}

// slowTable keeps an exact number for every cell.
func slowTable(code string) []*big.Int {
	table := []*big.Int{big.NewInt(1)}
	for k := 1; k <= len(code); k++ {
		cell := new(big.Int)
		if code[k-1] != '0' {
			cell.Add(cell, table[k-1])
		}
		if k > 1 && code[k-2:k] >= "10" && code[k-2:k] <= "26" {
			cell.Add(cell, table[k-2])
		}
		table = append(table, cell)
	}
	return table
}

// codesUpTo calls f with every code of the digits, of up to so many of them.
func codesUpTo(digits string, length int, start string, f func(code string)) {
	for _, digit := range digits {
		code := start + string(digit)
		if f(code); len(code) < length {
			codesUpTo(digits, length, code, f)
		}
	}
}

func randomCode(d *dice.Dice, length int) string {
	pieces := []string{"1", "1", "1", "2", "2", "2", "3", "6", "7", "10", "20"}[:d.Between(1, 11)]
	var code strings.Builder
	for code.Len() < length {
		code.WriteString(pieces[d.Below(len(pieces))])
	}
	return code.String()
}

func TestEveryCodeOfSixDigits(t *testing.T) {
	codesUpTo(digits, 6, "", func(code string) {
		want, trace := len(slowWords(code)), NewTrace(code)
		if Count(code) != want || CountExact(code) != strconv.Itoa(want) || trace.Step(99).Value != want || trace.Readable(6) != (want > 0) {
			t.Fatalf("%s has %d readings, not %d, %s or %+v", code, want, Count(code), CountExact(code), trace.Step(99))
		}
	})
}

func TestWordsAndReadingsOfShortCodes(t *testing.T) {
	codesUpTo("01267", 7, "", func(code string) {
		want, readings := slowWords(code), NewReadings(code)
		for i, word := range append(want, "") {
			if rank := big.NewInt(int64(i)); readings.At(rank) != word || word != "" && (readings.Rank(word).Cmp(rank) != 0 || Encode(word) != code) {
				t.Fatalf("reading %d of %s is %q, not %q", i, code, word, readings.At(rank))
			}
		}
		one, two := NewTrace(code).Words(7, 99, 99)
		var got []string
		for i, word := range append(one, two...) {
			if got = append(got, word.Letters); word.Cut || (Width(word.Letters[len(word.Letters)-1]) == 1) != (i < len(one)) {
				t.Fatalf("%s: %v and %v", code, one, two)
			}
		}
		if slices.Sort(got); !slices.Equal(got, want) {
			t.Fatalf("%s: %v, not %v", code, got, want)
		}
	})
}

func TestKnownCounts(t *testing.T) {
	table, err := os.ReadFile("testdata/counts.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		fields := strings.Split(row, "\t")
		times, _ := strconv.Atoi(fields[1])
		code := strings.Repeat(fields[0], times)
		exact, trace := CountExact(code), NewTrace(code)
		if BOJ.Answer(code) != fields[2] || strconv.Itoa(len(exact)) != fields[3] || !strings.HasPrefix(exact, fields[4]) {
			t.Errorf("%s: got %d and %.30s", row, Count(code), exact)
		}
		if trace.Exact(trace.Last(), 9) != long.Shorten(exact, 9) || trace.Readable(trace.Last()) != (exact != "0") {
			t.Errorf("%s: the trace ends in %v", row, trace.Exact(trace.Last(), 9))
		}
	}
}

func TestLongCodesAgainstTheFullTable(t *testing.T) {
	d, modulus := dice.New(1, "decode"), big.NewInt(Modulus)
	codes := []string{strings.Repeat("111313", 60), strings.Repeat("1", 200) + "00111"} // powers of ten; a dead end
	for range 40 {
		codes = append(codes, randomCode(d, d.Between(1, 1500)))
	}
	for _, code := range codes {
		table, trace := slowTable(code), NewTrace(code)
		wrap := slices.IndexFunc(table, func(cell *big.Int) bool { return cell.Cmp(modulus) >= 0 })
		if CountExact(code) != table[len(code)].String() || int(trace.FirstWrap) != max(wrap, 0) {
			t.Fatalf("%s: %s, first wrap %d", code, CountExact(code), trace.FirstWrap)
		}
		for k, cell := range table {
			keep := d.Between(1, 20)
			if got := trace.Exact(uint64(k), keep); got != long.Shorten(cell.String(), keep) {
				t.Fatalf("%s: dp[%d] is %v, not %v", code, k, cell, got)
			}
			if step := trace.Step(uint64(k)); int64(step.Value) != new(big.Int).Mod(cell, modulus).Int64() || step.Wrapped != (step.Sum != step.Value) {
				t.Fatalf("%s: %+v", code, step)
			}
		}
	}
}

func TestFarReadingsAreInOrder(t *testing.T) {
	code := randomCode(dice.New(2, "decode"), JudgeMaxDigits)
	readings := NewReadings(code)
	rank := new(big.Int).Div(readings.Count(), big.NewInt(3))
	word, next := readings.At(rank), readings.At(new(big.Int).Add(rank, big.NewInt(1)))
	if readings.Count().String() != CountExact(code) || Encode(word) != code || Encode(next) != code || word >= next || readings.Rank(word).Cmp(rank) != 0 {
		t.Errorf("reading %v is wrong", rank)
	}
}

func TestBranches(t *testing.T) {
	trace := NewTrace("10727")
	for k, want := range [][2]Branch{
		{},
		{{"1", Allowed, "A", 1}, {Refusal: NoPairYet}},
		{{Digits: "0", Refusal: LoneZero}, {"10", Allowed, "J", 1}},
		{{"7", Allowed, "G", 1}, {Digits: "07", Refusal: LeadingZero}},
		{{"2", Allowed, "B", 1}, {Digits: "72", Refusal: Over26}},
		{{"7", Allowed, "G", 1}, {Digits: "27", Refusal: Over26}},
	} {
		if step := trace.Step(uint64(k)); step.One != want[0] || step.Two != want[1] {
			t.Errorf("got %+v", step)
		}
	}
}

func TestLandmarks(t *testing.T) {
	trace := NewTrace("1101230111")
	if trace.DeadEnd != 7 || trace.NextZero(0) != 3 || trace.NextZero(3) != 7 || trace.NextZero(7) != 0 {
		t.Errorf("got %+v", trace)
	}
	if got := trace.Overview(3); !slices.Equal(got, []Bucket{{1, 3, 1, 1}, {4, 6, 2, 0}, {7, 10, 2, 1}}) || len(trace.Overview(99)) != 10 {
		t.Errorf("got %v", got)
	}
	one, two := NewTrace(strings.Repeat("1", MaxDigits)).Words(MaxDigits, 2, 3)
	if got := fmt.Sprint(one, two); got != "[{AAA true} {KAA true}] [{AAK true} {KAK true}]" {
		t.Errorf("got %s", got)
	}
}

func TestCallCountsAgainstTheCallsThemselves(t *testing.T) {
	codesUpTo("0137", 7, "", func(code string) {
		calls, count, withMemo := Calls(code), NewCallCount(code), 0
		for _, call := range calls {
			if call.Caller < 0 || !calls[call.Caller].Repeat {
				withMemo++
			}
		}
		if _, done := count.Advance(); !done || count.String() != strconv.Itoa(len(calls)) || MemoCalls(code) != withMemo {
			t.Fatalf("%s makes %d and %d calls, not %v and %d", code, len(calls), withMemo, count, MemoCalls(code))
		}
	})
	count := NewCallCount(strings.Repeat("1", 2000))
	for done := false; !done; {
		_, done = count.Advance()
	}
	if want, _ := new(big.Int).SetString(Fibonacci(2003), 10); count.String() != want.Sub(want, big.NewInt(1)).String() {
		t.Errorf("n ones take F(n + 3) − 1 calls, not %v", count)
	}
}
