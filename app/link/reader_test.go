package link

import (
	"math"
	"testing"
)

func TestPosition(t *testing.T) {
	parseStep := func(text string) (uint64, bool) {
		r := Read(Of("step", text))
		k := r.Position("step", math.MaxUint64)
		return k, r.Rejected() == nil
	}
	for text, want := range map[string]uint64{"": 0, "007": 7, "18446744073709551614": math.MaxUint64 - 1, "99999999999999999999999": math.MaxUint64} {
		if k, ok := parseStep(text); k != want || !ok {
			t.Errorf("%q gives %d, %v", text, k, ok)
		}
	}
	for _, text := range []string{"-1", "+1", "1.5", "1e3", " 1", "1_0", "1x1", "99999999999999999999999x9"} {
		if k, ok := parseStep(text); k != 0 || ok {
			t.Errorf("%q gives %d, %v", text, k, ok)
		}
	}
}
