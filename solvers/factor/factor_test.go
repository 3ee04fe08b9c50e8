package factor

import (
	"fmt"
	"math"
	"math/big"
	"testing"

	"github.com/digitlab/digitlab/app/dice"
)

func ExampleOf() {
	fmt.Println(Of(math.MaxUint64))
	// Output: [{3 1} {5 1} {17 1} {257 1} {641 1} {65537 1} {6700417 1}]
}

func toBig(n uint64) *big.Int { return new(big.Int).SetUint64(n) }

// slowIsPrime is exact below 2⁶⁴.
func slowIsPrime(n uint64) bool { return toBig(n).ProbablyPrime(0) }

func randomPrime(d *dice.Dice, bits int) uint64 {
	for {
		if p := d.Uint64()>>(64-bits) | 1<<(bits-1); slowIsPrime(p) {
			return p
		}
	}
}

func checkFactors(t *testing.T, n uint64) {
	t.Helper()
	product, previous := big.NewInt(1), uint64(0)
	for _, power := range Of(n) {
		if power.Prime <= previous || power.Exponent < 1 || !slowIsPrime(power.Prime) {
			t.Fatalf("Of(%d) = %v", n, Of(n))
		}
		product.Mul(product, toBig(power.Value()))
		previous = power.Prime
	}
	if product.Cmp(toBig(n)) != 0 || IsPrime(n) != slowIsPrime(n) {
		t.Fatalf("Of(%d) = %v, IsPrime = %v", n, Of(n), IsPrime(n))
	}
}

func TestSmallAndEdgeNumbers(t *testing.T) {
	if len(Of(0)) != 0 || IsPrime(0) {
		t.Error("0 has factors")
	}
	for i := range uint64(2000) {
		for _, n := range []uint64{1 + i, trialBound*trialBound - 1000 + i, 1<<32 - 1000 + i, curvesFrom - 1000 + i, math.MaxUint64 - i} {
			checkFactors(t, n)
		}
	}
}

func TestPseudoprimesAndTheMostPrimes(t *testing.T) {
	for _, n := range []uint64{561, 1194649, 25326001, 3215031751, 4759123141, 2152302898747, 341550071728321, 3825123056546413051, 614889782588491410} {
		checkFactors(t, n)
	}
}

func TestRandomNumbers(t *testing.T) {
	d := dice.New(1, "factor")
	for range 10_000 {
		checkFactors(t, max(d.Uint64()>>d.Below(44), 1))
	}
}

func TestProductsOfLargePrimes(t *testing.T) {
	d := dice.New(2, "factor")
	for bits := 11; bits <= 32; bits++ {
		for range 20 {
			p, power, mixed := randomPrime(d, bits), uint64(1), uint64(1)
			for range 64 / bits {
				power, mixed = power*p, mixed*randomPrime(d, bits)
				checkFactors(t, power)
				checkFactors(t, mixed)
			}
			if bits <= 21 {
				checkFactors(t, p*p*randomPrime(d, 64-2*bits))
			}
		}
	}
}

// Rho would hide broken curves behind right answers.
func TestCurvesSplitSemiprimesByThemselves(t *testing.T) {
	d, attempts := dice.New(3, "factor"), 0
	const numbers = 100
	for range numbers {
		n := randomPrime(d, 32) * randomPrime(d, 32)
		m := newModulus(n)
		for attempt := range curveAttempts {
			attempts++
			if found := m.tryCurve(attempt); found != 1 && found != n {
				break
			}
		}
	}
	if attempts > 10*numbers {
		t.Errorf("%d numbers took %d curves", numbers, attempts)
	}
}

func TestOrderAgainstCounting(t *testing.T) {
	for n := uint64(3); n < 5000; n += 2 {
		powers := Of(n)
		if len(powers) > 1 || n%5 == 0 {
			continue
		}
		want := uint64(1)
		for x := 10 % n; x != 1; x = x * 10 % n {
			want++
		}
		if got := Order(10, powers[0]); got != want {
			t.Fatalf("the order of 10 modulo %d is %d, not %d", n, want, got)
		}
	}
}
