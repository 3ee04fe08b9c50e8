package long

import (
	"fmt"
	"math/big"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/dice"
)

func ExampleShorten() {
	fmt.Println(Shorten("1234567", 3), Shorten("12345678", 3))
	// Output: 1234567 123…678
}

func TestDecimalAgainstMathBig(t *testing.T) {
	d := dice.New(1, "long")
	random := func(limbs int) Decimal {
		number := make(Decimal, limbs)
		for i := range number {
			number[i] = []uint32{0, base - 1, uint32(d.Below(base))}[d.Below(3)]
		}
		return number.trimmed()
	}
	for range 2000 {
		a, b := random(d.Below(40)), random(d.Below(40))
		x, _ := new(big.Int).SetString(a.String(), 10)
		y, _ := new(big.Int).SetString(b.String(), 10)
		if a.Add(b).String() != new(big.Int).Add(x, y).String() || a.Mul(b).String() != new(big.Int).Mul(x, y).String() {
			t.Fatalf("%v and %v give %v and %v", a, b, a.Add(b), a.Mul(b))
		}
	}
}

func TestTheFullestColumnsDoNotOverflow(t *testing.T) {
	nines := make(Decimal, 4000)
	for i := range nines {
		nines[i] = base - 1
	}
	digits := len(nines)*limbDigits - 1
	if nines.Mul(nines).String() != strings.Repeat("9", digits)+"8"+strings.Repeat("0", digits)+"1" {
		t.Error("the square of 99…9 is not 99…9800…01")
	}
}
