package repunit

import (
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
		program := listingtest.Build(t, methodListing(method).Text(), listing.Python)
		for _, n := range []uint64{1, 81, 983} {
			if result := program.Run(say.N(n)+"\n", time.Minute); strings.TrimSpace(result.Output) != repunit.Answer(n) {
				t.Errorf("method %d, n = %d: %+v", method+1, n, result)
			}
		}
	}
}

func TestDuration(t *testing.T) {
	for seconds, want := range map[float64]string{12.4: "12 s", 1.26: "1.3 s", 0.0352: "35 ms", 7.4e-5: "74 µs", 3e-8: "30 ns"} {
		if got := strings.ReplaceAll(duration(seconds), "\u00a0", " "); got != want {
			t.Errorf("%v s is written %q", seconds, got)
		}
	}
}
