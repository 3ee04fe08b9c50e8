package mistakes

import (
	"strconv"
	"strings"

	"github.com/digitlab/digitlab/app/mistake"
	"github.com/digitlab/digitlab/app/run"
	"github.com/digitlab/digitlab/solvers/decode"
)

// small returns every code of up to three digits.
func small() (codes []string) {
	for limit := 10; limit <= 1000; limit *= 10 {
		for n := range limit {
			codes = append(codes, strconv.Itoa(limit + n)[1:])
		}
	}
	return codes
}

func ones(count int) string { return strings.Repeat("1", count) }

func right(code string) mistake.Steps {
	trace := decode.NewTrace(code)
	values := make([]int64, len(code)+1)
	for k := range values {
		values[k] = int64(trace.Cell(uint64(k)))
	}
	return printsLast(values)
}

func printsLast(values []int64) mistake.Steps {
	return mistake.Prints(strconv.FormatInt(values[len(values)-1], 10), values)
}

// ending returns the last digit and the last two of the first i. With only one, both are that.
func ending(code string, i int) (one, two int) {
	one = int(code[i-1] - '0')
	if i == 1 {
		return one, one
	}
	return one, int(code[i-2]-'0')*10 + one
}

func notZero(one int) bool      { return one != 0 }
func anyDigit(int) bool         { return true }
func letterPair(two int) bool   { return 10 <= two && two <= 26 }
func from1To26(two int) bool    { return 1 <= two && two <= 26 }
func upTo26(two int) bool       { return two <= 26 }
func orEndsInZero(two int) bool { return letterPair(two) || two%10 == 0 }
func belowSeven(two int) bool   { return letterPair(two) && two%10 < 7 }

// table starts with dp[0] = dp[1] = 1, and fills the rest by its own idea of a letter.
func table(single, pair func(int) bool) mistake.Model {
	return func(code string) mistake.Steps {
		dp := make([]int64, len(code)+1)
		dp[0], dp[1] = 1, 1
		for i := 2; i < len(dp); i++ {
			one, two := ending(code, i)
			if single(one) {
				dp[i] += dp[i-1]
			}
			if pair(two) {
				dp[i] += dp[i-2]
			}
			dp[i] %= decode.Modulus
		}
		return printsLast(dp)
	}
}

// guarded answers 0 at once for a leading 0.
func guarded(program mistake.Model) mistake.Model {
	return func(code string) mistake.Steps {
		if code[0] == '0' {
			return mistake.Prints("0", nil)
		}
		return program(code)
	}
}

func secondCell(code string) mistake.Steps {
	if len(code) == 1 {
		return mistake.Crashes(run.BadIndex, []int64{1, 1})
	}
	return right(code)
}

func silentZero(code string) mistake.Steps {
	if code[0] == '0' {
		return mistake.Steps{}
	}
	return right(code)
}

func asInteger(code string) mistake.Steps {
	const mostDigits = 4300
	if len(code) > mostDigits {
		return mistake.Crashes(run.TooManyDigits, nil)
	}
	lost := min(len(code)-len(strings.TrimLeft(code, "0")), len(code)-1)
	values := []int64{1}
	for range lost {
		values = append(values, mistake.Skipped)
	}
	return printsLast(append(values, right(code[lost:]).Values[1:]...))
}

func keepsNewline(code string) mistake.Steps {
	return mistake.Crashes(run.BadNumber, right(code).Values)
}
