// Package deal hands out exercises to a class, so that neighbours cannot copy.
package deal

import (
	"slices"
	"strings"
)

// patience is how many draws may fail before a wish is given up.
const patience = 60

// Hands returns so many hands of each exercises. No hand holds an exercise twice, so draw must know
// at least that many. As far as its variety allows, no exercise returns until all have been dealt, and no
// two hands are alike. Asking for more hands leaves the first ones the same.
func Hands(hands, each int, draw func() string) [][]string {
	dealer := dealer{draw: draw, dealt: map[string]bool{}}
	all, seen := make([][]string, hands), map[string]bool{}
	for i := range all {
		for range patience {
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
		exercise := d.draw()
		besideNeighbour := failed < 2*patience && slices.Contains(d.last, exercise)
		if !d.dealt[exercise] && !besideNeighbour && !slices.Contains(hand, exercise) {
			hand, d.dealt[exercise], failed = append(hand, exercise), true, 0
		} else if failed++; failed%patience == 0 {
			clear(d.dealt)
		}
	}
	d.last = hand
	return hand
}
