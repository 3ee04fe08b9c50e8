// Package mistakes holds models of wrong decode programs, and the tests that catch them.
package mistakes

import (
	"strconv"
	"strings"

	"github.com/digitlab/digitlab/solvers/decode"
	"github.com/digitlab/digitlab/solvers/fault"
)

// Catalog returns the mistakes. An input is a code, and a run's values are the cells of its table.
func Catalog() *fault.Catalog {
	type programs = []fault.Program
	return &fault.Catalog{
		Letter: 'D', Right: right, Small: small, Pack: pack,
		Mistakes: []fault.Mistake{
			{ID: "lone-zero", Programs: programs{guarded(table(anyDigit, letterPair)), table(anyDigit, letterPair)}},
			{ID: "zero-first-pair", Programs: programs{guarded(table(notZero, from1To26)), guarded(table(notZero, upTo26))}},
			{ID: "every-zero-pairs", Programs: programs{guarded(table(notZero, orEndsInZero))}},
			{ID: "below-seven", Programs: programs{guarded(table(notZero, belowSeven))}},
			{ID: "first-cell", Programs: programs{table(notZero, letterPair)}},
			{ID: "second-cell", Programs: programs{guarded(secondCell)}},
			{ID: "silent-zero", Programs: programs{silentZero}},
			{ID: "as-integer", Programs: programs{asInteger}},
			{ID: "keeps-newline", Programs: programs{keepsNewline}},
			{ID: "no-modulus", Programs: programs{noModulus, wraps(32, false), wraps(64, false)}, Stored: ones(30)},
			{ID: "late-modulus", Programs: programs{wraps(32, true), wraps(64, true)}, Stored: ones(46)},
			{ID: "no-memo", Programs: programs{noMemo}, Stored: ones(37)},
			{ID: "deep-recursion", Programs: programs{deepRecursion}, Stored: ones(999)},
		},
		Tricky: [...]string{"0", "1", "01", "10", "17", "26", "27", "30", "101", ones(30), ones(100), ones(5000)},
	}
}

func ones(count int) string { return strings.Repeat("1", count) }

func right(code string) fault.Run {
	trace := decode.NewTrace(code)
	values := make([]int64, len(code)+1)
	for k := range values {
		values[k] = int64(trace.Cell(uint64(k)))
	}
	return printsLast(values)
}

func printsLast(values []int64) fault.Run {
	return fault.Run{Output: strconv.FormatInt(values[len(values)-1], 10), Values: values}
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
func table(single, pair func(int) bool) fault.Program {
	return func(code string) fault.Run {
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
func guarded(program fault.Program) fault.Program {
	return func(code string) fault.Run {
		if code[0] == '0' {
			return fault.Run{Output: "0"}
		}
		return program(code)
	}
}

func secondCell(code string) fault.Run {
	if len(code) == 1 {
		return fault.Run{Ending: fault.BadIndex, Values: []int64{1, 1}}
	}
	return right(code)
}

func silentZero(code string) fault.Run {
	if code[0] == '0' {
		return fault.Run{}
	}
	return right(code)
}

func asInteger(code string) fault.Run {
	const mostDigits = 4300
	if len(code) > mostDigits {
		return fault.Run{Ending: fault.TooManyDigits}
	}
	lost := min(len(code)-len(strings.TrimLeft(code, "0")), len(code)-1)
	values := []int64{1}
	for range lost {
		values = append(values, fault.Skipped)
	}
	return printsLast(append(values, right(code[lost:]).Values[1:]...))
}

func keepsNewline(code string) fault.Run {
	return fault.Run{Ending: fault.BadNumber, Values: right(code).Values}
}
