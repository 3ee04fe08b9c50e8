package decode

import (
	"github.com/digitlab/digitlab/app/probe"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
)

// prefixTable is the end of the program's table, whatever its shape: a cell is the answer for a prefix.
func prefixTable(l *probe.Log, failure *probe.Result) *ui.Node {
	runs := probe.Filter(l.Each(l.PrefixesOf(failure.Input)), (*probe.Result).Tried)
	if len(failure.Right) > 3 || len(failure.Answer) > 3 {
		runs = runs[max(len(runs)-3, 0):]
	}
	if len(runs) < 2 {
		return nil
	}
	head := say.Same
	if len(failure.Input) > 6 {
		head = func(code string) say.Text {
			return say.Text{EN: "{0} digits", KO: "{0}자리"}.With(say.Grouped(len(code)))
		}
	}
	return probe.Figure("", say.Text{EN: "Answers for the first digits", KO: "앞 i자리만 입력했을 때의 출력"}, probe.Comparison(runs, head)).Test("report-prefixes")
}

func pairMap(l *probe.Log, rule seenRule) *ui.Node {
	grid, differing := ui.Div("report-grid"), []int(nil)
	for pair, w := range rule.pairs {
		_, _, _, answered := pairAnswers(l, pair)
		differs := w != rightWeights(pair)
		if differs {
			differing = append(differing, pair)
		}
		grid.Add(ui.Span("report-cell", ui.Text(pairName(pair))).
			ClassIf(answered && w.one != 0, "adds-one").ClassIf(answered && w.two != 0, "adds-two").
			ClassIf(differs, "missed").ClassIf(!answered, "unknown"))
	}
	spoken := say.Text{EN: "It follows the right rule for every pair that it answered.", KO: "답을 낸 모든 두 자리에서 올바른 점화식을 따릅니다."}
	if len(differing) > 0 {
		spoken = say.Text{EN: "It differs from the right rule at {0}.", KO: "{0}에서 올바른 점화식과 다릅니다."}.With(pairRanges(differing))
	}
	return probe.Figure("report-side", say.Text{EN: "What it does with each pair", KO: "두 자리 수를 어떻게 처리하는지"},
		grid.Picture(spoken),
		ui.El("ul", "report-keys",
			probe.Key("adds-one", say.Text{EN: "adds <read>dp[i−1]</>", KO: "<read>dp[i−1]</>을 더함"}),
			probe.Key("adds-two", say.Text{EN: "adds <second>dp[i−2]</>", KO: "<second>dp[i−2]</>를 더함"}),
			ui.If(len(differing) > 0, probe.Key("missed", say.Text{EN: "differs from the right rule", KO: "올바른 점화식과 다름"})),
		),
	).Test("report-map")
}
