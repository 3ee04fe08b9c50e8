package table

import (
	"cmp"
	"math"
	"slices"

	"github.com/digitlab/digitlab/app/browser"
	"github.com/digitlab/digitlab/app/say"
	"github.com/digitlab/digitlab/app/trace"
	"github.com/digitlab/digitlab/app/ui"
)

const (
	mostArrows = 24
	mostGap    = 100 // of missing cells that an arrow key jumps
)

func (w *Widget) drawGrid() *ui.Node {
	v, cells := &w.window, ui.El("g", "")
	for row := range v.rows {
		for column := range v.columns {
			cells.Add(w.drawCell(trace.Place{Slice: v.corner.Slice, Row: v.corner.Row + row, Column: v.corner.Column + column}))
		}
	}
	help := say.Text{EN: "The table {0}. The arrow keys pick a cell.", KO: "{0} 테이블. 화살표 키로 칸을 고릅니다."}.With(w.moment.Name)
	return ui.SVG("trace-grid", v.width, v.height, v.drawHeadings(), cells, w.drawArrows()).
		Group(help).Attr("tabindex", "0").Attr("data-own-keys", "true").On("keydown", w.pickByKey)
}

func (v *window) drawHeadings() *ui.Node {
	table, headings := v.table, ui.El("g", "")
	add := func(class string, x, y float64, text string) {
		headings.Add(ui.If(text != "", ui.TextAt(class, x, y, ui.Text(say.Short(text, mostHeading)))))
	}
	beside := func(axis *trace.Axis, position int, y float64) {
		add("trace-key beside", v.left-10, y, axis.Key(position))
		add("trace-label beside", v.rowLabels, y, axis.Label(position))
	}
	for i := range v.columns {
		at := trace.Place{Row: v.corner.Row, Column: v.corner.Column + i}
		if x, y := v.centre(at); v.downwards {
			beside(&table.Columns, at.Column, y)
		} else {
			add("trace-key", x, v.top-14, table.Columns.Key(at.Column))
			add("trace-label", x, v.top-38, table.Columns.Label(at.Column))
		}
	}
	for row := v.corner.Row; row < v.corner.Row+v.rows && !v.downwards; row++ {
		_, y := v.centre(trace.Place{Row: row})
		beside(&table.Rows, row, y)
	}
	name := table.Name
	if slice := table.Slices.Key(v.corner.Slice); table.Slices.Len > 1 && table.IsCalls {
		name += "(" + slice + ",…)"
	} else if table.Slices.Len > 1 {
		name += "[" + slice + "]"
	}
	name = say.Short(name, int(v.left/letterWidth))
	return headings.Add(ui.If(!table.IsLoop, ui.TextAt("trace-name", v.left-10, v.top-14, ui.Text(name)))).ClassIf(table.IsLoop, "trace-loop")
}

// stepOnShow reports whether the reason is that of the step's own write, as the page hooks promise.
func (w *Widget) stepOnShow() bool { return w.reason.Same(w.moment.Write) }

// colour is that of the nth origin, from 1. Only among a few is there a second one.
func (w *Widget) colour(n int) string {
	if n == 2 && len(w.reason.Origins) <= 3 {
		return "second"
	}
	return "read"
}

func (w *Widget) drawCell(at trace.Place) *ui.Node {
	c := w.moment.Cell(at)
	if !c.Exists {
		return nil
	}
	r, isSubject := &w.reason, w.reason.InTable && at == w.reason.Place
	written, _ := w.moment.Place(w.moment.Write)
	cell := ui.El("g", "trace-cell").ClassIf(c.Pending || c.Text == "", "pending").OnClick(func() { w.pick(at) })
	if c.Written && at == written && !w.asking() {
		c.Name = cmp.Or(w.moment.Write.Name, c.Name)
		cell.Test("trace-write")
	}
	counted, related := w.ancestry[at]
	cell.ClassIf(related && counted, "ancestor").ClassIf(related && !counted, "passed-over")
	switch i := r.OriginAt(at); {
	case w.asking():
		if cell.ClassIf(isSubject, "write").ClassIf(w.quiz.chosen[at], "read").ClassIf(at == w.quiz.cursor, "cursor"); isSubject {
			c.Text = "?"
		}
	case i >= 0:
		c.Name = r.Origins[i].Name
		cell.Class(w.colour(i+1)).ClassIf(r.Origins[i].Lost, "lost").AttrIf(w.stepOnShow(), "data-testid", "trace-read")
	default:
		cell.ClassIf(isSubject && !w.stepOnShow(), "picked").ClassIf(c.Written && w.stepOnShow(), "write")
	}
	x, y := w.window.centre(at)
	width := w.window.cellWidth
	cell.Add(ui.Rect("", x-width/2, y-cellHeight/2, width, cellHeight, 8), ui.TextAt("", x, y, ui.Text(say.Short(c.Text, int(width/letterWidth)))))
	if c.Repeats > 0 {
		cell.Add(ui.TextAt("trace-repeats", x+width/2-10, y-cellHeight/2+8, ui.Text("×"+say.N(c.Repeats+1))).ClassIf(c.Cached, "cached"))
	}
	return cell.Attr("data-cell", c.Name)
}

func (w *Widget) pick(at trace.Place) {
	if w.asking() {
		w.toggle(at)
	} else if c := w.moment.Cell(at); c.Exists {
		w.reason.Value, w.trail = w.moment.Write, nil // so that Back leads straight to the step's write
		w.ask(c.Value)
	}
}

// pickByKey moves to the next cell that exists. In a question it only moves, and Enter chooses.
func (w *Widget) pickByKey(e browser.Event) {
	at := w.reason.Place
	if w.asking() {
		at = w.quiz.cursor
	}
	move, isArrow := map[string][2]int{"ArrowLeft": {0, -1}, "ArrowRight": {0, 1}, "ArrowUp": {-1, 0}, "ArrowDown": {1, 0}}[e.Key()]
	if !isArrow && e.Key() != "Enter" || e.Modified() {
		return
	}
	e.PreventDefault()
	if w.window.downwards {
		move[0], move[1] = move[1], move[0]
	}
	for range mostGap {
		if at.Row, at.Column = at.Row+move[0], at.Column+move[1]; w.moment.Cell(at).Exists {
			break
		}
	}
	if !w.asking() || !isArrow {
		w.pick(at)
	} else if w.window.holds(at) {
		w.quiz.cursor = at
	}
}

func (w *Widget) drawArrows() *ui.Node {
	arrows, r := ui.El("g", "trace-arrows"), &w.reason
	if !r.InTable || !w.window.holds(r.Place) || w.asking() {
		return arrows
	}
	drawn := 0
	for i, o := range slices.Backward(r.Origins) {
		if w.window.holds(o.Place) && drawn < mostArrows {
			arrow := w.window.arrow(o.Place, r.Place, false).Class(w.colour(i+1)).ClassIf(o.Lost, "lost").ClassIf(o.Earlier, "earlier")
			arrows.Add(arrow.Add(ui.If(w.advanced && !o.Lost && !o.Earlier, w.drawTraveller(o))))
			drawn++
		}
	}
	for _, skip := range r.Skips[:min(len(r.Skips), 1)] {
		for _, from := range skip.KeptFrom {
			if w.window.holds(from) && r.OriginAt(from) < 0 {
				arrows.Add(w.window.arrow(from, r.Place, true))
			}
		}
	}
	return arrows
}

// drawTraveller puts a value on the cell that was written, moved back to where it was read. CSS undoes the move.
func (w *Widget) drawTraveller(o trace.Origin) *ui.Node {
	fromX, fromY := w.window.centre(o.Place)
	x, y := w.window.centre(w.reason.Place)
	return ui.TextAt("trace-traveller", x, y, ui.Text(say.Short(o.Text, mostHeading))).
		Attr("transform", "translate("+ui.Numbers(fromX-x, fromY-y)+")").Key(say.N(w.moment.Step)).Decorative()
}

// arrow goes straight, or in an arc past the cells between in its own row or column. A blocked one has a cross and no head.
func (v *window) arrow(from, to trace.Place, blocked bool) *ui.Node {
	x0, y0 := v.centre(from)
	x1, y1 := v.centre(to)
	bendX, bendY := (x0+x1)/2, (y0+y1)/2
	if max(from.Row-to.Row, to.Row-from.Row, from.Column-to.Column, to.Column-from.Column) > 1 || blocked {
		switch {
		case y0 == y1 && v.rows == 1:
			bendY += arcBend(math.Abs(x1 - x0))
		case y0 == y1:
			bendY += 56
		case x0 == x1:
			bendX += v.cellWidth/2 + 30
		}
	}
	if v.rows == 1 && y0 == y1 && bendY > y0 {
		y0, y1 = y0+cellHeight/2+3, y1+cellHeight/2+3
		x1 += max(min((x0-x1)/14, 22), -22) // so that the heads of many arcs stand apart
	} else {
		x0, y0 = v.edge(x0, y0, bendX, bendY, 8)
		x1, y1 = v.edge(x1, y1, bendX, bendY, 7)
	}
	underHead := min((arrowhead-2)/math.Hypot(bendX-x1, bendY-y1), 1)
	line := ui.Path("line", "M"+ui.Numbers(x0, y0)+"Q"+ui.Numbers(bendX, bendY, x1+(bendX-x1)*underHead, y1+(bendY-y1)*underHead))
	if blocked {
		x, y := (x0+x1)/4+bendX/2, (y0+y1)/4+bendY/2
		return ui.El("g", "trace-arrow blocked", line, ui.Circle("", x, y, 9), ui.Path("cross", "M"+ui.Numbers(x-4, y-4)+"l8 8m0 -8l-8 8"))
	}
	return ui.El("g", "trace-arrow", line, ui.Arrowhead("head", bendX, bendY, x1, y1, arrowhead))
}

const arrowhead = 12

// edge returns where the way from a cell's centre to a point is about to leave the cell.
func (v *window) edge(x, y, towardX, towardY, inset float64) (float64, float64) {
	dx, dy := towardX-x, towardY-y
	share := min((v.cellWidth/2-inset)/math.Abs(dx), (cellHeight/2-inset)/math.Abs(dy))
	return x + dx*share, y + dy*share
}
