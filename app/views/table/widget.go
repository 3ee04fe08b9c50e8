// Package table draws the table of any Python program from its trace, and says why each value is what
// it is. Widget is that picture; Screen puts it beside an editor; Route is the page Draw my table.
package table

import (
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/player"
	"github.com/digitlab/digitlab/app/run"
	"github.com/digitlab/digitlab/app/sandbox"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/trace"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/widget"
)

// Widget shows one traced run.
type Widget struct {
	host   lab.Host
	player *player.Player
	moved  func() // is told when the reader changes the step or the table

	trace  *trace.Trace
	table  *trace.Table // nil if the program has none
	moment trace.Moment
	window window

	trail    []trace.Value // the values that were asked about, the latest last
	reason   trace.Reason  // of that value, or else of the step's write
	ancestry map[trace.Place]bool
	redLine  int  // where the run crashed or parted from a passing one, while that step is on show
	advanced bool // by one step, so that values travel
	quiz     *quiz
}

// New returns a Widget that shows nothing yet.
func New(host lab.Host) *Widget {
	w := &Widget{host: host, moved: func() {}}
	w.player = player.New(host, func(k uint64) {
		w.goTo(int(k))
		w.moved()
	})
	return w
}

// Record traces a program on an input. Python must be ready.
func Record(program sandbox.Program, input string, done func(*trace.Trace)) {
	program.Trace(input, func(result run.Result, records string) { done(trace.Read(result, records)) })
}

// Run traces a program and shows its first write, or where it crashed.
func (w *Widget) Run(program sandbox.Program, input string, done func()) {
	Record(program, input, func(t *trace.Trace) {
		w.Show(t, opening(t, 1))
		done()
	})
}

func opening(t *trace.Trace, step int) trace.Opening {
	if t.Result.Ending == run.Crashed || t.First() == nil {
		return t.Deciding(trace.Evidence{})
	}
	return trace.Opening{Step: step}
}

// Failure is an input that a program gets wrong.
type Failure struct {
	Input   string
	Passing string // the nearest input that it gets right, if there is one
	// Prefixes returns the right answers to an input's prefixes, shortest first. It may be nil.
	Prefixes func(input string) []string
}

// RunFailure traces a program and shows the deciding step.
func (w *Widget) RunFailure(program sandbox.Program, failure Failure, done func()) {
	Record(program, failure.Input, func(t *trace.Trace) {
		show := func(passing *trace.Trace) {
			known := trace.Evidence{Passing: passing}
			if passing != nil && failure.Prefixes != nil {
				known.Prefixes, known.PassingPrefixes = failure.Prefixes(failure.Input), failure.Prefixes(failure.Passing)
			}
			w.Show(t, t.Deciding(known))
			done()
		}
		if failure.Passing == "" || t.Result.Ending != run.Finished {
			show(nil)
		} else {
			Record(program, failure.Passing, show)
		}
	})
}

// Show opens a trace at a step of its first table.
func (w *Widget) Show(t *trace.Trace, at trace.Opening) {
	w.Close()
	w.trace = t
	w.showTable(t.First(), at.Step)
	if at.Subject.HasReason() {
		w.ask(at.Subject)
	}
	w.redLine = at.Line
}

// Close forgets the trace.
func (w *Widget) Close() {
	w.Rest()
	*w = Widget{host: w.host, player: w.player, moved: w.moved}
}

// Open reports whether there is a trace on show.
func (w *Widget) Open() bool { return w.trace != nil }

// Trace is the one on show, or nil.
func (w *Widget) Trace() *trace.Trace { return w.trace }

// Rest stops the player.
func (w *Widget) Rest() { w.player.Rest() }

func (w *Widget) showTable(table *trace.Table, step int) {
	w.table, w.quiz, w.window = table, nil, newWindow(w.trace, table, w.host.Narrow())
	w.goTo(step)
	w.advanced = false
}

// mostStepsWithAncestry is the largest table whose whole ancestry is quick enough to find at each step.
const mostStepsWithAncestry = 2_000

func (w *Widget) goTo(step int) {
	w.advanced = step == w.moment.Step+1
	if w.table.Last() > mostStepsWithAncestry {
		w.ancestry = nil
	}
	w.moment, w.trail, w.redLine = w.trace.At(w.table, step), nil, 0
	w.explain()
}

// ask turns to a value's reason, from which Back leads to the one before.
func (w *Widget) ask(v trace.Value) {
	w.player.Rest()
	if w.advanced = false; !v.Same(w.subject()) {
		w.trail = append(w.trail, v)
	}
	w.explain()
}

func (w *Widget) back() {
	w.trail = w.trail[:max(len(w.trail)-1, 0)]
	w.explain()
	w.host.FocusSoon(".trace-why")
}

func (w *Widget) subject() trace.Value {
	if len(w.trail) > 0 {
		return w.trail[len(w.trail)-1]
	}
	return w.moment.Write
}

func (w *Widget) explain() {
	w.reason = w.moment.Why(w.subject())
	if w.ancestry != nil {
		w.ancestry = w.moment.Ancestry(w.subject())
	}
	w.window.follow(w.table, w.subject(), w.reason.Origins)
}

func (w *Widget) toggleAncestry() {
	if w.ancestry == nil {
		w.ancestry = w.moment.Ancestry(w.subject())
	} else {
		w.ancestry = nil
	}
}

// Sync belongs in the Sync of the view around it.
func (w *Widget) Sync() {
	if w.table != nil && w.window.narrow != w.host.Narrow() {
		w.window = newWindow(w.trace, w.table, w.host.Narrow())
		w.explain()
	}
	w.player.Sync(player.Position{Step: uint64(w.moment.Step), Last: uint64(w.table.Last())})
}

// Keys lists the player's shortcuts.
func (w *Widget) Keys() []widget.Key {
	if w.table == nil || w.Quizzing() {
		return nil
	}
	return w.player.Keys()
}

// Lines returns the line that wrote the value in question, and the line that crashed or kept a write
// away from it. Either may be 0.
func (w *Widget) Lines() (written, blocked int) {
	if w.asking() {
		return w.quiz.reason.Line, 0
	}
	if blocked = w.redLine; blocked == 0 && len(w.reason.Skips) > 0 && w.reason.Skips[0].Line != w.reason.Line {
		blocked = w.reason.Skips[0].Condition.Line
	}
	if w.reason.Line == blocked {
		return 0, blocked
	}
	return w.reason.Line, blocked
}

// Draw draws the table and the reason under it.
func (w *Widget) Draw() *ui.Node {
	if !w.Open() {
		return nil
	}
	picture := ui.P("trace-none", noTable).Test("trace-none")
	if w.table != nil {
		picture = ui.Div("trace-picture", w.drawGrid()).Attr("data-picture", "1")
	}
	return ui.Div("trace", w.drawEnding(), w.drawTools(), picture, w.drawWhy(), w.drawValues()).Test("trace")
}

// DrawPlayer draws the foot of the card: the player, or the controls of the quiz.
func (w *Widget) DrawPlayer() *ui.Node {
	switch {
	case w.table == nil:
		return nil
	case w.Quizzing():
		return w.drawQuizControls()
	}
	return w.player.Draw()
}

var noTable = say.Text{
	EN: "This run filled no table: no list or dictionary was written to, no recursive call returned a value, and no loop carried a variable along.",
	KO: "이번 실행에는 그릴 테이블이 없습니다. 리스트나 딕셔너리에 값을 쓰지 않았고, 값을 반환한 재귀 호출도, 반복문에서 이어받는 변수도 없습니다.",
}

func (w *Widget) drawEnding() *ui.Node {
	if ending := w.trace.Result.Ending; !ending.CutShort() {
		return nil
	}
	words := say.Text{
		EN: "The run was stopped before its end. These are its first {0} {0|write|writes}; a smaller input shows it whole.",
		KO: "실행을 도중에 멈췄습니다. 처음 {0}번의 쓰기만 보여 줍니다. 입력을 줄이면 끝까지 볼 수 있습니다.",
	}
	return ui.P("code-stale", words.With(say.Grouped(w.table.Last()))).Test("trace-cut")
}

// drawTools draws the choice of tables, and a slider for each axis that does not fit.
func (w *Widget) drawTools() *ui.Node {
	tables := ui.Div("chips").Group(say.Text{EN: "Table", KO: "테이블"})
	for _, table := range w.trace.Tables {
		pick := func() {
			w.showTable(table, table.Last())
			w.moved()
		}
		tables.Add(ui.Button("chip mono", pick, ui.Text(say.Short(table.Name, 24))).Pressed(table == w.table).Test("trace-table"))
	}
	if w.table == nil {
		return ui.Div("trace-tools", tables)
	}
	return ui.Div("trace-tools", ui.If(len(w.trace.Tables) > 1 && !w.Quizzing(), tables)).Add(w.window.drawSliders(w.table)...)
}

// drawValues draws the variables and the printed answer, each of which leads to its reason.
func (w *Widget) drawValues() *ui.Node {
	row := ui.Div("trace-values")
	if w.asking() {
		return row
	}
	if len(w.trail) > 1 || !w.stepOnShow() {
		row.Add(ui.Button("chip", w.back, ui.Icon(ui.Previous), ui.Say(say.Text{EN: "Back", KO: "뒤로"})).Test("trace-back"))
	}
	if len(w.reason.Origins) > 0 || w.ancestry != nil {
		row.Add(widget.Switch(say.Text{EN: "All it came from", KO: "거쳐 온 칸 모두"}, w.ancestry != nil, w.toggleAncestry).Test("trace-ancestry"))
	}
	hidden := w.Quizzing() || w.host.State().Flag("hide") && w.moment.Step < w.table.Last()
	if answer := w.trace.Answer(); answer.HasReason() && !hidden {
		words := say.Text{EN: "Answer: <code>{0}</>", KO: "출력: <code>{0}</>"}.With(say.Short(answer.Text, 24))
		row.Add(ui.Button("chip", func() { w.askAnswer(answer) }, ui.Say(words)).Test("trace-answer"))
	}
	for _, v := range w.moment.Variables() {
		row.Add(ui.Button("chip mono", func() { w.ask(v) }, ui.Text(v.Name+" = "+say.Short(v.Text, 16))).Test("trace-variable"))
	}
	return row
}

func (w *Widget) askAnswer(answer trace.Value) {
	w.goTo(w.table.Last())
	w.ask(answer)
	w.moved()
}
