package mistakes

import (
	"github.com/digitlab/digitlab/app/mistake"
	"github.com/digitlab/digitlab/app/run"
	"github.com/digitlab/digitlab/solvers/decode"
)

// The programs here count rightly, and fail only on a code that is long enough.

// sums fills a table by the right rules. Each sum goes through keep before it is stored.
func sums(code string, keep func(sum int64) int64) []int64 {
	dp := make([]int64, len(code)+1)
	dp[0] = 1
	for i := 1; i < len(dp); i++ {
		one, two := ending(code, i)
		if notZero(one) {
			dp[i] += dp[i-1]
		}
		if letterPair(two) {
			dp[i] += dp[i-2]
		}
		dp[i] = keep(dp[i])
	}
	return dp
}

func noModulus(code string) mistake.Steps {
	// The runs part long before a cell is this large.
	const ceiling = 1 << 61
	return mistake.Prints(decode.CountExact(code), sums(code, func(sum int64) int64 { return min(sum, ceiling) }))
}

// wraps keeps its cells in signed integers of so many bits, and takes the modulus only as it prints,
// if at all. The values are what it would print if the code ended there.
func wraps(bits int, reduces bool) mistake.Model {
	return func(code string) mistake.Steps {
		dp := sums(code, func(sum int64) int64 { return sum << (64 - bits) >> (64 - bits) })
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
	calls := sums(code, func(sum int64) int64 { return min(sum+1, tooManyCalls) })
	steps := right(code)
	switch total := calls[len(code)]; {
	case total == tooManyCalls:
		reached := 0
		for calls[reached] < tooManyCalls {
			reached++
		}
		return mistake.Steps{Result: run.Result{Ending: run.TooSlow}, Values: steps.Values[:reached]}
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
		one, two := ending(code, i)
		if notZero(one) {
			i--
		} else if letterPair(two) {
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
