package factor

// rhoBatch is how many differences are multiplied together for one GCD.
const rhoBatch = 32

// rho is Pollard's method with Brent's cycle finding, on x² + c. It returns a divisor of n above 1,
// which is n itself if c was unlucky.
func (m *modulus) rho(c uint64) uint64 {
	mul, n := m.multiplier(), m.n
	x := uint64(2)
	for lap := rhoBatch; ; lap *= 2 {
		anchor := x
		for done := 0; done < lap; done += rhoBatch {
			start, product := x, m.one
			for range rhoBatch {
				x = sub(mul(x, x), c, n)
				product = mul(product, sub(x, anchor, n))
			}
			if d := GCD(product, n); d == n {
				return m.retrace(c, start, anchor)
			} else if d != 1 {
				return d
			}
		}
	}
}

// retrace goes over a batch that caught all of n's primes at once, a step at a time.
func (m *modulus) retrace(c, x, anchor uint64) uint64 {
	for {
		x = sub(m.multiplier()(x, x), c, m.n)
		if d := GCD(sub(x, anchor, m.n), m.n); d != 1 {
			return d
		}
	}
}
