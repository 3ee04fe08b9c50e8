package repunit

import (
	"slices"
	"strconv"
	"time"

	"github.com/digitlab/digitlab/app/job"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/explore"
	"github.com/digitlab/digitlab/solvers/repunit"
)

// methods names each method, with the line of listings/method-N.py that sets it apart, and the
// power of the length k by which its work grows.
var methods = [repunit.Methods]struct {
	name   say.Text
	line   string
	growth int
}{
	{say.Text{EN: "Add powers of 10", KO: "10의 거듭제곱 더하기"}, "total + power", 2},
	{say.Text{EN: "Use a formula", KO: "공식으로 계산하기"}, "(10**k - 1) // 9 % n", 3},
	{say.Text{EN: "Convert a string", KO: "문자열을 정수로 바꾸기"}, "int(text) % n", 3},
	{say.Text{EN: "Keep the remainder", KO: "나머지만 남기기"}, "r = (r * 10 + 1) % n", 1},
}

// standIn is raced in place of an n that has no repunit, or is too large.
const standIn = 983

// methodRace runs the four methods on the page's n, and draws their costs to one scale. They run in
// Go, and an operation is one on 32 bits.
type methodRace struct {
	n    uint64
	race *repunit.Race
	work *job.Job
}

func (m *methodRace) draw(p *explore.Context) explore.Scene {
	t := traceOf(p)
	if t.N != m.n {
		race, ok := repunit.NewRace(t.N)
		if !ok {
			race, _ = repunit.NewRace(standIn)
		}
		*m = methodRace{t.N, race, job.New(race.Advance, p.Refresh)}
	}
	m.work.Run()
	measure, measures := p.Choose("measure", say.Text{EN: "What the bars show", KO: "막대로 나타낼 값"},
		explore.Option{Value: "work", Name: say.Text{EN: "Operations", KO: "연산 횟수"}},
		explore.Option{Value: "time", Name: say.Text{EN: "Time", KO: "시간"}})
	return explore.Scene{
		Heading: say.Text{EN: "Keeping only the remainder is the least work", KO: "나머지만 남기면 연산이 가장 적습니다"},
		Picture: m.bars(measure == "time"), Words: m.words(t), Actions: []*ui.Node{measures}, Job: m.work,
	}
}

func (m *methodRace) words(t *repunit.Trace) say.Text {
	words := say.Text{
		EN: "For n = {0} all four find k = <write>{1}</> {1|one|ones}. A longer bar is more work: the first three build the whole k-digit number.",
		KO: "n = {0}일 때 네 방법 모두 답(1의 개수 k)은 <write>{1}</>입니다. 막대가 길수록 계산이 많습니다. 앞의 셋은 k자리 수를 통째로 만듭니다.",
	}
	switch {
	case !t.Exists():
		words = say.Text{
			EN: "For this n none of the four would ever stop, so these are the runs for <b>{0}</>, which needs k = {1} ones.",
			KO: "이 n으로는 네 방법 모두 끝나지 않아서, 대신 <b>{0}</>{으로/로} 실행했습니다. 답은 k = {1}입니다.",
		}
	case t.N > repunit.JudgeMax:
		words = say.Text{
			EN: "Big numbers are too slow for an n past 10,000, so these are the runs for <b>{0}</>, which needs k = {1} ones.",
			KO: "n이 10,000을 넘으면 큰 수 연산이 너무 느려서, 대신 <b>{0}</>{으로/로} 실행했습니다. 답은 k = {1}입니다.",
		}
	}
	return words.With(say.N(m.race.N), say.N(m.race.Length))
}

func (m *methodRace) bars(timed bool) *ui.Node {
	var costs [repunit.Methods]float64
	for i, lap := range m.race.Laps {
		if costs[i] = float64(lap.Work); timed {
			costs[i] = lap.Seconds
		}
	}
	rows := ui.Div("methods")
	for i, method := range methods {
		lap := m.race.Laps[i]
		cost := say.Text{EN: "not measured yet", KO: "측정 전"}
		switch {
		case lap.Work > 0 && timed:
			cost = say.Same("<b>{0}</>").With(duration(lap.Seconds))
		case lap.Work > 0:
			cost = say.Text{EN: "<b>{0}</> {0|operation|operations}", KO: "<b>{0}</>회"}.With(say.Grouped(lap.Work))
		}
		growth := say.Text{EN: " grows like k{0}", KO: " k{0}에 비례"}.With(exponent(method.growth))
		rows.Add(ui.Div("method",
			ui.El("p", "method-name", ui.El("b", "", ui.Say(method.name)), ui.Span("soft", ui.Say(growth))),
			ui.El("code", "", ui.Text(method.line)),
			ui.P("method-cost", cost).Test("cost-"+say.N(i+1)),
			plot("method-bar", ui.If(costs[i] > 0, ui.Path("", plotLine(0, 0.5, costs[i]/slices.Max(costs[:]), 0.5)))),
		).ClassIf(repunit.Method(i) == repunit.KeepRemainder, "least"))
	}
	if timed {
		rows.Add(ui.P("soft small", say.Text{
			EN: "Timed in this browser, not in Python, so compare the bars only with each other.",
			KO: "파이썬이 아니라 이 브라우저에서 잰 시간이므로 막대끼리만 비교하세요.",
		}))
	}
	return rows
}

// duration writes a time to two significant digits.
func duration(seconds float64) string {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(seconds*1e9, 'g', 2, 64), 64)
	return time.Duration(rounded).String()
}
