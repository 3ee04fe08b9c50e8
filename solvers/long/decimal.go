package long

// Decimal is a whole number in base 10⁸, the lowest limb first. Counts are only multiplied and
// printed, and in this base printing needs no division of long numbers. In WebAssembly, which has no
// 128-bit product, it also multiplies faster than math/big. The nil Decimal is 0.
type Decimal []uint32

const (
	limbDigits = 8
	base       = 1e8
)

// NewDecimal converts n.
func NewDecimal(n uint64) Decimal {
	var d Decimal
	for ; n > 0; n /= base {
		d = append(d, uint32(n%base))
	}
	return d
}

// Add returns a + b.
func (a Decimal) Add(b Decimal) Decimal {
	if len(a) < len(b) {
		a, b = b, a
	}
	sum := make(Decimal, len(a)+1)
	var carry uint32
	for i, limb := range a {
		if limb += carry; i < len(b) {
			limb += b[i]
		}
		sum[i], carry = limb%base, limb/base
	}
	sum[len(a)] = carry
	return sum.trimmed()
}

// Mul returns a × b.
func (a Decimal) Mul(b Decimal) Decimal {
	if len(a) > len(b) {
		a, b = b, a
	}
	// A column of 64 bits holds 1,844 products of two limbs, so carrying can wait.
	const rowsPerCarry = 1024
	columns := make([]uint64, len(a)+len(b)+rowsAtOnce)
	padded := append(b[:len(b):len(b)], make(Decimal, rowsAtOnce)...)
	for i := 0; i < len(a); i += rowsAtOnce {
		var rows [rowsAtOnce]uint32
		copy(rows[:], a[i:])
		addRows(columns[i:], &rows, padded)
		if (i+rowsAtOnce)%rowsPerCarry == 0 {
			carry(columns)
		}
	}
	carry(columns)
	product := make(Decimal, len(columns))
	for i, column := range columns {
		product[i] = uint32(column)
	}
	return product.trimmed()
}

// rowsAtOnce unrolls the inner loop: in WebAssembly one iteration costs as much as several products.
const rowsAtOnce = 8

// addRows adds a × b to the columns. The last rowsAtOnce limbs of b are 0.
func addRows(columns []uint64, a *[rowsAtOnce]uint32, b Decimal) {
	var b1, b2, b3, b4, b5, b6, b7 uint64
	columns = columns[:len(b)]
	for j, limb := range b {
		b0 := uint64(limb)
		columns[j] += uint64(a[0])*b0 + uint64(a[1])*b1 + uint64(a[2])*b2 + uint64(a[3])*b3 +
			uint64(a[4])*b4 + uint64(a[5])*b5 + uint64(a[6])*b6 + uint64(a[7])*b7
		b1, b2, b3, b4, b5, b6, b7 = b0, b1, b2, b3, b4, b5, b6
	}
}

func carry(columns []uint64) {
	var carried uint64
	for i, column := range columns {
		column += carried
		carried = column / base
		columns[i] = column - carried*base
	}
}

func (a Decimal) trimmed() Decimal {
	for len(a) > 0 && a[len(a)-1] == 0 {
		a = a[:len(a)-1]
	}
	return a
}

func (a Decimal) String() string {
	if a = a.trimmed(); len(a) == 0 {
		return "0"
	}
	digits := make([]byte, len(a)*limbDigits)
	at := len(digits)
	for _, limb := range a {
		for range limbDigits {
			at--
			digits[at], limb = byte('0'+limb%10), limb/10
		}
	}
	for digits[at] == '0' {
		at++
	}
	return string(digits[at:])
}
