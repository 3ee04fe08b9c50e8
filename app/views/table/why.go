package table

import (
	"slices"

	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/trace"
	"github.com/digitlab/digitlab/app/ui"
)

func (w *Widget) drawWhy() *ui.Node {
	why := ui.Div("trace-why").Group(say.Text{EN: "Why this value?", KO: "이 값은 어디서 왔나요?"}).Attr("tabindex", "0").Test("trace-why")
	if why.AttrIf(!w.player.Playing(), "aria-live", "polite"); w.asking() {
		return why.Add(w.drawQuestion()...)
	}
	r := &w.reason
	if !r.HasReason() {
		return why.Add(ui.If(w.moment.Last() > 0, ui.P("soft", say.Text{
			EN: "Nothing is written yet. Press Next, or pick any cell to see why it has its value.",
			KO: "아직 값을 쓰기 전입니다. 다음을 누르거나, 칸을 골라 그 값이 어디서 왔는지 확인해 보세요.",
		})))
	}
	why.Add(w.drawFormula(), ui.El("p", "", w.drawCause()...).Test("narration"))
	for _, skip := range r.Skips {
		words := say.Text{EN: "Line {0} did not run, because line {1} was false:", KO: "{1}번째 줄이 거짓이라서 {0}번째 줄은 실행되지 않았습니다:"}
		if skip.True {
			words = say.Text{EN: "Line {0} did not run, because line {1} was true:", KO: "{1}번째 줄이 참이라서 {0}번째 줄은 실행되지 않았습니다:"}
		}
		if skip.KeptLine == r.Line {
			words = say.Text{EN: "On another turn, line {1} kept line {0} from running:", KO: "다른 차례에는 {1}번째 줄의 조건 때문에 {0}번째 줄을 건너뛰었습니다:"}
		}
		why.Add(ui.El("p", "", ui.Say(words.With(say.N(skip.KeptLine), say.N(skip.Line))), w.drawPieces("trace-test blocked", skip.Filled)).Test("trace-skip"))
	}
	return why.Add(w.drawTwin(), w.drawOthers())
}

// drawFormula reads: the name = the expression by its cells = the same by their values = the value.
func (w *Widget) drawFormula() *ui.Node {
	r := &w.reason
	if r.Text == "" || r.Kind == trace.Missed {
		return nil
	}
	formula, last := ui.El("p", "trace-formula").Test("trace-formula"), ""
	add := func(text string, part *ui.Node) {
		if text != "" && text != last {
			formula.Add(ui.If(last != "", ui.Text(" = ")), part)
			last = text
		}
	}
	written := func(text string) *ui.Node { return ui.Span("say-write", ui.Text(text)) }
	add(r.Name, written(r.Name))
	for _, pieces := range [][]trace.Piece{w.named(), r.Filled} {
		if text := trace.Text(pieces); !r.Loose && (text != r.Text || last == "" && len(r.Origins) > 0) {
			add(text, w.drawPieces("", pieces))
		}
	}
	add(r.Text, written(r.Text))
	if r.Loose {
		formula.Add(ui.Text(" ← "), w.drawPieces("", r.Named))
	}
	return formula
}

// named gives a cell's own earlier value as a number, since x = x + 1 is no arithmetic.
func (w *Widget) named() []trace.Piece {
	pieces := slices.Clone(w.reason.Named)
	for i, piece := range pieces {
		if piece.Origin == 0 && piece.Value.HasReason() && piece.Text == w.reason.Name && piece.Value.Text != "" {
			pieces[i].Text = piece.Value.Text
		}
	}
	return pieces
}

func (w *Widget) drawPieces(class string, pieces []trace.Piece) *ui.Node {
	return ui.El("code", class, ui.Map(pieces, w.drawPiece)...)
}

// drawPiece makes a value a way to its own reason.
func (w *Widget) drawPiece(piece trace.Piece) *ui.Node {
	if !piece.Value.HasReason() {
		return ui.Span("", ui.Text(piece.Text)).ClassIf(piece.Lost, "lost")
	}
	follow := func() {
		w.ask(piece.Value)
		w.host.FocusSoon(".trace-why")
	}
	return ui.Button("trace-term", follow, ui.Text(piece.Text)).Test("trace-term").
		ClassIf(piece.Origin > 0, w.colour(piece.Origin)).ClassIf(piece.Lost, "lost")
}

var causes = map[trace.Kind]say.Text{
	"":             {EN: "It was there from the start, and no line had written to it.", KO: "처음부터 들어 있던 초기값입니다. 그때까지 이 칸에 값을 쓴 줄은 없습니다."},
	trace.Found:    {EN: "It came with a copy of a list or a dictionary.", KO: "리스트나 딕셔너리를 복사할 때 함께 들어온 값입니다."},
	trace.Wrote:    {EN: "Line {0} wrote it.", KO: "{0}번째 줄에서 쓴 값입니다."},
	trace.Assigned: {EN: "Line {0} wrote it.", KO: "{0}번째 줄에서 쓴 값입니다."},
	trace.Passed:   {EN: "Line {0} passed it to the function.", KO: "{0}번째 줄에서 함수에 넘긴 값입니다."},
	trace.Returned: {EN: "Line {0} returned it.", KO: "{0}번째 줄에서 반환한 값입니다."},
	trace.Printed:  {EN: "Line {0} printed it.", KO: "{0}번째 줄에서 출력한 값입니다."},
	trace.Tested:   {EN: "Line {0} tested this.", KO: "{0}번째 줄에서 검사한 조건입니다."},
}

// drawCause says which line made the value, and which conditions let it.
func (w *Widget) drawCause() []*ui.Node {
	r := &w.reason
	words := causes[r.Kind].With(say.N(r.Line))
	switch name := r.Name; {
	case r.Kind == trace.Missed:
		words = say.Text{EN: "Line {0} reached for <bad>{1}</>, which is not there. The length was {2}.", KO: "{0}번째 줄이 없는 칸에 접근했습니다: <bad>{1}</>. 그때 길이는 {2}입니다."}.With(say.N(w.trace.Result.Line), name, r.Text)
	case r.Text == "" && r.Kind != trace.Printed:
		words = say.Text{EN: "<code>{0}</> has no value at this step.", KO: "이 단계에서는 <code>{0}</>에 값이 없습니다."}.With(name)
	case r.Kind == trace.Found && len(r.Others) == 0:
		words = say.Text{EN: "A library or a default put it there, and no line of the program was seen to.", KO: "코드의 대입문이 아니라 라이브러리 함수나 기본값으로 들어온 값입니다."}
	}
	parts := []*ui.Node{ui.Say(say.Join(words, w.repeats()))}
	for _, c := range r.Conditions {
		words := say.Text{EN: "Line {0} was false:", KO: "{0}번째 줄은 거짓:"}
		if c.True {
			words = say.Text{EN: "Line {0} was true:", KO: "{0}번째 줄은 참:"}
		}
		parts = append(parts, ui.Text(" "), ui.Span("trace-condition", ui.Say(words.With(say.N(c.Line))), w.drawPieces("trace-test", c.Filled)))
	}
	return parts
}

func (w *Widget) repeats() say.Text {
	c := w.moment.Cell(w.reason.Place)
	if !w.reason.InTable || c.Repeats == 0 {
		return say.Text{}
	}
	words := say.Text{EN: "This same call has now been worked out {0} times.", KO: "같은 호출을 지금까지 {0}번 계산했습니다."}
	if c.Cached {
		words = say.Text{EN: "It has been called {0} times, and a cache remembers the answer.", KO: "{0}번 호출되었고, 캐시가 답을 기억하고 있습니다."}
	}
	return words.With(say.Grouped(c.Repeats + 1))
}

func (w *Widget) drawTwin() *ui.Node {
	twin, shared := w.moment.Twin(w.reason.Place)
	if !w.reason.InTable || !shared {
		return nil
	}
	return ui.P("bad", say.Text{
		EN: "<code>{0}</> and <code>{1}</> are one list under two names, so a write to one shows in both.",
		KO: "<code>{0}</>, <code>{1}</> 두 행은 이름만 다른 같은 리스트입니다. 한쪽에 쓰면 양쪽이 함께 바뀝니다.",
	}.With(w.moment.RowName(w.reason.Place), w.moment.RowName(twin))).Test("trace-twin")
}

// drawOthers lists the origins that are out of sight, and what else was read that the formula does not name.
func (w *Widget) drawOthers() *ui.Node {
	const most = 40
	var others []*ui.Node
	var names []string
	for i, o := range w.reason.Origins {
		if !w.window.holds(o.Place) && len(others) < most {
			piece := trace.Piece{Text: o.Name + " = " + o.Text, Value: o.Value, Origin: i + 1, Lost: o.Lost}
			hook := ui.Span("", w.drawPiece(piece)).AttrIf(w.stepOnShow(), "data-testid", "trace-read").Attr("data-cell", o.Name)
			others, names = append(others, hook), append(names, o.Name)
		}
	}
	for _, piece := range w.reason.Others {
		if !slices.Contains(names, piece.Value.Name) {
			others, names = append(others, w.drawPiece(piece)), append(names, piece.Value.Name)
		}
	}
	return ui.If(len(others) > 0, ui.El("p", "trace-others", ui.Say(say.Text{EN: "It read", KO: "읽은 값"})).Add(others...))
}
