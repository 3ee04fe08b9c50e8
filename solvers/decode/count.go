// Package decode counts the ways to read digits as letters, with A = 1 to Z = 26.
//
// A code is a string of the digits 0 to 9, as Parse returns it. A function that takes one panics
// on any other character. The empty code has one reading, the empty word.
package decode

import (
	"math/bits"

	"github.com/digitlab/digitlab/solvers/internal/must"
	"github.com/digitlab/digitlab/solvers/long"
)

// Modulus is what Baekjoon's count is reduced by.
const Modulus = 1_000_000

// Limits on the length of a code.
const (
	MaxDigits      = 100_000
	JudgeMaxDigits = 5_000
)

// endsInSingle reports whether digit k, counted from 1, is a letter by itself.
func endsInSingle(code string, k int) bool { return code[k-1] != '0' }

// endsInPair reports whether digits k − 1 and k are a letter together.
func endsInPair(code string, k int) bool {
	return k >= 2 && (code[k-2] == '1' || code[k-2] == '2' && code[k-1] <= '6')
}

// nextCell returns cell k from the two before it, with no modulus.
func nextCell(code string, k int, twoBack, oneBack uint64) (sum uint64) {
	if endsInSingle(code, k) {
		sum = oneBack
	}
	if endsInPair(code, k) {
		sum += twoBack
	}
	return sum
}

// Count returns the number of readings modulo Modulus. It panics unless code is all digits.
func Count(code string) int {
	checkCode(code)
	var before, cell uint64 = 0, 1
	for k := 1; k <= len(code); k++ {
		before, cell = cell, nextCell(code, k, before, cell)%Modulus
	}
	return int(cell)
}

// CountExact returns the number of readings in decimal. It multiplies the Fibonacci numbers of the
// code's independent runs. It panics unless code is all digits.
func CountExact(code string) string {
	var factors []long.Decimal
	small := uint64(1)
	for run := range Runs(code) {
		if run.Fibonacci == 0 {
			return "0"
		}
		if run.Fibonacci >= len(smallFibonacci) {
			factors = append(factors, fibonacci(run.Fibonacci))
			continue
		}
		ways := smallFibonacci[run.Fibonacci]
		if overflow, _ := bits.Mul64(small, ways); overflow > 0 {
			factors, small = append(factors, long.NewDecimal(small)), 1
		}
		small *= ways
	}
	factors = append(factors, long.NewDecimal(small))
	for ; len(factors) > 1; factors = factors[2:] {
		factors = append(factors, factors[0].Mul(factors[1]))
	}
	return factors[0].String()
}

// checkCode panics unless code is all digits. It returns the first, from 1, that no letter can end
// on, or 0.
func checkCode(code string) (deadEnd int) {
	shifted := func(c byte) uint { return uint(c-'1') + 7 } // under 16 just for '1' to '9'
	for i := 0; i < len(code); i++ {
		// Four digits from 1 to 9 are passed with one branch, which is what costs in WebAssembly.
		if four := code[i:]; len(four) >= 4 && (shifted(four[0])|shifted(four[1])|shifted(four[2])|shifted(four[3]))>>4 == 0 {
			i += 3
		} else if code[i]-'1' > 8 {
			must.Hold(code[i] == '0', "decode: a code holds only the digits 0 to 9")
			if deadEnd == 0 && !endsInPair(code, i+1) {
				deadEnd = i + 1
			}
		}
	}
	return deadEnd
}
