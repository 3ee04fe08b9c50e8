package factor

import "math/bits"

// This is Lenstra's elliptic-curve method. Modulo a prime p of n, a curve's points form a group
// whose size is near p and differs from curve to curve. If that size has only small primes, then
// multiplying a point by all small primes gives the neutral point, whose z is a multiple of p.

// point lies on a Montgomery curve, at x/z. Its y is never needed.
type point struct{ x, z uint64 }

type curve struct {
	modulus
	a24 uint64 // (A + 2) / 4, for By² = x³ + Ax² + x
}

// effort is the bounds up to which one curve is tried.
type effort struct {
	// multipliers hold, between them, every prime power up to the first bound.
	multipliers []uint64
	// giantSteps × wheel is the second bound, up to which the size may have one more prime.
	giantSteps int
}

const wheel = 60

// efforts start low, since most numbers have a prime well below their square root.
var efforts = [...]effort{newEffort(27, 12), newEffort(47, 25), newEffort(85, 40), newEffort(125, 60), newEffort(165, 80)}

func newEffort(bound uint64, giantSteps int) effort {
	multipliers := []uint64{1 << (bits.Len64(bound) - 1)}
	for _, p := range trialPrimes {
		for power := p.prime; power <= bound; power *= p.prime {
			if overflow, _ := bits.Mul64(multipliers[len(multipliers)-1], p.prime); overflow > 0 {
				multipliers = append(multipliers, 1)
			}
			multipliers[len(multipliers)-1] *= p.prime
		}
	}
	return effort{multipliers, giantSteps}
}

// tryCurve returns a divisor of n, which is 1 or n if this attempt's curve did not help.
func (m *modulus) tryCurve(attempt int) uint64 {
	c, p, d := m.suyama(uint64(attempt) + 6)
	if d != 1 {
		return d
	}
	effort := &efforts[min(attempt, len(efforts)-1)]
	for _, k := range effort.multipliers {
		p = c.multiply(p, k)
	}
	if d := GCD(p.z, m.n); d != 1 {
		return d
	}
	return GCD(c.secondStage(p, effort.giantSteps), m.n)
}

// suyama returns a curve whose size is a multiple of 12, with a point on it. That takes a division
// modulo n; if that fails, divisor is the factor of n that prevents it, and otherwise 1.
func (m *modulus) suyama(sigma uint64) (c curve, p point, divisor uint64) {
	u, v := sigma*sigma-5, 4*sigma
	inverse, divisor := invert(MulAdd(16*u*u*u, v, 0, m.n), m.n)
	cube := (u - v) * (u - v) * (u - v)
	a24 := sub(0, MulAdd(MulAdd(cube, 3*u+v, 0, m.n), inverse, 0, m.n), m.n)
	// Only the ratio of x to z counts, so they need not be put into Montgomery's form.
	return curve{*m, m.residue(a24)}, point{u * u * u % m.n, v * v * v % m.n}, divisor
}

// invert returns 1/a modulo n if their greatest common divisor is 1.
func invert(a, n uint64) (inverse, gcd uint64) {
	r, nextR, t, nextT, negative := n, a, uint64(0), uint64(1), true
	for nextR != 0 {
		q := r / nextR
		r, nextR, t, nextT, negative = nextR, r-q*nextR, nextT, t+q*nextT, !negative
	}
	if negative {
		t = n - t
	}
	return t, r
}

func (c *curve) double(p point) point {
	mul, n := c.multiplier(), c.n
	sum, difference := add(p.x, p.z, n), sub(p.x, p.z, n)
	sum, difference = mul(sum, sum), mul(difference, difference)
	gap := sub(sum, difference, n)
	return point{mul(sum, difference), mul(gap, add(difference, mul(gap, c.a24), n))}
}

// plus returns p + q, given p − q.
func (c *curve) plus(p, q, between point) point {
	mul, n := c.multiplier(), c.n
	u, v := mul(sub(p.x, p.z, n), add(q.x, q.z, n)), mul(add(p.x, p.z, n), sub(q.x, q.z, n))
	u, v = add(u, v, n), sub(u, v, n)
	return point{mul(mul(u, u), between.z), mul(mul(v, v), between.x)}
}

// multiply climbs Montgomery's ladder, whose two points always differ by p.
func (c *curve) multiply(p point, k uint64) point {
	lower, upper := p, c.double(p)
	for bit := bits.Len64(k) - 2; bit >= 0; bit-- {
		if k>>bit&1 == 1 {
			lower, upper = c.plus(upper, lower, p), c.double(upper)
		} else {
			lower, upper = c.double(lower), c.plus(upper, lower, p)
		}
	}
	return lower
}

// secondStage returns a multiple of any prime of n modulo which p's order is g × wheel ± b, for
// some giant step g and some b coprime to the wheel. There, the two multiples of p have the same x/z.
func (c *curve) secondStage(p point, giantSteps int) uint64 {
	var babies [8]struct{ x, z, xz uint64 }
	mul, n := c.multiplier(), c.n
	twice, count := c.double(p), 0
	before, at := p, p
	for b := 1; b < wheel/2; b += 2 {
		if b%3 != 0 && b%5 != 0 {
			babies[count].x, babies[count].z, babies[count].xz = at.x, at.z, mul(at.x, at.z)
			count++
		}
		before, at = at, c.plus(at, twice, before)
	}

	product := c.one
	stride := c.multiply(p, wheel)
	giant, next := stride, c.double(stride)
	for range giantSteps {
		xz := mul(giant.x, giant.z)
		for i := range babies {
			baby := &babies[i]
			// giant.x × baby.z − baby.x × giant.z, in one product.
			cross := mul(sub(giant.x, baby.x, n), add(giant.z, baby.z, n))
			product = mul(product, add(sub(cross, xz, n), baby.xz, n))
		}
		giant, next = next, c.plus(next, stride, giant)
	}
	return product
}
