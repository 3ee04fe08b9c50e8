package repunit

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

// search is one method at work on one n, a repunit at a time.
type search struct {
	// ones is the length of the last repunit tried, and found reports whether n divides it.
	ones  int
	found bool

	method     Method
	n          uint32
	counter    counter
	sum, power natural
	text       []byte
	remainder  uint32
}

// newSearch starts a search. It ends only if n shares no factor with 10.
func newSearch(method Method, n uint32) *search {
	return &search{method: method, n: n, power: natural{1}}
}

// work returns the steps of arithmetic so far, each on one word of 32 bits.
func (s *search) work() uint64 { return uint64(s.counter) }

// next tries the next repunit.
func (s *search) next() {
	c := &s.counter
	s.ones++
	switch s.method {
	case AddPowers:
		s.sum = c.add(s.sum, s.power)
		s.power = c.scale(s.power, 10, 0)
		s.remainder = c.modulo(s.sum, s.n)
	case Formula:
		s.remainder = c.modulo(c.divide(c.decrement(c.powerOfTen(s.ones)), 9), s.n)
	case ConvertText:
		s.text = append(s.text, '1')
		s.remainder = c.modulo(c.parse(s.text), s.n)
	default:
		*c++
		s.remainder = uint32((uint64(s.remainder)*10 + 1) % uint64(s.n))
	}
	s.found = s.remainder == 0
}
