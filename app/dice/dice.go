// Package dice draws random numbers that a seed fixes for good: they are the same on every platform
// and in every release, so a seed printed on a handout keeps its meaning. They are not secret.
package dice

import "math/bits"

// Dice is a SplitMix64 generator.
type Dice struct{ state uint64 }

// New returns the dice of a seed. Each purpose, such as "bomb/pack/1", draws numbers of its own.
func New(seed uint64, purpose string) *Dice {
	d := &Dice{seed}
	for i := range len(purpose) {
		d.state = d.Uint64() ^ uint64(purpose[i])
	}
	return d
}

// Uint64 draws 64 bits.
func (d *Dice) Uint64() uint64 {
	d.state += 0x9e3779b97f4a7c15
	z := d.state
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Below draws one of 0 to n-1, with a bias of at most n/2⁶⁴. It panics unless n is positive.
func (d *Dice) Below(n int) int {
	if n <= 0 {
		panic("dice: nothing to draw from")
	}
	high, _ := bits.Mul64(d.Uint64(), uint64(n))
	return int(high)
}

// Between draws one of low to high, both included.
func (d *Dice) Between(low, high int) int { return low + d.Below(high-low+1) }

// OneIn reports true once in n draws, on average.
func (d *Dice) OneIn(n int) bool { return d.Below(n) == 0 }

// Order draws an ordering of 0 to n-1.
func (d *Dice) Order(n int) []int {
	order := make([]int, n)
	for i := range order {
		j := d.Below(i + 1)
		order[i] = order[j]
		order[j] = i
	}
	return order
}
