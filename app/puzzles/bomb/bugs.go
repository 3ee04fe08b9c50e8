package bomb

import (
	"embed"
	"strings"

	"github.com/digitlab/digitlab/app/listing"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/bugs"
	"github.com/digitlab/digitlab/solvers/bomb"
	"github.com/digitlab/digitlab/solvers/bomb/mistakes"
	"github.com/digitlab/digitlab/solvers/fault"
)

//go:embed testdata/wrong
var wrongListings embed.FS

func bugKit() *bugs.Kit {
	catalog := mistakes.Catalog()
	return &bugs.Kit{
		Spec: spec, Catalog: catalog, Bugs: bugList(bugs.Models(catalog)), Listings: wrongListings,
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

func bugList(model func(id string) fault.Mistake) []bugs.Bug {
	return []bugs.Bug{
		{
			Mistake: model("last-digit"), Language: listing.Python, Watched: "r",
			Hint: say.Text{EN: "Does the first digit affect the result?", KO: "첫 번째 숫자가 결과에 영향을 주나요?"},
			Reason: say.Text{
				EN: "The last digit shows whether a number is even, but not whether 3 divides it. Every digit must go into the remainder.",
				KO: "끝자리로는 짝수인지만 알 수 있고, 3의 배수인지는 알 수 없습니다. 나머지에는 모든 자리가 반영되어야 합니다.",
			},
		},
		{
			Mistake: model("digit-sum"), Language: listing.Python, Watched: "r",
			Hint: say.Text{EN: "Swap two digits. Does this program notice?", KO: "두 숫자의 자리를 바꾸면 이 프로그램의 결과도 달라질까요?"},
			Reason: say.Text{
				EN: "The digit sum tests for 3 and 9, because 10 mod 3 and 10 mod 9 are 1. But 10 mod 6 is 4, so a digit's place matters.",
				KO: "각 자리의 합으로는 3과 9의 배수만 가릴 수 있습니다. 10을 6으로 나눈 나머지는 1이 아니라 4여서, 숫자가 놓인 자리가 중요합니다.",
			},
		},
		{
			Mistake: model("skips-broken"), Language: listing.Python, Watched: "r",
			Hint: say.Text{EN: "What happens to a glyph that is not a digit?", KO: "숫자가 아닌 모양을 만나면 어떻게 되나요?"},
			Reason: say.Text{
				EN: "One broken glyph sets the bomb off, whatever the others show. This program judges the rest as if it weren't there.",
				KO: "깨진 자리가 하나라도 있으면 다른 숫자와 상관없이 폭탄이 터집니다. 이 프로그램은 그 자리를 빼고 남은 숫자로 판단합니다.",
			},
		},
		{
			Mistake: model("broken-as-zero"), Language: listing.Python, Watched: "r",
			Hint: say.Text{EN: "What does <code>get</> return for a glyph that is not in the table?", KO: "표에 없는 모양이면 <code>get</>은 무엇을 돌려줄까요?"},
			Reason: say.Text{
				EN: "A default of 0 makes a broken glyph look like the digit 0. “Not found” needs a value that no digit has.",
				KO: "기본값이 0이면 깨진 자리와 숫자 0을 구별할 수 없습니다. 표에 없을 때는 0~9가 아닌 값을 돌려주어야 합니다.",
			},
		},
		{
			Mistake: model("backwards"), Language: listing.Python, Watched: "r",
			Hint: say.Text{EN: "Which glyph does it treat as the ones place?", KO: "이 프로그램은 어느 쪽 끝을 일의 자리로 보나요?"},
			Reason: say.Text{
				EN: "The leftmost glyph is worth the most, but here it is worth 1. So 12 is read as 21.",
				KO: "맨 왼쪽이 가장 높은 자리인데 일의 자리로 계산합니다. 그래서 12를 21로 읽습니다.",
			},
		},
		{
			Mistake: model("extra-ten"), Language: listing.Python, Watched: "r",
			Hint: say.Text{EN: "Leave out the <code>% 6</>. Which number does it build from 1 and 2?", KO: "<code>% 6</>이 없다고 생각해 보세요. 1과 2를 읽으면 어떤 수가 만들어지나요?"},
			Reason: say.Text{
				EN: "It multiplies by 10 after the last digit too. Ten times a number is always even, so every multiple of 3 passes.",
				KO: "마지막 숫자를 더한 뒤에도 10을 곱합니다. 10을 곱하면 항상 짝수가 되므로 3의 배수는 모두 통과합니다.",
			},
		},
		{
			Mistake: model("strips-rows"), Language: listing.Python, Watched: "r",
			Hint: say.Text{EN: "The arithmetic is right. Which digits have a row that starts or ends with a space?", KO: "계산은 맞습니다. 줄이 공백으로 시작하거나 끝나는 숫자는 무엇일까요?"},
			Reason: say.Text{
				EN: "Spaces are part of the picture. <code>strip()</> shifts a row that starts with one, and shortens a row that ends with one.",
				KO: "공백도 그림의 일부입니다. <code>strip()</>을 쓰면 공백으로 시작하는 줄은 왼쪽으로 밀리고, 공백으로 끝나는 줄은 짧아집니다.",
			},
		},
	}
}
