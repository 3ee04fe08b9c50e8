package table

import (
	"embed"
	"strings"

	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

var (
	pageName = say.Text{EN: "Draw my table", KO: "내 DP 테이블 그리기"}
	pageLead = say.Text{EN: "Paste any dynamic program in Python, and watch where each value comes from.", KO: "Python으로 짠 DP 코드를 붙여 넣으면 값이 어디서 오는지 보여 줍니다."}
)

//go:embed listings
var listings embed.FS

// Examples are the programs that the page offers.
func Examples() []Example {
	example := func(file string, name say.Text, lines ...string) Example {
		source, _ := listings.ReadFile("listings/" + file) // the tests run each one
		return Example{name, string(source), strings.Join(lines, "\n")}
	}
	return []Example{
		example("subsequence.py", say.Text{EN: "Longest common subsequence", KO: "최장 공통 부분 수열(LCS)"}, "STONE", "LONGER"),
		example("knapsack.py", say.Text{EN: "Knapsack", KO: "배낭 문제"}, "4 7", "1 2", "3 5", "4 7", "2 4"),
		example("distance.py", say.Text{EN: "Edit distance", KO: "편집 거리"}, "paper", "apple"),
		example("increasing.py", say.Text{EN: "Longest increasing subsequence", KO: "최장 증가 부분 수열(LIS)"}, "3 8 2 5 6 4 9"),
		example("memo.py", say.Text{EN: "Recursion with a memo", KO: "메모이제이션을 쓴 재귀"}, "7"),
	}
}

// Route is the page Draw my table.
func Route() lab.Route {
	view := lab.View{
		Key: "table", Name: pageName, Lead: pageLead, Task: link.State{}.WithText("source", "").WithText("text", ""),
		Open: func(host lab.Host) lab.Session {
			return NewScreen(host, Options{Name: "table", Examples: Examples(), isPage: true})
		},
	}
	return lab.Route{Path: "table/", Name: pageName, Title: say.Join(pageName, say.Same("· Digitlab")), Description: pageLead, Views: []lab.View{view}}
}

func drawPage(host lab.Host, cards *ui.Node) *ui.Node {
	title := ui.Div("title", ui.El("h1", "", ui.Say(pageName)), ui.P("soft", pageLead))
	return ui.Div("trace-page", ui.If(host.Mode() != lab.Embedded, title), cards)
}
