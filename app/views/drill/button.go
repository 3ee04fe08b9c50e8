package drill

import (
	"time"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/ui"
)

// Button takes a double click as one press, where a second one would answer or skip what the first has brought up.
func Button(class string, pressed func(), children ...*ui.Node) *ui.Node {
	return ui.El("button", class, children...).Attr("type", "button").On("click", func(e browser.Event) {
		if !e.Repeated() {
			pressed()
		}
	})
}

// Taps tells a double tap by the clock, since a touch browser need not count taps as it does clicks.
type Taps struct {
	target string
	at     time.Time
}

// Again notes a tap on a target, and reports whether it is the second half of a double tap.
func (t *Taps) Again(target string) bool {
	const doubleTap = 300 * time.Millisecond
	again := t.target == target && time.Since(t.at) < doubleTap && browser.Matches("(pointer: coarse)")
	t.target, t.at = target, time.Now()
	return again
}
