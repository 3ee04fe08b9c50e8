package dice_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/digitlab/digitlab/app/dice"
)

// Printed links depend on these numbers. They must never change.
func Example() {
	d := dice.New(2024, "example")
	fmt.Println(d.Uint64(), d.Below(1000), d.Between(-5, 5), d.OneIn(2), d.Order(6))
	// Output: 2089850920515606125 619 0 true [4 0 2 3 1 5]
}

func TestWithoutPurposeItIsSplitMix64(t *testing.T) {
	d := dice.New(1234567, "")
	for _, want := range []uint64{6457827717110365317, 3203168211198807973, 9817491932198370423} {
		if got := d.Uint64(); got != want {
			t.Errorf("got %d, want %d", got, want)
		}
	}
}

func TestSeedsAndPurposesDrawApart(t *testing.T) {
	seen := map[uint64]bool{}
	for seed := range uint64(1000) {
		for _, purpose := range []string{"", "a", "b", "ab", "ba"} {
			first := dice.New(seed, purpose).Uint64()
			if seen[first] {
				t.Fatalf("seed %d for %q repeats an earlier draw", seed, purpose)
			}
			seen[first] = true
		}
	}
}

func TestDrawsAreEven(t *testing.T) {
	d := dice.New(1, "even")
	faces, orders := map[int]int{}, map[[3]int]int{}
	for range 60000 {
		faces[d.Between(1, 6)]++
		orders[[3]int(d.Order(3))]++
	}
	for face := 1; face <= 6; face++ {
		if n := faces[face]; n < 9500 || n > 10500 {
			t.Errorf("face %d came %d times in 60000", face, n)
		}
	}
	for order, n := range orders {
		if n < 9500 || n > 10500 || !slices.Equal(slices.Sorted(slices.Values(order[:])), []int{0, 1, 2}) {
			t.Errorf("order %v came %d times in 60000", order, n)
		}
	}
}
