package repunit

import (
	"bytes"
	"math/big"
	"math/bits"
	"slices"
)

// Method is a way to search for the shortest repunit. All but the last build the number itself.
type Method int

// The methods.
const (
	AddPowers     Method = iota // add the next power of 10
	Formula                     // compute (10ᵏ − 1) / 9
	ConvertText                 // append "1" to a text, and convert it
	KeepRemainder               // keep only the remainder
	Methods                     // their number
)

// search is one method at work on one n, a repunit at a time. It ends only if n shares no factor with 10.
type search struct {
	method Method
	n      *big.Int

	// ones is the length of the last repunit tried, and found reports whether n divides it.
	ones  int
	found bool
	// work counts the steps of schoolbook arithmetic so far, each on a word of 32 bits or a pair of them.
	work uint64

	number, power *big.Int
	remainder     uint64
}

var one, nine, ten = big.NewInt(1), big.NewInt(9), big.NewInt(10)

func newSearch(method Method, n uint32) *search {
	return &search{method: method, n: big.NewInt(int64(n)), number: new(big.Int), power: big.NewInt(1)}
}

// next tries the next repunit.
func (s *search) next() {
	s.ones++
	number, power := s.number, s.power
	switch s.method {
	case AddPowers:
		number.Add(number, power)
		s.work += words(number) + words(power)
		power.Mul(power, ten)
	case Formula:
		s.raiseTen()
		number.Quo(power.Sub(power, one), nine)
		s.work += 1 + words(power)
	case ConvertText:
		s.convert(bytes.Repeat([]byte("1"), s.ones))
	default:
		s.remainder = (s.remainder*10 + 1) % s.n.Uint64()
		s.found, s.work = s.remainder == 0, s.work+1
		return
	}
	s.work += words(number)
	s.found = new(big.Int).Rem(number, s.n).Sign() == 0
}

// words returns the size of a number as Python or Java stores it.
func words(x *big.Int) uint64 { return uint64(x.BitLen()+31) / 32 }

// raiseTen sets the power to 10 to the number of ones, by repeated squaring.
func (s *search) raiseTen() {
	power := s.power.Set(ten)
	for bit := bits.Len(uint(s.ones)) - 2; bit >= 0; bit-- {
		s.work += words(power) * words(power)
		if power.Mul(power, power); s.ones>>bit&1 == 1 {
			s.work += words(power)
			power.Mul(power, ten)
		}
	}
}

// convert sets the number from decimal digits, 18 at a time, which fill two words. Reading a digit
// counts as a step too.
func (s *search) convert(text []byte) {
	var operand big.Int
	number := s.number.SetInt64(0)
	for digits := range slices.Chunk(text, 18) {
		scale, value := int64(1), int64(0)
		for _, digit := range digits {
			scale, value = scale*10, value*10+int64(digit-'0')
		}
		s.work += 2*words(number) + uint64(len(digits))
		number.Mul(number, operand.SetInt64(scale))
		number.Add(number, operand.SetInt64(value))
	}
}
