package repunit

import (
	"fmt"
	"math"
	"math/big"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/dice"
	"github.com/digitlab/digitlab/solvers/factor"
	"github.com/digitlab/digitlab/solvers/long"
)

func ExampleLength() {
	fmt.Println(Length(9901))
	fmt.Println(Length(35))
	// Output:
	// 12 true
	// 0 false
}

func ExampleTrace() {
	t := NewTrace(7)
	fmt.Println(t.Step(3).Dividend, t.Step(3).Remainder)
	fmt.Println(Ones(t.Last(), 5), "= 7 ×", t.Quotient(t.Last(), 5))
	// Output:
	// 41 6
	// 111111 = 7 × 15873
}

func toBig(n uint64) *big.Int { return new(big.Int).SetUint64(n) }

// slowWalk returns the remainders from step 0 up to the first that was seen before.
func slowWalk(n uint64) []uint64 {
	walk, seen := []uint64{0}, make([]bool, n)
	for r := uint64(0); !seen[r]; walk = append(walk, r) {
		seen[r] = true
		r = (r*10 + 1) % n
	}
	return walk
}

func TestEveryNOfTheJudgeAndPastIt(t *testing.T) {
	for n := uint64(1); n <= JudgeMax+1000; n++ {
		walk, trace := slowWalk(n), NewTrace(n)
		last, want := len(walk)-1, "-1"
		if walk[last] == 0 {
			want = strconv.Itoa(last)
		}
		if Answer(n) != want || trace.Answer() != want || trace.Last() != uint64(last) {
			t.Fatalf("n = %d: %s, %+v; want %s in %d steps", n, Answer(n), trace, want, last)
		}
		if int(trace.Tail) != slices.Index(walk, walk[last]) || trace.Shortcut != (trace.Loop > JudgeMax) {
			t.Fatalf("n = %d: %+v", n, trace)
		}
		for _, k := range []int{1, (last + 1) / 2, last} {
			if step := trace.Step(uint64(k)); step.Before != walk[k-1] || step.Remainder != walk[k] || step.Final != (k == last) {
				t.Fatalf("n = %d: %+v", n, step)
			}
		}
		if n < 300 && (!slices.Equal(trace.Remainders(1, last), walk[1:]) || trace.Step(math.MaxUint64) != trace.Step(uint64(last))) {
			t.Fatalf("n = %d: the walk is not %v", n, walk)
		}
	}
}

func TestKnownLengths(t *testing.T) {
	table, err := os.ReadFile("testdata/lengths.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		fields := strings.Split(row, "\t")
		n, _, err := Parse(fields[0])
		if err != nil || Answer(n) != fields[1] || NewTrace(n).Answer() != fields[1] {
			t.Errorf("%s: got %s, %v", row, Answer(n), err)
		}
	}
}

// slowRemainder is (10ᵏ mod 9n − 1) / 9.
func slowRemainder(n, k uint64) uint64 {
	nine := big.NewInt(9)
	power := new(big.Int).Exp(big.NewInt(10), toBig(k), new(big.Int).Mul(nine, toBig(n)))
	return power.Div(power, nine).Uint64()
}

func TestLargeWalksEndAtTheirFirstRepeat(t *testing.T) {
	d := dice.New(1, "repunit")
	for range 500 {
		n := max(d.Uint64()>>d.Below(40), 1)
		trace := NewTrace(n)
		end := slowRemainder(n, trace.Last())
		if trace.Step(trace.Last()).Remainder != end || slowRemainder(n, trace.Tail) != end || trace.Exists() != (end == 0) {
			t.Fatalf("%+v does not end in a repeat", trace)
		}
		if trace.Tail > 0 && slowRemainder(n, trace.Tail-1) == slowRemainder(n, trace.Last()-1) {
			t.Fatalf("%+v has a shorter tail", trace)
		}
		for _, q := range factor.Of(trace.Loop) {
			if slowRemainder(n, trace.Tail+trace.Loop/q.Prime) == end {
				t.Fatalf("%+v has a shorter loop", trace)
			}
		}
		step := trace.Step(1 + d.Uint64()%trace.Last())
		dividend := new(big.Int).Mul(toBig(n), big.NewInt(int64(step.Digit)))
		if step.Before != slowRemainder(n, step.K-1) || dividend.Add(dividend, toBig(step.Remainder)).String() != step.Dividend {
			t.Fatalf("n = %d: %+v", n, step)
		}
	}
}

func TestQuotientAgainstMathBig(t *testing.T) {
	for _, n := range []uint64{1, 2, 7, 11, 12, 9901, 1111111111111111111, 11111111111111111112, math.MaxUint64} {
		trace := NewTrace(n)
		for k := range 70 {
			ones, _ := new(big.Int).SetString("0"+strings.Repeat("1", k), 10)
			want := long.Shorten(new(big.Int).Div(ones, toBig(n)).String(), 6)
			if got := trace.Quotient(uint64(k), 6); got != want || Ones(uint64(k), 6) != long.Shorten(ones.String(), 6) {
				t.Fatalf("%d ones / %d = %v, not %v", k, n, want, got)
			}
		}
	}
}

func TestReciprocalAgainstLongDivision(t *testing.T) {
	for n := uint64(2); n < 1500; n++ {
		digits, seenAt, r := "", map[uint64]int{}, uint64(1)
		for ; r != 0 && seenAt[r] == 0; r = r * 10 % n {
			digits += strconv.FormatUint(r*10/n, 10)
			seenAt[r] = len(digits)
		}
		lead := len(digits)
		if r != 0 {
			lead = seenAt[r] - 1
		}
		if got, want := Reciprocal(n, 4), (Fraction{long.Shorten(digits[:lead], 4), long.Shorten(digits[lead:], 4)}); got != want {
			t.Fatalf("1/%d = %v, not %v", n, want, got)
		}
	}
}

func ExampleParts() {
	fmt.Println(Parts(2 * 27 * 49))
	// Output: [{{2 1} 0} {{3 3} 27} {{7 2} 42}]
}

func finishedSearch(method Method, n uint32) *search {
	s := newSearch(method, n)
	for !s.found && s.ones <= int(n) {
		s.next()
	}
	return s
}

func TestAllMethodsAgree(t *testing.T) {
	for n := uint32(1); n < 600; n++ {
		want, exists := Length(uint64(n))
		for method := range Methods {
			if s := finishedSearch(method, n); s.found != exists || exists && uint64(s.ones) != want {
				t.Fatalf("method %d, n = %d: %d ones", method, n, s.ones)
			}
		}
	}
}

func TestWorkGrowsAsThePagesSay(t *testing.T) {
	for method, want := range [Methods]float64{AddPowers: 2, Formula: 3, ConvertText: 3, KeepRemainder: 1} {
		short, longer := finishedSearch(Method(method), 1949), finishedSearch(Method(method), 3863)
		power := math.Log(float64(longer.work)/float64(short.work)) / math.Log(float64(longer.ones)/float64(short.ones))
		if math.Abs(power-want) > 0.15 {
			t.Errorf("method %d grows as the length to the power %.2f, not %v", method, power, want)
		}
	}
}

func TestRaceMeasuresWholeSearches(t *testing.T) {
	for _, n := range []uint64{1, 97, 2939} {
		race, _ := NewRace(n)
		for before, done := 0.0, false; !done; {
			var share float64
			if share, done = race.Advance(); share < before || share > 1 {
				t.Fatalf("n = %d: the share went from %v to %v", n, before, share)
			}
			before = share
		}
		for method, lap := range race.Laps {
			if lap.Work != finishedSearch(Method(method), uint32(n)).work || lap.Seconds <= 0 {
				t.Errorf("n = %d, method %d: %+v", n, method, lap)
			}
		}
	}
	for _, n := range []uint64{0, 35, JudgeMax + 1} {
		if _, ok := NewRace(n); ok {
			t.Errorf("there is a race for %d", n)
		}
	}
}
