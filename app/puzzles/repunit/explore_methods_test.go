package repunit

import (
	"math"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/digitlab/digitlab/app/listing"
	"github.com/digitlab/digitlab/app/listing/listingtest"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/solvers/repunit"
)

func TestMethodListingsFindTheLength(t *testing.T) {
	for method := range repunit.Methods {
		source, err := os.ReadFile("listings/method-" + say.N(method+1) + ".py")
		if err != nil || !strings.Contains(string(source), methods[method].line) {
			t.Fatalf("the line on show is not in method %d's program: %v", method+1, err)
		}
		program := listingtest.Build(t, string(source), listing.Python)
		for _, n := range []uint64{1, 81, 983} {
			if result := program.Run(say.N(n)+"\n", time.Minute); strings.TrimSpace(result.Output) != repunit.Answer(n) {
				t.Errorf("method %d, n = %d: %+v", method+1, n, result)
			}
		}
	}
}

func TestMethodsGrowAsTheirLabelsSay(t *testing.T) {
	laps := func(n uint64) [repunit.Methods]repunit.Lap {
		race, _ := repunit.NewRace(n)
		for done := false; !done; {
			_, done = race.Advance()
		}
		return race.Laps
	}
	short, long := laps(499), laps(983) // 498 and 982 ones
	for i, method := range methods {
		if power := math.Log2(float64(long[i].Work) / float64(short[i].Work)); int(math.Round(power)) != method.growth {
			t.Errorf("method %d grows by the power %.2f", i+1, power)
		}
	}
	for _, n := range []uint64{1, 3, 7, 11, 81} {
		for i, lap := range laps(n) {
			if lap.Work < laps(n)[repunit.KeepRemainder].Work {
				t.Errorf("for %d, method %d is less work than keeping the remainder", n, i+1)
			}
		}
	}
}

func TestDuration(t *testing.T) {
	for seconds, want := range map[float64]string{12.4: "12s", 1.26: "1.3s", 0.0352: "35ms", 7.4e-5: "74µs", 3e-8: "30ns"} {
		if got := duration(seconds); got != want {
			t.Errorf("%v s is written %q", seconds, got)
		}
	}
}
