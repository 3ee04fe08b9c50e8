package worksheet

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/dice"
)

func hands(seed uint64, count, each, variety int) [][]string {
	roll := dice.New(seed, "test")
	return deal(count, each, func() string { return strconv.Itoa(roll.Below(variety)) })
}

func TestNothingReturnsWhileThereIsMore(t *testing.T) {
	all := slices.Concat(hands(1, 40, 4, 400)...)
	if slices.Sort(all); len(slices.Compact(all)) != 160 {
		t.Errorf("an exercise was dealt twice: %v", all)
	}
}

func TestFewExercisesStillMakeDifferentHands(t *testing.T) {
	for seed := range uint64(50) {
		seen := map[string]bool{}
		for _, hand := range hands(seed, 40, 4, 10) {
			slices.Sort(hand)
			key := strings.Join(hand, " ")
			if seen[key] || len(slices.Compact(hand)) != 4 {
				t.Fatalf("seed %d: hand %q repeats itself or another", seed, key)
			}
			seen[key] = true
		}
	}
}

func TestNeighboursDiffer(t *testing.T) {
	all := hands(3, 40, 1, 5)
	for i := 1; i < len(all); i++ {
		if all[i][0] == all[i-1][0] {
			t.Errorf("hands %d and %d are both %v", i-1, i, all[i])
		}
	}
}

func TestMoreHandsKeepTheFirst(t *testing.T) {
	if few, many := hands(7, 5, 3, 12), hands(7, 40, 3, 12); !slices.EqualFunc(few, many[:5], slices.Equal) {
		t.Errorf("%v became %v", few, many[:5])
	}
}

func TestEndsWhenOnlyOneHandExists(t *testing.T) {
	if got := hands(1, 3, 2, 2); len(got[2]) != 2 {
		t.Errorf("got %v", got)
	}
}
