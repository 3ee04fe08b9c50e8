package factor

import "math"

// modulus computes modulo an odd n in Montgomery's form, where x stands as x × 2⁶⁴ mod n and a
// product needs no division.
type modulus struct {
	n       uint64
	inverse uint64 // of n, modulo 2⁶⁴
	one     uint64
}

func newModulus(n uint64) modulus { return modulus{n, wordInverse(n), -n % n} }

// wordInverse inverts an odd n modulo 2⁶⁴. Each of Newton's steps doubles the bits that are right.
func wordInverse(n uint64) uint64 {
	x := 3*n ^ 2
	x *= 2 - n*x
	x *= 2 - n*x
	x *= 2 - n*x
	return x * (2 - n*x)
}

// residue puts x into Montgomery's form.
func (m *modulus) residue(x uint64) uint64 { return MulAdd(x, m.one, 0, m.n) }

// high returns the upper half of a × b.
func high(a, b uint64) uint64 {
	middle := a>>32*(b&math.MaxUint32) + (a&math.MaxUint32)*(b&math.MaxUint32)>>32
	return a>>32*(b>>32) + middle>>32 + ((a&math.MaxUint32)*(b>>32)+middle&math.MaxUint32)>>32
}

// sub returns a − b modulo n.
func sub(a, b, n uint64) uint64 {
	difference := a - b
	if a < b {
		difference += n
	}
	return difference
}

func add(a, b, n uint64) uint64 { return sub(a, n-b, n) }

// multiplier returns the modular product. It is a closure because the compiler inlines larger
// closures than methods, and in WebAssembly the call would cost as much as the product.
func (m *modulus) multiplier() func(a, b uint64) uint64 {
	n, inverse := m.n, m.inverse
	return func(a, b uint64) uint64 {
		a, b = high(a, b), high(a*b*inverse, n)
		if a < b {
			a += n
		}
		return a - b
	}
}

func (m *modulus) pow(x, exponent uint64) uint64 {
	mul, result := m.multiplier(), m.one
	for ; exponent > 0; exponent >>= 1 {
		result = mul(result, m.one^(m.one^x)&-(exponent&1))
		x = mul(x, x)
	}
	return result
}
