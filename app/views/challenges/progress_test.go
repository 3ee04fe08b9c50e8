package challenges

import (
	"maps"
	"testing"

	"github.com/digitlab/digitlab/app/store"
	"github.com/digitlab/digitlab/app/views/seeded"
)

func flips(seed int) task { return task{"flips", seeded.Pick{Version: 1, Level: 2, Seed: seed}} }

func TestTwoTabsKeepEachOthersProgress(t *testing.T) {
	stored := store.Memory{"digitlab.challenges": "format=1&bomb.flips.1.2=7"}
	store.Use(stored)
	one, two := openProgress(store.Root, "bomb"), openProgress(store.Root, "bomb")
	two.add(flips(1))
	one.add(flips(2))
	one.add(flips(2))
	// Browsers hold this form, so it must stay readable.
	const at = "digitlab.challenges.bomb.flips.1.2."
	if want := (store.Memory{at + "1": "1.solved", at + "2": "1.solved", at + "7": "1.solved"}); !maps.Equal(stored, want) {
		t.Errorf("stored %q, want %q", stored, want)
	}
}

func TestWhatCannotBeReadIsLeftAlone(t *testing.T) {
	for old, want := range map[string]int{"{\"a\":": 1, "format=2&all=kept": 1, "format=1&bomb.flips.1.2=3..x.-1.3.9%": 2} {
		stored := store.Memory{"digitlab.challenges": old}
		store.Use(stored)
		pr := openProgress(store.Root, "bomb")
		pr.add(flips(5))
		if got := pr.tally(Game{Key: "flips"}, 2); got != want || want == 1 && stored["digitlab.challenges"] != old {
			t.Errorf("%q: %d solved, and stored %q", old, got, stored)
		}
	}
}
