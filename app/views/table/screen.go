package table

import (
	"slices"
	"strings"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/lab"
	"github.com/digitlab/digitlab/app/link"
	"github.com/digitlab/digitlab/app/listing"
	"github.com/digitlab/digitlab/app/run"
	"github.com/digitlab/digitlab/app/sandbox"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/trace"
	"github.com/digitlab/digitlab/app/ui"
	"github.com/digitlab/digitlab/app/views/editor"
	"github.com/digitlab/digitlab/app/widget"
)

// Example is a program that comes with the site.
type Example struct {
	Name          say.Text
	Source, Input string
}

// Options say what a Screen holds.
type Options struct {
	Name     string    // under which the reader's program is kept
	Examples []Example // the first is there before anything is written
	Foreign  bool      // the examples came in a link, so none is drawn unasked
	// Accept, if it is set, is asked about each input.
	Accept func(input string, done func(refusal say.Text))

	isPage bool // it is Draw my table, which has a title and no score, and shows the link's source=
}

// Screen is an editor and an input beside a Widget. Its link keys are text, step and table.
type Screen struct {
	lab.Component
	host    lab.Host
	options Options
	pane    *editor.Pane
	widget  *Widget

	input   string
	step    int
	refusal say.Text
	seen    link.State // the keys that were last read or written
	visited bool

	drawn   Example // the program and the input that are on show, or on their way
	waiting bool
	score   lab.Score
}

var ownKeys = []string{"text", "step", "table", "source"}

// NewScreen returns a Screen, which needs a Sync before anything else.
func NewScreen(host lab.Host, options Options) *Screen {
	starter := func(listing.Language) string { return options.Examples[0].Source }
	s := &Screen{
		host: host, options: options, widget: New(host), input: options.Examples[0].Input,
		pane: editor.New(host, editor.Options{Name: options.Name, Language: listing.Python, Starter: starter, Linked: options.isPage}),
	}
	s.widget.moved = func() { s.write(s.placeIn(host.State())) }
	return s
}

// Sync follows the link. Only an example that no link has brought is drawn unasked.
func (s *Screen) Sync(settings *link.Reader) {
	s.pane.Sync()
	s.step = int(settings.Position("step", trace.MostWrites))
	if state := s.host.State(); !state.Only(ownKeys...).Equal(s.seen) || !s.visited {
		if state.Has("text") || state.Has("source") {
			s.input = state.Get("text")
		} else if example, found := s.example(); found {
			s.input = example.Input
		}
		if s.seen = state.Only(ownKeys...); s.stale() && state.Has("source") {
			s.stop()
			s.drawn = Example{}
		} else if s.widget.Open() {
			s.showLinkedPlace()
		}
	}
	if _, isExample := s.example(); !s.visited && isExample && !s.foreign() && browser.Live && !s.widget.Open() {
		s.draw(s.showOff)
	}
	s.visited = true
	s.widget.Sync()
	scored := !s.options.isPage && !s.score.Done && s.drawn.Source == s.options.Examples[0].Source
	if q := s.widget.quiz; q != nil && scored && q.score.Asked >= s.score.Asked {
		s.score = q.score
	}
}

func (s *Screen) example() (Example, bool) {
	i := slices.IndexFunc(s.options.Examples, func(e Example) bool { return e.Source == s.pane.Text() })
	return s.options.Examples[max(i, 0)], i >= 0
}

func (s *Screen) foreign() bool { return s.options.Foreign || s.host.State().Has("source") }

func (s *Screen) stale() bool { return s.drawn != Example{Source: s.pane.Text(), Input: s.input} }

func (s *Screen) write(state link.State) {
	s.seen = state.Only(ownKeys...)
	s.host.Replace(state)
}

// placeIn writes the step and the table that are on show into a link.
func (s *Screen) placeIn(state link.State) link.State {
	w := s.widget
	if !w.hasTable() {
		return state
	}
	return state.AtStep(uint64(w.moment.Step)).WithChoice("table", w.moment.Name, w.moment.Table == w.trace.First())
}

func (s *Screen) showLinkedPlace() {
	shown := s.widget.trace.First()
	for _, table := range s.widget.trace.Tables {
		if table.Name == s.host.State().Get("table") {
			shown = table
		}
	}
	s.widget.showTable(shown, s.step)
}

// showOff opens an example halfway, where there is something to see.
func (s *Screen) showOff() {
	if w := s.widget; !s.host.State().Has("step") {
		w.showTable(w.moment.Table, (w.moment.Last()+1)/2)
	}
}

// press draws the program because the reader asks, and then does something with the table.
func (s *Screen) press(then func()) {
	state := s.host.State().WithText("text", s.input)
	if s.drawn.Source != "" && s.stale() {
		state = state.Without("step", "table")
	}
	s.stop()
	s.write(state)
	s.pane.WhenRead(func() {
		s.draw(func() {
			if s.host.Narrow() {
				s.host.FocusSoon(".trace-card")
			}
			then()
		})
	})
}

func (s *Screen) draw(then func()) {
	s.stop()
	s.drawn, s.waiting = Example{Source: s.pane.Text(), Input: s.input}, true
	accepted := func(refusal say.Text) {
		if s.refusal, s.waiting = refusal, refusal.IsZero(); s.waiting {
			record(s.program(), strings.TrimSuffix(s.drawn.Input, "\n")+"\n", func(t *trace.Trace) { s.show(t, then) })
		}
		s.host.Refresh()
	}
	if s.options.Accept == nil {
		accepted(say.Text{})
	} else {
		s.options.Accept(s.drawn.Input, accepted)
	}
}

func (s *Screen) program() sandbox.Program {
	return sandbox.Program{Language: listing.Python, Source: s.drawn.Source}
}

func (s *Screen) show(t *trace.Trace, then func()) {
	s.waiting = false
	s.widget.show(t, opening(t, 0))
	if t.First().Last() > 0 && !s.host.State().Only("step", "table").IsZero() {
		s.showLinkedPlace()
	}
	then()
	s.host.Refresh()
}

// stop ends a run that is under way, and puts away the table.
func (s *Screen) stop() {
	if s.waiting {
		sandbox.Stop()
	}
	s.waiting = false
	s.widget.Close()
}

// Leave stops the player, and any run.
func (s *Screen) Leave() {
	if s.widget.Rest(); s.waiting {
		s.stop()
		s.visited = false
	}
}

// Keys lists the player's shortcuts.
func (s *Screen) Keys() []widget.Key { return s.widget.Keys() }

// Score is that of the first quiz on the first example, as long as the program is unchanged.
func (s *Screen) Score() lab.Score { return s.score }

// Attachment always holds the program, since without it a link would open the reader's own.
func (s *Screen) Attachment() (keys link.State, offer say.Text) {
	keys = link.Of("source", editor.Pack(s.pane.Text())).WithText("text", s.input)
	if !s.stale() {
		keys = s.placeIn(keys)
	}
	return keys, say.Text{EN: "Include the program", KO: "코드도 링크에 넣기"}
}

func (s *Screen) openExample(example Example) {
	s.pane.Replace(example.Source)
	s.input = example.Input
	s.write(s.host.State().Without("step", "table"))
	s.press(s.showOff)
}

func (s *Screen) editInput(text string) {
	if widget.TooHeavyForAField(text) {
		s.refusal = say.Text{EN: "That input is too long. The limit is 48 KB, in 2,000 lines.", KO: "입력이 너무 깁니다. 48KB, 2,000줄까지 넣을 수 있습니다."}
		return
	}
	s.input, s.refusal = text, say.Text{}
	s.write(s.host.State().WithText("text", text).Without("step", "table"))
}

func (s *Screen) quiz() {
	if s.widget.Open() && !s.stale() {
		s.widget.startQuiz()
	} else {
		s.press(s.widget.startQuiz)
	}
}

// Draw draws the two cards.
func (s *Screen) Draw() *ui.Node {
	drawIt := func() { s.press(func() {}) }
	foot := ui.Div("card-foot code-actions trace-input",
		ui.El("label", "", ui.Say(widget.InputWord), ui.TextArea("field", 2).Attr("wrap", "off").Field("code-input", s.input, s.editInput).Test("code-input")),
		ui.Error(s.refusal),
		ui.Button("button primary", drawIt, ui.Say(drawWords)).Test("code-step"),
		ui.Button("button", s.quiz, ui.Say(say.Text{EN: "Quiz me on it", KO: "퀴즈 풀기"})).Test("trace-quiz"),
	)
	parts := editor.Parts{Tools: s.drawExamples(), Foot: foot, Run: drawIt}
	if s.drawn.Source == s.pane.Text() {
		parts.Lit = s.widget.Lit()
	}
	card := ui.El("section", "card code-results trace-card", s.drawNews(drawIt), s.widget.Draw(), s.widget.DrawPlayer())
	cards := ui.Div("workbench trace-bench", s.pane.Draw(parts), card.Label(tableWord).Attr("tabindex", "-1"))
	if s.options.isPage {
		return drawPage(s.host, cards)
	}
	return cards
}

var drawWords = say.Text{EN: "Draw it", KO: "그리기"}

func (s *Screen) drawExamples() *ui.Node {
	items := ui.Map(s.options.Examples, func(example Example) *ui.Node {
		return widget.MenuItem(example.Name, func() { s.openExample(example) }).Test("trace-example")
	})
	button := widget.MenuButton("text-button code-tool", ui.Say(say.Text{EN: "Examples", KO: "예제"}), ui.Icon(ui.Down)).Test("trace-examples")
	_, isExample := s.example()
	return ui.If(len(items) > 1 || !isExample, widget.Menu("trace-examples", button, items...))
}

// drawNews draws what stands above the table, or in its place.
func (s *Screen) drawNews(drawIt func()) *ui.Node {
	again := ui.Button("button primary", drawIt, ui.Say(drawWords)).Test("trace-draw")
	switch t := s.widget.trace; {
	case s.waiting:
		progress := editor.Running(say.Text{EN: "Following each value…", KO: "값의 흐름을 기록하는 중…"}, 0, 0)
		return ui.Div("trace-waiting", progress, editor.StopButton("button", s.stop).Test("trace-stop"))
	case s.widget.Open() && s.stale():
		return ui.Div("code-stale trace-stale", ui.P("", say.Text{EN: "This table is from before your change.", KO: "고치기 전에 그린 테이블입니다."}), again).Test("trace-stale")
	case t != nil && !s.stale() && t.Result.Ending != run.Finished && t.Result.Ending != run.Flooded:
		return ui.Div("trace-failure", s.pane.Explain(s.program(), t.Result))
	case s.widget.Open():
		return nil
	case s.foreign():
		return ui.Div("trace-waiting", ui.P("soft", say.Text{
			EN: "A program from a link runs only when you ask, and only in a sandbox in this browser.",
			KO: "링크로 받은 프로그램은 버튼을 눌러야 실행되고, 이 브라우저의 격리된 공간에서만 돌아갑니다.",
		}), again)
	}
	return ui.Div("trace-waiting", ui.P("soft", say.Text{
		EN: "The table appears here, with an arrow from each cell that is read to the cell that is written.",
		KO: "여기에 테이블이 나타납니다. 읽은 칸에서 쓰는 칸으로 화살표를 그려 줍니다.",
	}), again)
}
