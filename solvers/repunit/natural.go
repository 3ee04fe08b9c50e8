package repunit

import "math/bits"

// natural is a big number as Python or Java stores one: in binary, the lowest word first.
type natural []uint32

// counter does schoolbook arithmetic, and counts a step for each word or pair of words it handles.
// An operation may reuse the memory of its first operand.
type counter uint64

func (c *counter) add(a, b natural) natural {
	for len(a) < len(b) {
		a = append(a, 0)
	}
	var carry uint64
	for i := range a {
		if carry += uint64(a[i]); i < len(b) {
			carry += uint64(b[i])
		}
		a[i], carry = uint32(carry), carry>>32
	}
	*c += counter(len(a))
	return a.withCarry(carry)
}

// scale returns a × by + plus.
func (c *counter) scale(a natural, by, plus uint32) natural {
	carry := uint64(plus)
	for i, word := range a {
		carry += uint64(word) * uint64(by)
		a[i], carry = uint32(carry), carry>>32
	}
	*c += counter(max(len(a), 1))
	return a.withCarry(carry)
}

func (a natural) withCarry(carry uint64) natural {
	if carry > 0 {
		return append(a, uint32(carry))
	}
	return a
}

func (c *counter) square(a natural) natural {
	product := make(natural, 2*len(a))
	for i, word := range a {
		row, carry := product[i:i+len(a)], uint64(0)
		for j, other := range a {
			carry += uint64(word)*uint64(other) + uint64(row[j])
			row[j], carry = uint32(carry), carry>>32
		}
		product[i+len(a)] = uint32(carry)
	}
	*c += counter(len(a) * len(a))
	if product[len(product)-1] == 0 {
		return product[:len(product)-1]
	}
	return product
}

func (c *counter) powerOfTen(exponent int) natural {
	power := natural{10}
	for bit := bits.Len(uint(exponent)) - 2; bit >= 0; bit-- {
		if power = c.square(power); exponent>>bit&1 == 1 {
			power = c.scale(power, 10, 0)
		}
	}
	return power
}

// decrement returns a − 1, for an a above 0.
func (c *counter) decrement(a natural) natural {
	for i := 0; ; i++ {
		*c++
		if a[i]--; a[i] != 1<<32-1 {
			return a
		}
	}
}

func (c *counter) divide(a natural, by uint32) natural {
	var rest uint64
	for i := len(a) - 1; i >= 0; i-- {
		rest = rest<<32 | uint64(a[i])
		a[i], rest = uint32(rest/uint64(by)), rest%uint64(by)
	}
	*c += counter(len(a))
	return a
}

func (c *counter) modulo(a natural, n uint32) uint32 {
	var rest uint64
	for i := len(a) - 1; i >= 0; i-- {
		rest = (rest<<32 | uint64(a[i])) % uint64(n)
	}
	*c += counter(len(a))
	return uint32(rest)
}

// parse converts decimal digits, nine at a time. Reading a digit counts as a step too.
func (c *counter) parse(digits []byte) natural {
	const chunk = 9
	a := make(natural, 0, len(digits)/chunk+1)
	for from := 0; from < len(digits); from += chunk {
		by, plus := uint32(1), uint32(0)
		for _, digit := range digits[from:min(from+chunk, len(digits))] {
			by, plus = by*10, plus*10+uint32(digit-'0')
		}
		a = c.scale(a, by, plus)
	}
	*c += counter(len(digits))
	return a
}
