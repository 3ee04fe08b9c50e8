package decode

import (
	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/widget"
)

const (
	stripWidth, stripHeight = 1000, 24
	stripBuckets            = 125
)

// longCode is the most digits that are quicker to step through than to jump about in.
const longCode = 20

// tools are the ways round a long code, and the switch for a modulus that changes something.
func (t *table) tools(from, to uint64) *ui.Node {
	c, trace := t.controls, t.run.trace
	if t.at.Shown != lab.Whole || t.run.Last() <= longCode {
		return nil
	}
	toggleExact := func() { c.Replace(c.State().WithFlag("exact", !t.run.exact)) }
	return ui.Div("dp-tools", t.overview(from, to), ui.Div("dp-controls",
		ui.If(trace.NextZero(0) > 0, t.jump("zero", say.Text{EN: "next 0", KO: "다음 0"}, trace.NextZero(t.step.K))),
		ui.If(trace.DeadEnd > 0 && !t.at.AnswerHidden, t.jump("dead-end", say.Text{EN: "dead end", KO: "막힌 곳"}, trace.DeadEnd)),
		ui.If(trace.FirstWrap > 0, t.jump("modulus", say.Text{EN: "first million", KO: "100만 돌파"}, trace.FirstWrap)),
		ui.If(trace.FirstWrap > 0, widget.Switch(say.Text{EN: "Without the modulus", KO: "나머지 연산 끄기"}, t.run.exact, toggleExact).Test("exact")),
	).Attr("data-unsaved", "1"))
}

// jump goes to a step, where 0 means that there is no such step.
func (t *table) jump(id string, name say.Text, k uint64) *ui.Node {
	return ui.Button("chip", func() { lab.SetStep(t.controls, k) }, ui.Say(name)).Disabled(k == 0).Test("jump-" + id)
}

func (t *table) overview(from, to uint64) *ui.Node {
	choices, zeros := t.run.strip()
	left := min(t.run.stripX(max(from, 1)-1), stripWidth-6)
	strip := ui.SVG("dp-strip", stripWidth, stripHeight,
		ui.Path("choices", choices),
		ui.Path("zeros", zeros),
		ui.If(t.showsDeadEnd(), ui.Rect("dead", t.run.stripX(max(t.run.trace.DeadEnd, 1)-1), 0, stripWidth, stripHeight, 0)),
		ui.Rect("window", left, 1, max(t.run.stripX(to)-left, 6), stripHeight-2, 0),
	)
	goThere := func(e browser.Event) {
		x, _ := e.Position()
		lab.SetStep(t.controls, uint64(x*float64(t.run.Last())+0.5))
	}
	words := say.Text{
		EN: "All {0} digits. Bars are tall where pairs give a choice, and a mark below is a zero. The window shows cells {1} to {2}.",
		KO: "암호 {0}자리 전체입니다. 두 자리를 묶을 수 있는 곳이 많을수록 막대가 높고, 아래쪽 표시는 0의 위치입니다. 표에는 {1}번부터 {2}번 칸까지 보입니다.",
	}.With(say.Grouped(t.run.Last()), say.N(from), say.N(to))
	return ui.Div("dp-overview", strip.Attr("preserveAspectRatio", "none").Decorative()).
		Picture(words).AttrSay("title", words).On("click", goThere).Test("overview")
}

func (r *run) stripX(k uint64) float64 { return float64(k) / float64(r.Last()) * stripWidth }

// stripPaths returns the parts of the overview that no step changes.
func (r *run) stripPaths() (choices, zeros string) {
	const baseline = stripHeight - 5
	for _, bucket := range r.trace.Overview(stripBuckets) {
		left, right := r.stripX(bucket.From-1)+1, r.stripX(bucket.To)-1
		height := 1 + (baseline-3)*float64(bucket.Choices)/float64(bucket.To-bucket.From+1)
		choices += "M" + ui.Numbers(left, baseline, left, baseline-height, right, baseline-height, right, baseline) + "Z"
		if bucket.Zeros > 0 {
			zeros += "M" + ui.Numbers(left, stripHeight-2, right, stripHeight-2)
		}
	}
	return choices, zeros
}
