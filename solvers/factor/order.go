package factor

import (
	"math/bits"

	"github.com/digitlab/digitlab/solvers/internal/must"
)

// Order returns the least k > 0 for which baseᵏ leaves 1, modulo a power of an odd prime that does
// not divide base. It panics on other arguments, but trusts an odd Prime to be prime, since testing
// that would cost as much as the rest.
func Order(base uint64, power Power) uint64 {
	p := power.Prime
	must.Hold(p > 2 && p%2 == 1 && power.Exponent > 0 && base%p != 0, "factor: an order needs a power of an odd prime that does not divide the base")
	order := p - 1 // by Fermat's little theorem, a multiple of the order modulo p
	for _, q := range Of(p - 1) {
		for i := 0; i < q.Exponent && leavesOne(base, order/q.Prime, p); i++ {
			order /= q.Prime
		}
	}
	for i := 1; i < power.Exponent && !leavesOne(base, order, power.Value()); i++ {
		order *= p
	}
	return order
}

// leavesOne reports whether base to the exponent is 1 modulo an odd n.
func leavesOne(base, exponent, n uint64) bool {
	if n >= 1<<28 || base >= 1<<8 {
		m := newModulus(n)
		return m.pow(m.residue(base), exponent) == m.one
	}
	// A square times the base fits one word here, so each bit of the exponent costs one division.
	result := uint64(1)
	for bit := uint64(1) << bits.Len64(exponent) >> 1; bit > 0; bit >>= 1 {
		if result *= result; exponent&bit != 0 {
			result *= base
		}
		result %= n
	}
	return result == 1
}
