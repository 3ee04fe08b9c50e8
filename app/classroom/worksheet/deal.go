package worksheet

import (
	"slices"
	"strings"
)

// retries is how many draws may fail before a repeat is allowed.
const retries = 60

// deal hands out exercises so that neighbours cannot copy. It returns hands lists of each exercises. No hand
// holds an exercise twice, so it panics if draw gives too few different ones. As far as draw's variety allows,
// no exercise returns until all have been dealt, and no two hands are alike. Asking for more hands leaves the
// first ones the same.
func deal(hands, each int, draw func() string) (all [][]string) {
	var hand []string
	dealt, seen := map[string]bool{}, map[string]bool{}
	for range hands {
		for range retries {
			hand = dealHand(each, draw, dealt, hand)
			if key := strings.Join(slices.Sorted(slices.Values(hand)), " "); each == 1 || !seen[key] {
				seen[key] = true
				break
			}
		}
		all = append(all, hand)
	}
	return all
}

func dealHand(size int, draw func() string, dealt map[string]bool, neighbour []string) (hand []string) {
	for failed := 0; len(hand) < size; {
		if failed >= 1000*retries {
			panic("deal: too few different exercises to fill a hand")
		}
		exercise := draw()
		besideNeighbour := failed < 2*retries && slices.Contains(neighbour, exercise)
		if !dealt[exercise] && !besideNeighbour && !slices.Contains(hand, exercise) {
			hand, dealt[exercise], failed = append(hand, exercise), true, 0
		} else if failed++; failed%retries == 0 {
			clear(dealt)
		}
	}
	return hand
}
