package lab

import (
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

// Beat is one idea of a step. The last beat of a step shows the step whole.
type Beat struct {
	Lit       []string // the tags of the one or two lines that run
	Variables []Variable
}

// Variable is an expression in a listing, with its value after a beat.
type Variable struct{ Name, Value string }

// A picture is drawn once for each Moment, as it stands when that is over. The methods below say in
// which beat each part comes or goes, and CSS plays them in that order. All of them take a nil node.

// Reached reports whether the picture shows what a beat does.
func (at Moment) Reached(beat int) bool { return at.Beat == 0 || beat <= at.Beat }

// From brings a part in as a beat begins.
func (at Moment) From(beat int, n *ui.Node) *ui.Node { return at.arrival(beat, "enters", n) }

// After brings a part in as a beat ends.
func (at Moment) After(beat int, n *ui.Node) *ui.Node { return at.arrival(beat, "lands", n) }

// Until takes a part away as a beat after the first begins.
func (at Moment) Until(beat int, n *ui.Node) *ui.Node { return at.departure(beat, beat-1, n) }

// Through takes a part away as a beat ends.
func (at Moment) Through(beat int, n *ui.Node) *ui.Node { return at.departure(beat, beat, n) }

// During shows a part only while a beat plays.
func (at Moment) During(beat int, n *ui.Node) *ui.Node { return at.Through(beat, at.From(beat, n)) }

func (at Moment) arrival(beat int, class string, n *ui.Node) *ui.Node {
	if n == nil || !at.Reached(beat) {
		return nil
	}
	return n.Class(class).Cue(beat)
}

// departure keeps a part that has gone, unseen, for the animation. Only Watch has one.
func (at Moment) departure(beat, lastSeen int, n *ui.Node) *ui.Node {
	switch {
	case n == nil || !at.Reached(beat):
		return n
	case at.Shown != Whole:
		return nil
	}
	return n.Attr("data-until", say.N(lastSeen)).Attr("data-unsaved", "1").Decorative()
}
