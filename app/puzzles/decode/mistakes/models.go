package mistakes

import (
	"slices"
	"strconv"
	"strings"

	"github.com/digitlab/digitlab/app/cases"
	"github.com/digitlab/digitlab/app/mistake"
	"github.com/digitlab/digitlab/app/run"
	"github.com/digitlab/digitlab/solvers/decode"
)

// small returns every code of up to three digits.
func small() []string { return cases.Strings("0123456789", 1, 3) }

func ones(count int) string { return strings.Repeat("1", count) }

func right(code string) mistake.Steps { return printsLast(fill(code, letterIn(code), reduce)) }

func printsLast(values []int64) mistake.Steps {
	return mistake.Prints(strconv.FormatInt(values[len(values)-1], 10), values)
}

// fill fills a table. It asks whether code[from:to] is a letter, and passes each sum through keep.
func fill(code string, letter func(from, to int) bool, keep func(sum int64) int64) []int64 {
	dp := make([]int64, len(code)+1)
	dp[0] = 1
	for i := 1; i < len(dp); i++ {
		for from := max(i-2, 0); from < i; from++ {
			if letter(from, i) {
				dp[i] += dp[from]
			}
		}
		dp[i] = keep(dp[i])
	}
	return dp
}

func reduce(sum int64) int64 { return sum % decode.Modulus }

func letterIn(code string) func(from, to int) bool {
	return func(from, to int) bool { return isLetter(code[from:to]) }
}

// isLetter is the right test of one or two digits, and the others are wrong ones.
func isLetter(digits string) bool     { return digits[0] != '0' && (len(digits) == 1 || digits <= "26") }
func orLoneZero(digits string) bool   { return isLetter(digits) || digits == "0" }
func from1To26(digits string) bool    { return isLetter(digits) || "01" <= digits && digits <= "09" }
func upTo26(digits string) bool       { return from1To26(digits) || digits == "00" }
func orEndsInZero(digits string) bool { return isLetter(digits) || digits[1:] == "0" }
func belowSeven(digits string) bool   { return isLetter(digits) && digits[1:] < "7" }

// table starts with dp[0] = dp[1] = 1, and fills the rest by its own idea of a letter.
func table(letter func(digits string) bool) mistake.Model {
	return func(code string) mistake.Steps {
		return printsLast(fill(code, func(from, to int) bool { return to == 1 || letter(code[from:to]) }, reduce))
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
	return printsLast(slices.Concat([]int64{1}, slices.Repeat([]int64{mistake.Skipped}, lost), right(code[lost:]).Values[1:]))
}

func keepsNewline(code string) mistake.Steps {
	return mistake.Crashes(run.BadNumber, right(code).Values)
}

// The programs below count rightly, and fail only on a code that is long enough.

func noModulus(code string) mistake.Steps {
	// The runs part long before a cell is this large.
	const ceiling = 1 << 61
	return mistake.Prints(decode.CountExact(code), fill(code, letterIn(code), func(sum int64) int64 { return min(sum, ceiling) }))
}

// wraps keeps its cells in signed integers of so many bits, and takes the modulus only as it prints,
// if at all. The values are what it would print if the code ended there.
func wraps(bits int, reduces bool) mistake.Model {
	return func(code string) mistake.Steps {
		dp := fill(code, letterIn(code), func(sum int64) int64 { return sum << (64 - bits) >> (64 - bits) })
		if reduces {
			for i := range dp {
				dp[i] %= decode.Modulus
			}
		}
		return printsLast(dp)
	}
}

// noMemo counts its calls instead of making them. Python makes a few million a second, so a judge
// surely allows the lower number and surely not the higher.
func noMemo(code string) mistake.Steps {
	const fewCalls, tooManyCalls = 1_000_000, 100_000_000
	calls := fill(code, letterIn(code), func(sum int64) int64 { return min(sum+1, tooManyCalls) })
	steps := right(code)
	switch total := calls[len(code)]; {
	case total == tooManyCalls:
		return mistake.Steps{Result: run.Result{Ending: run.TooSlow}, Values: steps.Values[:slices.Index(calls, tooManyCalls)]}
	case total > fewCalls:
		steps.Ending, steps.Unsure = run.TooSlow, true
	}
	return steps
}

// deepRecursion goes deepest on its first descent, before it has filled a single cell. Python allows
// 1,000 frames, the module's among them, and some versions spend a few on calls of their own.
func deepRecursion(code string) mistake.Steps {
	const limit, margin = 1000, 10
	frames := 2
	for i := len(code); i > 0; frames++ {
		if isLetter(code[i-1 : i]) {
			i--
		} else if i > 1 && isLetter(code[i-2:i]) {
			i -= 2
		} else {
			break
		}
	}
	if frames > limit {
		return mistake.Crashes(run.TooDeep, nil)
	}
	steps := right(code)
	if frames > limit-margin {
		steps.Ending, steps.Fault, steps.Unsure = run.Crashed, run.TooDeep, true
	}
	return steps
}
