package player

import (
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

// motion is the stretch of a step's beats that the latest move plays. Go only names it: CSS plays
// it, and nothing waits for its end.
type motion struct {
	running  bool
	from, to int // the beats after from, up to to
	speed    int
	moves    int // An animation starts again only if its name changes, so two names take turns.
}

func (m *motion) start(from, to, speed int) {
	*m = motion{to > 0 && speed != tooFastToSee, from, to, speed, m.moves + 1}
}

// Clock makes an element play the latest move's beats for all that it holds.
func (p *Player) Clock(n *ui.Node) *ui.Node {
	m := p.motion
	if !m.running {
		return n
	}
	name := [...]string{"even", "odd"}[m.moves%2]
	return n.Attr("data-motion", name).Attr("data-from", say.N(m.from)).Attr("data-to", say.N(m.to)).Attr("data-speed", speeds[m.speed].name)
}
