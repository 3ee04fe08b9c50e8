package repunit

import (
	"embed"
	"math"
	"slices"
	"strconv"

	"github.com/digitlab/digitlab/app/job"
	"github.com/digitlab/digitlab/app/listing"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/explore"
	"github.com/digitlab/digitlab/app/widget"
	"github.com/digitlab/digitlab/solvers/repunit"
)

//go:embed testdata/method-*.py
var methodFiles embed.FS

var methodNames = [repunit.Methods]say.Text{
	{EN: "Add powers of 10", KO: "10의 거듭제곱 더하기"},
	{EN: "Compute (10ᵏ − 1) / 9", KO: "(10ᵏ − 1) / 9 계산하기"},
	{EN: "Convert a string", KO: "문자열을 수로 바꾸기"},
	{EN: "Keep the remainder", KO: "나머지만 남기기"},
}

func methodListing(method repunit.Method) *listing.Listing {
	source, _ := methodFiles.ReadFile("testdata/method-" + say.N(method+1) + ".py")
	parsed := listing.Parse(string(source), listing.Python)
	return &parsed
}

// ladder is the n that the chart's lines run through. Each has the length n − 1.
var ladder = [...]uint64{7, 29, 97, 313, 983}

// methodRace runs the four methods on the ladder, once, and on the page's n.
type methodRace struct {
	listings [repunit.Methods]*listing.Listing
	rungs    []*repunit.Race

	n     uint64
	shown *repunit.Race // n's, or the top rung where n has none
	work  *job.Job
}

func (m *methodRace) prepare(n uint64, redraw func()) {
	if m.rungs == nil {
		for method := range repunit.Methods {
			m.listings[method] = methodListing(method)
		}
		for _, rung := range ladder {
			race, _ := repunit.NewRace(rung)
			m.rungs = append(m.rungs, race)
		}
	}
	shown, ok := repunit.NewRace(n)
	if rung := slices.Index(ladder[:], n); rung >= 0 {
		shown = m.rungs[rung]
	} else if !ok {
		shown = m.rungs[len(m.rungs)-1]
	}
	m.n, m.shown = n, shown
	m.work = job.New(func() (float64, bool) {
		for _, rung := range m.rungs {
			if _, done := rung.Advance(); !done {
				return 0, false
			}
		}
		return shown.Advance()
	}, redraw)
}

func (m *methodRace) draw(p *explore.Context) explore.Scene {
	t := traceOf(p)
	if t.N != m.n {
		m.prepare(t.N, p.Refresh)
	}
	p.Work(m.work)
	measure, measures := explore.Choose(p, "measure", say.Text{EN: "What the chart shows", KO: "그래프에 그릴 값"},
		explore.Option{Value: "work", Name: say.Text{EN: "Work", KO: "연산"}},
		explore.Option{Value: "time", Name: say.Text{EN: "Time", KO: "시간"}})
	cards := ui.Div("methods")
	for method := range repunit.Methods {
		cards.Add(m.card(p, method))
	}
	n := uint64(m.shown.N)
	return explore.Scene{
		Picture: ui.Div("method-race", cards, m.chart(measure == 1)),
		Words:   m.words(t),
		Actions: []*ui.Node{measures, explore.Watch(p, inputOf(n), say.N(n))},
	}
}

func (m *methodRace) words(t *repunit.Trace) say.Text {
	words := say.Text{
		EN: "For {0}, all four stop at {1} {1|one|ones}, but the first three keep the whole number. They run here in Go, and each 32-bit operation counts as 1.",
		KO: "n = {0}이면 네 방법 모두 1이 {1}개일 때 멈추지만, 앞의 셋은 큰 수 전체를 계산합니다. 여기서는 Go로 실행하며 32비트 계산 한 번을 연산 1회로 셉니다.",
	}
	switch {
	case !t.Exists():
		words = say.Text{
			EN: "For this n none of the four would ever stop, so these are the runs for <b>{0}</>.",
			KO: "이 n으로는 네 방법 모두 끝나지 않으므로, 대신 <b>{0}</>{으로/로} 실행했습니다.",
		}
	case t.N > repunit.JudgeMax:
		words = say.Text{
			EN: "Big numbers are too slow for an n past 10,000, so these are the runs for <b>{0}</>.",
			KO: "n이 10,000을 넘으면 큰 수 계산이 너무 느리므로, 대신 <b>{0}</>{으로/로} 실행했습니다.",
		}
	}
	return words.With(say.N(m.shown.N), say.N(m.shown.Length))
}

func series(method repunit.Method) string { return "series series-" + say.N(method+1) }

func (m *methodRace) card(p *explore.Context, method repunit.Method) *ui.Node {
	cost := say.Text{EN: "not measured yet", KO: "아직 측정하지 않음"}
	if lap := m.shown.Laps[method]; lap.Work > 0 {
		cost = say.Text{EN: "<b>{0}</> {0|operation|operations} in <b>{1}</>", KO: "연산 <b>{0}</>회, <b>{1}</>"}.With(say.Grouped(lap.Work), duration(lap.Seconds))
	}
	return ui.Div("method",
		ui.El("h2", "", ui.Say(methodNames[method]), ui.SVG("swatch", 36, 8, ui.Path(series(method), "M2 4h32")).Decorative()),
		widget.Program(p.Lang(), m.listings[method]),
		ui.P("method-cost", cost).Test("cost-"+say.N(method+1)),
	)
}

// duration writes two or three digits, in the largest unit that leaves at least 1.
func duration(seconds float64) string {
	unit := "s"
	for _, smaller := range []string{"ms", "µs", "ns"} {
		if seconds < 1 {
			seconds, unit = seconds*1000, smaller
		}
	}
	if seconds < 10 {
		return ui.Numbers(seconds) + "\u00a0" + unit
	}
	return strconv.Itoa(int(seconds+0.5)) + "\u00a0" + unit
}

// chart has logarithmic axes, so that a method's power shows as its line's slope.
func (m *methodRace) chart(timed bool) *ui.Node {
	const xDecades, yDecades, leastSeconds = 4, 10, 1e-8
	up := explore.Axis{Name: say.Text{EN: "operations", KO: "연산 횟수"}, Labels: []string{"1", "10²", "10⁴", "10⁶", "10⁸", "10¹⁰"}}
	if timed {
		up = explore.Axis{Name: say.Text{EN: "time", KO: "시간"}, Labels: []string{"10 ns", "1 µs", "0.1 ms", "10 ms", "1 s", "100 s"}}
	}
	across := func(race *repunit.Race) float64 { return math.Log10(float64(race.Length)) / xDecades }
	races := slices.Clone(m.rungs)
	at := slices.IndexFunc(races, func(r *repunit.Race) bool { return r.Length >= m.shown.Length })
	if at < 0 {
		at = len(races)
	}
	races = slices.Insert(races, at, m.shown)

	drawing := explore.Stretched("", ui.Path("guide", "M"+explore.At(across(m.shown), 0)+" "+explore.At(across(m.shown), 1)))
	for method := range repunit.Methods {
		line, dot := "", ""
		for _, race := range races {
			lap := race.Laps[method]
			if lap.Work == 0 {
				continue
			}
			value := float64(lap.Work)
			if timed {
				value = max(lap.Seconds/leastSeconds, 1)
			}
			y := min(math.Log10(value)/yDecades, 1)
			if line += " " + explore.At(across(race), y); race == m.shown {
				dot = explore.Dot(across(race), y)
			}
		}
		drawing.Add(ui.If(line != "", ui.Path(series(method), "M"+line)), ui.Path(series(method)+" measured", dot))
	}
	lengths := explore.Axis{Name: say.Text{EN: "ones", KO: "1의 개수"}, Labels: []string{"1", "10", "100", "1,000", "10,000"}}
	return explore.Plot(lengths, up, ui.Div("plot-area", drawing).Picture(say.Text{
		EN: "For ten times as many ones, the remainder takes 10 times the work, adding powers 100 times, and the formula and the string up to 1,000 times.",
		KO: "1의 개수가 10배가 되면 연산은 나머지 방법이 10배, 거듭제곱 더하기가 100배, 공식과 문자열이 최대 1,000배로 늘어납니다.",
	}))
}
