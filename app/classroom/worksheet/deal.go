package worksheet

import (
	"slices"
	"strings"
)

// retries is how many draws may fail before a repeat is allowed.
const retries = 60

// deal hands out exercises so that neighbours cannot copy. It returns hands lists of each exercises. No hand holds an exercise twice, so it panics if draw
// gives too few different ones. As far as draw's variety allows, no exercise returns until all have
// been dealt, and no two hands are alike. Asking for more hands leaves the first ones the same.
func deal(hands, each int, draw func() string) [][]string {
	dealer := dealer{draw: draw, dealt: map[string]bool{}}
	all, seen := make([][]string, hands), map[string]bool{}
	for i := range all {
		for range retries {
			all[i] = dealer.hand(each)
			sorted := slices.Clone(all[i])
			slices.Sort(sorted)
			if key := strings.Join(sorted, " "); each == 1 || !seen[key] {
				seen[key] = true
				break
			}
		}
	}
	return all
}

type dealer struct {
	draw  func() string
	dealt map[string]bool
	last  []string
}

func (d *dealer) hand(size int) []string {
	var hand []string
	for failed := 0; len(hand) < size; {
		if failed >= 1000*retries {
			panic("deal: too few different exercises to fill a hand")
		}
		exercise := d.draw()
		besideNeighbour := failed < 2*retries && slices.Contains(d.last, exercise)
		if !d.dealt[exercise] && !besideNeighbour && !slices.Contains(hand, exercise) {
			hand, d.dealt[exercise], failed = append(hand, exercise), true, 0
		} else if failed++; failed%retries == 0 {
			clear(d.dealt)
		}
	}
	d.last = hand
	return hand
}
