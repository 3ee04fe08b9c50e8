package decode

import (
	"iter"

	"github.com/digitlab/digitlab/solvers/long"
)

// Run is a stretch code[From:To] that no letter reaches into or out of.
type Run struct {
	From, To int
	// Fibonacci says that the run has F(Fibonacci) readings, where F(0) = 0 and F(1) = F(2) = 1. It is
	// m + 1 for m digits of which any two neighbours can pair, 1 for 10 or 20, and 0 for a lone 0.
	Fibonacci int
}

// Fibonacci returns F(n) in decimal. It panics if n is negative.
func Fibonacci(n int) string { return fibonacci(n).String() }

// Runs cuts a code into independent runs. Its count is the product of theirs.
func Runs(code string) iter.Seq[Run] {
	checkCode(code)
	return func(yield func(Run) bool) {
		for from := 0; from < len(code); {
			run := runAt(code, from)
			if !yield(run) {
				return
			}
			from = run.To
		}
	}
}

// Factor says that a code has Times runs with F(Fibonacci) readings each.
type Factor struct{ Fibonacci, Times int }

// Factors returns the code's count as a product, the largest Fibonacci number first. It leaves out
// the runs of one reading.
func Factors(code string) []Factor {
	times := make([]int, len(code)+2)
	for run := range Runs(code) {
		times[run.Fibonacci]++
	}
	var factors []Factor
	for f := len(times) - 1; f >= 0; f-- {
		if times[f] > 0 && f != 1 && f != 2 {
			factors = append(factors, Factor{f, times[f]})
		}
	}
	return factors
}

func runAt(code string, from int) Run {
	takenByZero := func(i int) bool { return i+1 < len(code) && code[i+1] == '0' && endsInPair(code, i+2) }
	switch {
	case code[from] == '0':
		return Run{from, from + 1, 0}
	case takenByZero(from):
		return Run{from, from + 2, 1}
	}
	to := from + 1
	for to < len(code) && endsInPair(code, to+1) && !takenByZero(to) {
		to++
	}
	return Run{from, to, to - from + 1}
}

// smallFibonacci holds the Fibonacci numbers that fit 64 bits.
var smallFibonacci = func() (f [94]uint64) {
	f[1] = 1
	for i := 2; i < len(f); i++ {
		f[i] = f[i-1] + f[i-2]
	}
	return f
}()

func fibonacci(n int) long.Decimal {
	if n < len(smallFibonacci) {
		return long.NewDecimal(smallFibonacci[n])
	}
	before, half := fibonacciPair(n / 2)
	if n%2 == 0 {
		return half.Mul(half.Add(before).Add(before))
	}
	after := half.Add(before)
	return half.Mul(half).Add(after.Mul(after))
}

// fibonacciPair returns F(n − 1) and F(n) by doubling: F(2k − 1) = F(k)² + F(k − 1)², and
// F(2k) = F(k) × (F(k) + 2 F(k − 1)).
func fibonacciPair(n int) (before, at long.Decimal) {
	if n < len(smallFibonacci) {
		return fibonacci(n - 1), fibonacci(n)
	}
	a, b := fibonacciPair(n / 2)
	before, at = a.Mul(a).Add(b.Mul(b)), b.Mul(b.Add(a).Add(a))
	if n%2 == 1 {
		return at, at.Add(before)
	}
	return before, at
}
