package factor

import "math"

// Order returns the least k > 0 for which baseᵏ leaves 1, modulo a power of an odd prime that does
// not divide base.
func Order(base uint64, power Power) uint64 {
	p := power.Prime
	order := p - 1 // a multiple of it, by Fermat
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
	if n > math.MaxUint32 {
		m := newModulus(n)
		return m.pow(m.residue(base), exponent) == m.one
	}
	result := uint64(1)
	for base %= n; exponent > 0; exponent >>= 1 {
		result = result * (1 + (base-1)&-(exponent&1)) % n
		base = base * base % n
	}
	return result == 1
}
