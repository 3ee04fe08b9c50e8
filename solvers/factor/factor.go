// Package factor splits 64-bit numbers into primes, and finds multiplicative orders.
//
// It is tuned for WebAssembly, which has no 128-bit product and where a call or a branch in Go costs
// more than a few multiplications.
package factor

import (
	"math"
	"math/bits"

	"github.com/digitlab/digitlab/solvers/internal/must"
)

// Power is a prime with its exponent.
type Power struct {
	Prime    uint64
	Exponent int
}

// Value returns the prime raised to its exponent. It panics if that is no whole number of 64 bits.
func (p Power) Value() uint64 {
	value := uint64(1)
	must.Hold(p.Exponent >= 0, "factor: the exponent is negative")
	for range p.Exponent {
		must.Hold(value <= 1 || value <= math.MaxUint64/p.Prime, "factor: the power exceeds 64 bits")
		value *= p.Prime
	}
	return value
}

// Of returns the prime powers of n, the smallest prime first. 0 and 1 have none.
func Of(n uint64) []Power {
	// This function is kept small enough to inline, so that the list can live on the caller's stack.
	powers := make([]Power, mostPrimes)
	return powers[:fill(powers, n)]
}

// mostPrimes is how many different primes a 64-bit number can have.
const mostPrimes = 15

// fill writes the prime powers of n to the start of powers.
func fill(powers []Power, n uint64) (count int) {
	if n == 0 {
		return 0
	}
	if twos := bits.TrailingZeros64(n); twos > 0 {
		powers[0], count, n = Power{2, twos}, 1, n>>twos
	}
	for i := range trialPrimes {
		p := &trialPrimes[i]
		if n < p.square {
			break
		}
		if n*p.inverse <= p.limit {
			exponent := 0
			for ; n*p.inverse <= p.limit; n *= p.inverse {
				exponent++
			}
			powers[count] = Power{p.prime, exponent}
			count++
		}
	}
	if n == 1 {
		return count
	}
	if n < trialBound*trialBound {
		powers[count] = Power{n, 1}
		return count + 1
	}
	return split(powers, count, n)
}

// split adds the primes of n, which is prime or has no prime below trialBound.
func split(powers []Power, count int, n uint64) int {
	if n >= trialBound*trialBound && !passesMillerRabin(n) {
		d := divisor(n)
		return split(powers, split(powers, count, d), n/d)
	}
	at := count
	for at > 0 && powers[at-1].Prime > n {
		at--
	}
	if at > 0 && powers[at-1].Prime == n {
		powers[at-1].Exponent++
		return count
	}
	copy(powers[at+1:], powers[at:count])
	powers[at] = Power{n, 1}
	return count + 1
}

// divisor returns a proper divisor of an odd composite.
func divisor(n uint64) uint64 {
	if root := uint64(math.Round(math.Sqrt(float64(n)))); root*root == n {
		return root
	}
	m := newModulus(n)
	for attempt := 0; n >= curvesFrom && attempt < curveAttempts; attempt++ {
		if d := m.tryCurve(attempt); d != 1 && d != n {
			return d
		}
	}
	for c := uint64(1); ; c++ {
		if d := m.rho(c); d != n {
			return d
		}
	}
}

// Rho needs about √p steps to find a prime p, so it wins for a small n, where a curve would
// often find all the primes at once. A prime of 32 bits takes it 100,000 steps, or a handful of curves.
const (
	curvesFrom    = 1 << 34
	curveAttempts = 100
)

// MulAdd returns (a×b + c) mod n. It panics if n is 0.
func MulAdd(a, b, c, n uint64) uint64 {
	high, low := bits.Mul64(a, b)
	low, carry := bits.Add64(low, c, 0)
	return bits.Rem64(high+carry, low, n)
}

// GCD returns the greatest common divisor.
func GCD(a, b uint64) uint64 {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}
