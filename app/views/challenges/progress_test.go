package challenges

import (
	"slices"
	"testing"

	"github.com/digitlab/digitlab/app/store"
)

const track = "bomb.flips.1.2"

type oneValue struct{ text *string }

func (v oneValue) Load(string) string        { return *v.text }
func (v oneValue) Save(_, value string) bool { *v.text = value; return true }

func storedIn(text *string) *progress {
	store.Lasting = oneValue{text}
	return &progress{}
}

func TestTwoTabsKeepEachOthersProgress(t *testing.T) {
	stored := ""
	one, two := storedIn(&stored), storedIn(&stored)
	one.add(track, 7)
	two.add(track, 1)
	one.add(track, 2)
	one.add(track, 2)
	// Browsers hold this form, so it must stay readable.
	if want := "format=1&bomb.flips.1.2=1.7.2"; stored != want {
		t.Errorf("stored %q, want %q", stored, want)
	}
}

func TestDamageCostsOnlyWhatItTouches(t *testing.T) {
	for stored, want := range map[string][]int{
		"{\"a\":":                              {5},
		"format=x&bomb.flips.1.2=1":            {5},
		"format=1&bomb.flips.1.2=3..x.-1.3.9%": {3, 5},
	} {
		pr := storedIn(&stored)
		if pr.add(track, 5); !slices.Equal(pr.solved(track), want) || pr.unsaved {
			t.Errorf("%q: solved %v", stored, pr.solved(track))
		}
	}
}

func TestALaterFormatIsLeftAlone(t *testing.T) {
	stored := "format=2&all=kept"
	pr := storedIn(&stored)
	pr.add(track, 1)
	pr.add(track, 2)
	if stored != "format=2&all=kept" || !pr.unsaved || len(pr.solved(track)) != 2 {
		t.Errorf("stored %q, solved %v", stored, pr.solved(track))
	}
}
