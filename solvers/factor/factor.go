// Package factor splits 64-bit numbers into primes, and finds multiplicative orders.
package factor

import "math/bits"

// Power is a prime with its exponent.
type Power struct {
	Prime    uint64
	Exponent int
}

// Value returns the prime raised to its exponent.
func (p Power) Value() uint64 {
	value := uint64(1)
	for range p.Exponent {
		value *= p.Prime
	}
	return value
}

// Of returns the prime powers of n, the smallest prime first. 0 and 1 have none.
func Of(n uint64) []Power {
	var powers []Power
	for p := uint64(2); p < 100 && n > 1; p++ {
		for ; n%p == 0; n /= p {
			powers = with(powers, p)
		}
	}
	return split(powers, n)
}

func split(powers []Power, n uint64) []Power {
	if n <= 1 {
		return powers
	}
	if IsPrime(n) {
		return with(powers, n)
	}
	for c := uint64(1); ; c++ {
		x, y, d := uint64(2), uint64(2), uint64(1)
		for d == 1 {
			x, y = MulAdd(x, x, c, n), MulAdd(y, y, c, n)
			y = MulAdd(y, y, c, n)
			d = GCD(max(x, y)-min(x, y), n)
		}
		if d != n {
			return split(split(powers, d), n/d)
		}
	}
}

// with multiplies by one prime.
func with(powers []Power, prime uint64) []Power {
	for i := range powers {
		if powers[i].Prime == prime {
			powers[i].Exponent++
			return powers
		}
	}
	powers = append(powers, Power{prime, 1})
	for i := len(powers) - 1; i > 0 && powers[i-1].Prime > prime; i-- {
		powers[i-1], powers[i] = powers[i], powers[i-1]
	}
	return powers
}

// MulAdd returns (a×b + c) mod n.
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

func pow(base, exponent, n uint64) uint64 {
	result := uint64(1)
	for ; exponent > 0; exponent >>= 1 {
		if exponent&1 == 1 {
			result = MulAdd(result, base, 0, n)
		}
		base = MulAdd(base, base, 0, n)
	}
	return result
}

// IsPrime reports whether n is prime.
func IsPrime(n uint64) bool {
	if n < 2 {
		return false
	}
	twos := bits.TrailingZeros64(n - 1)
	for _, base := range []uint64{2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37} {
		if n%base == 0 {
			return n == base
		}
		x := pow(base, (n-1)>>twos, n)
		passed := x == 1
		for range twos {
			passed = passed || x == n-1
			x = MulAdd(x, x, 0, n)
		}
		if !passed {
			return false
		}
	}
	return true
}

// Order returns the least k > 0 with base^k = 1 modulo a power of an odd prime that does not divide base.
func Order(base uint64, modulus Power) uint64 {
	order := modulus.Prime - 1
	for _, q := range Of(order) {
		for order%q.Prime == 0 && pow(base, order/q.Prime, modulus.Prime) == 1 {
			order /= q.Prime
		}
	}
	for modulus.Exponent > 1 && pow(base, order, modulus.Value()) != 1 {
		order *= modulus.Prime
	}
	return order
}
