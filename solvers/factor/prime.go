package factor

import (
	"math"
	"math/bits"
)

const trialBound = 1024

// trialPrime divides without a division: n is a multiple of the prime just when n × inverse,
// modulo 2⁶⁴, is at most limit, and that product is then the quotient.
type trialPrime struct{ prime, square, inverse, limit uint64 }

// trialPrimes are the odd primes below trialBound.
var trialPrimes = func() (primes []trialPrime) {
	var composite [trialBound]bool
	for p := uint64(3); p < trialBound; p += 2 {
		if composite[p] {
			continue
		}
		primes = append(primes, trialPrime{p, p * p, wordInverse(p), math.MaxUint64 / p})
		for multiple := p * p; multiple < trialBound; multiple += p {
			composite[multiple] = true
		}
	}
	return primes
}()

// IsPrime reports whether n is prime.
func IsPrime(n uint64) bool {
	powers := Of(n)
	return len(powers) == 1 && powers[0].Exponent == 1
}

// No composite of the size passes the Miller–Rabin test for all of these bases. The sets are
// Jaeschke's and Sinclair's.
var (
	bases32 = []uint64{2, 7, 61}
	bases64 = []uint64{2, 325, 9375, 28178, 450775, 9780504, 1795265022}
)

// passesMillerRabin reports whether n, which has no prime below trialBound, is prime.
func passesMillerRabin(n uint64) bool {
	bases := bases64
	if n <= math.MaxUint32 {
		bases = bases32
	}
	m, twos := newModulus(n), bits.TrailingZeros64(n-1)
	mul, minusOne := m.multiplier(), n-m.one
	for _, base := range bases {
		x := m.pow(m.residue(base), (n-1)>>twos)
		if x == m.one {
			continue
		}
		for i := 1; i < twos && x != minusOne; i++ {
			x = mul(x, x)
		}
		if x != minusOne {
			return false
		}
	}
	return true
}
