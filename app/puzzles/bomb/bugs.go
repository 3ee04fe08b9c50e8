package bomb

import (
	"strings"

	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/bugs"
	"github.com/digitlab/digitlab/solvers/bomb"
)

var bugBench = bugs.Bench{
	Aid:     bugs.Aid{Label: say.Text{EN: "Add ?", KO: "? 넣기"}, Edit: func(typed string) string { return typed + "?" }},
	Typed:   asTyped,
	Picture: starPicture,
	Unreadable: [2]say.Text{{
		EN: "The runs differ at <b>step {0}</>: the glyph is broken, yet this program carries on.",
		KO: "<b>{0}단계</>에서 처음 달라집니다. 깨진 자리를 만나고도 이 프로그램은 계속 진행합니다.",
	}, {
		EN: "The runs differ at <b>step {0}</>: this program reads a valid digit as broken.",
		KO: "<b>{0}단계</>에서 처음 달라집니다. 이 프로그램은 정상인 숫자를 깨진 자리로 읽습니다.",
	}},
}

// starPicture draws a square for each star.
func starPicture(stars string) *ui.Node {
	rows, squares := strings.Split(stars, "\n"), ""
	for y, row := range rows {
		for x, c := range row {
			if c != ' ' {
				squares += "M" + ui.Numbers(float64(x*10), float64(y*10)) + "h9v9h-9z"
			}
		}
	}
	return ui.Div("bug-stars", ui.SVG("", float64(len(rows[0])*10), float64(len(rows)*10), ui.Path("", squares)))
}

func judgeDisplay(stars string) bomb.Display {
	display, _, _ := bomb.ParseStars(stars)
	return display
}

// asTyped returns digits, unless a "?" would stand for another broken pattern than its own.
func asTyped(stars string) string {
	digits := judgeDisplay(stars).Digits()
	if again, _ := readJudgeInput(digits); again != stars {
		return stars
	}
	return digits
}
