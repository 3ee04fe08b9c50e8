package decode

import (
	"cmp"
	"slices"

	"github.com/digitlab/digitlab/app/job"
	"github.com/digitlab/digitlab/app/player"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/explore"
	"github.com/digitlab/digitlab/app/widget"
	"github.com/digitlab/digitlab/solvers/decode"
)

const (
	memoKey = "memo"
	// drawnDigits is the most whose tree a phone can show: 33 calls, 13 of them side by side.
	drawnDigits = 6
)

// recursion plays the calls for a code, or for the start of a long one. The link's AtKey is the
// step, and without it the tree is whole.
type recursion struct {
	code                  string
	plain, withMemo       *callRun
	counting              *decode.CallCount
	work                  *job.Job
	plainCalls, memoCalls string // for the whole code, once counted
	player                *player.Player

	run    *callRun // on show
	step   int
	moving bool // the latest change was a step forward or the switch, and so is animated
}

func (r *recursion) memoMatters() bool {
	return slices.ContainsFunc(r.plain.calls, (*treeCall).wasteful)
}
func (r *recursion) long() bool { return len(r.code) > drawnDigits }

func (r *recursion) sync(p *explore.Context) {
	if code := traceOf(p).Code; code != r.code {
		drawn, counting := code[:min(len(code), drawnDigits)], decode.NewCallCount(code)
		*r = recursion{
			code: code, plain: newCallRun(drawn, false), withMemo: newCallRun(drawn, true),
			counting: counting, work: job.New(counting.Advance, p.Refresh), memoCalls: say.N(decode.MemoCalls(code)),
			player: cmp.Or(r.player, player.New(p.Host, func(k uint64) { p.Replace(p.State().With(explore.AtKey, say.N(k))) })),
		}
	}
	if r.work.Run(); r.work.Done() && r.plainCalls == "" {
		r.plainCalls = r.counting.String()
	}
	run, last := r.plain, r.plain.end()
	if p.State().Flag(memoKey) || !r.memoMatters() {
		run, last = r.withMemo, r.withMemo.end()+1 // at one more step, the memo lines up as the table
	}
	step := run.end()
	if p.State().Has(explore.AtKey) {
		step = int(p.Position(explore.AtKey, uint64(last)))
	}
	if r.run != nil && (run != r.run || step != r.step) {
		r.moving = run != r.run || step == r.step+1
	}
	r.run, r.step = run, step
	r.player.Sync(player.Position{Step: uint64(step), Last: uint64(last)})
}

func (r *recursion) draw(p *explore.Context) explore.Scene {
	r.sync(p)
	toggle := func() {
		other := r.withMemo
		if r.run.memo {
			other = r.plain
		}
		p.Replace(p.State().WithFlag(memoKey, other.memo).With(explore.AtKey, say.N(r.run.stepIn(other, r.step))))
	}
	if !r.run.memo && r.step == r.run.end() {
		p.Bind(say.Text{EN: "Switch the memo on", KO: "메모이제이션 켜기"}, toggle, "ArrowRight", "PageDown")
	}
	tree := callTree{callRun: r.run, step: r.step, width: 720, height: 310, margin: 64, radius: 18}
	switch {
	case p.Narrow() && r.long():
		tree.width, tree.height, tree.margin, tree.radius = 350, 154, 34, 10.5
	case p.Narrow():
		tree.width, tree.height, tree.margin, tree.radius = 350, 228, 34, 11.5
	case r.long():
		tree.width, tree.radius = 600, 17
	}
	memo := widget.Switch(say.Text{EN: "Remember answers (memo)", KO: "답 저장(메모이제이션)"}, r.run.memo, toggle).Test("memo").Attr("data-unsaved", "1")
	return explore.Scene{
		Heading: r.heading(),
		Picture: ui.Div("recursion",
			ui.Div("call-counts", ui.If(r.long(), r.totals()), ui.Div("call-counter", r.counter(), ui.If(r.memoMatters(), memo))),
			tree.draw().ClassIf(r.moving, "moving"),
		).ClassIf(r.long(), "of-long-code"),
		Words: say.Join(r.run.sentence(r.step), r.ending()), Job: r.work, Player: r.player,
	}
}

func (r *recursion) heading() say.Text {
	switch {
	case r.step > r.run.end():
		return say.Text{EN: "The memo, in order, is the DP table", KO: "메모를 순서대로 놓으면 DP 표입니다"}
	case r.plainCalls == r.memoCalls:
		return say.Text{EN: "Here a memo would save no calls", KO: "이 암호는 메모해도 호출이 줄지 않습니다"}
	case r.long():
		return say.Text{EN: "With no memo, calls pile up", KO: "메모하지 않으면 중복 호출이 쌓입니다"}
	case r.run.memo:
		return say.Text{EN: "A memo solves each subproblem once", KO: "메모하면 부분 문제를 한 번씩만 풉니다"}
	}
	return say.Text{EN: "Plain recursion repeats its own work", KO: "단순 재귀는 같은 부분 문제를 또 풉니다"}
}

// ending follows the sentence of the first call's return.
func (r *recursion) ending() say.Text {
	switch {
	case r.step != r.run.end():
		return say.Text{}
	case !r.run.memo:
		return say.Text{EN: "<bad>Red squares</> are repeats. Switch the memo on.", KO: "<bad>빨간 네모</>는 중복 호출입니다. 답을 저장해 보세요."}
	case r.memoMatters():
		return say.Text{EN: "<good>Green diamonds</> reuse an answer: memoization.", KO: "<good>초록 마름모</>는 저장해 둔 답을 꺼내 쓴 호출입니다."}
	}
	return say.Text{EN: "Press Next for the table.", KO: "‘다음’을 누르면 표가 됩니다."}
}

func (r *recursion) counter() *ui.Node {
	words, count := say.Text{EN: "<b>{0}</> {0|call|calls}", KO: "<b>{0}</>번 호출"}, r.run.made(r.step)
	switch {
	case r.step > r.run.end():
		words, count = say.Text{EN: "<b>{0}</> cells", KO: "<b>{0}</>칸짜리 표"}, len(r.run.trace.Code)+1
	case r.run.memo && r.memoMatters() && r.step == r.run.end() && !r.long():
		words = say.Text{EN: "<b>{0}</> calls, not {1}", KO: "<b>{0}</>번 호출 (끄면 {1}번)"}
	}
	return ui.El("p", "",
		ui.If(r.long(), ui.Say(say.Text{EN: "The tree shows only the first {0} digits: ", KO: "트리는 앞 {0}자리만 그렸습니다: "}.With(say.N(drawnDigits)))),
		ui.Span("", ui.Say(words.With(say.N(count), say.N(len(r.plain.calls))))).Test("calls"))
}

// totals are the calls for the whole of a code that is too long to draw.
func (r *recursion) totals() *ui.Node {
	plain := say.Same("<b>…</>")
	if r.plainCalls != "" {
		plain = withAmount(say.Text{EN: "Calls for all {2} digits, with no memo: <b>{0}</>{1}", KO: "메모이제이션 없이 {2}자리를 풀 때의 호출 횟수: <b>{0}</>{1}"}, r.plainCalls, say.Grouped(len(r.code)))
	}
	memo := say.Text{EN: "With a memo: <b>{0}</>", KO: "사용하면 <b>{0}</>번"}.With(say.GroupedDigits(r.memoCalls))
	return ui.Div("call-totals", ui.P("plain-total", plain).Test("calls-plain"), ui.P("memo-total", memo).Test("calls-memo"))
}
