package bomb

import (
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/views/explore"
	"github.com/digitlab/digitlab/solvers/bomb"
)

func exploreParts() []explore.Part {
	smudged := func(name say.Text, cell int) lab.Example {
		return lab.Example{Name: name, Input: func() link.State {
			return inputOf(bomb.Display{bomb.GlyphOf(1).ToggleCell(cell), bomb.GlyphOf(2)})
		}}
	}
	return []explore.Part{
		{
			Key: "six", Name: say.Text{EN: "Why 6", KO: "6의 배수 판정법"}, Scene: whySix,
			Examples: explore.Examples("code", "16", "123", "7314", "20261225"),
		},
		{
			Key: "flips", Name: say.Text{EN: "Fewest flips", KO: "6의 배수 만들기"}, Scene: fewestFlips,
			Examples: append(explore.Examples("code", "1427", "7771", "5?9?"),
				smudged(say.Text{EN: "a stray corner", KO: "모서리가 남은 숫자"}, 12),
				smudged(say.Text{EN: "a stray star", KO: "안쪽이 켜진 숫자"}, 4),
			),
		},
	}
}

func traceOf(p *explore.Context) *bomb.Trace { return solver.Of(p.Instance().Input).trace }
