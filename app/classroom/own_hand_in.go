package classroom

import (
	"github.com/digitlab/digitlab/app/classroom/guide"
	"github.com/digitlab/digitlab/app/classroom/handin"
	"github.com/digitlab/digitlab/app/classroom/stops"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

// ownHandIn is a hand-in's link, opened in the browser that made it. To a student, Results would look like a receipt.
type ownHandIn struct {
	packed, name string
	waiting      bool // until a teacher asks for it to be added
}

// waits reports whether the page's link is such a hand-in.
func (o *ownHandIn) waits(c *companion) bool {
	if packed := c.shell.State().Get("result"); packed != o.packed {
		h, _, _ := handin.Unpack(packed)
		*o = ownHandIn{packed, h.Name, c.guide.MadeHere(h.Work)}
	}
	return o.waiting
}

func (o *ownHandIn) draw(shell lab.Shell) *ui.Node {
	add := ui.Button("button quiet", func() { o.waiting = false }, ui.Say(say.Text{EN: "I am the teacher: add it to Results", KO: "교사입니다: 제출 결과에 추가"}))
	return ui.Div("choosing stack",
		stops.Heading(say.Text{EN: "Hand-in of {0}", KO: "{0} 학생의 제출 링크"}.With(o.name).In(shell.Lang())),
		guide.NotSent(shell, shell.Href(stops.Path, link.Of("result", o.packed)), add.Test("add-own-result")),
	)
}
